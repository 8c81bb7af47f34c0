"""Cross-examination of a claim: independent trials, then the vote."""

import asyncio
from collections.abc import Mapping

from lmvlm.examination.blind import Blind
from lmvlm.examination.graph import Context, run_trial
from lmvlm.examination.paper import Paper
from lmvlm.examination.protocol import ExaminationProtocol, Hearing, Role
from lmvlm.examination.vote import trials_needed, vote
from lmvlm.models.chat import ChatModel
from lmvlm.records import Claim, Finding, Settings, Trial

PROTOCOLS: dict[str, type[ExaminationProtocol]] = {"blind": Blind, "paper": Paper}


class CrossExamination:
    def __init__(
        self,
        protocol: ExaminationProtocol,
        models: Mapping[Role, ChatModel],
        settings: Settings,
        concurrency: int,
    ) -> None:
        self._protocol, self._models, self._settings = protocol, models, settings
        # A trial makes one call at a time, so this bounds the calls in flight too.
        self._room = asyncio.Semaphore(concurrency)

    async def __call__(self, claim: Claim) -> Finding:
        planned = self._settings.trials
        trials: list[Trial] = []
        needed = planned if self._settings.all_trials else trials_needed(trials, planned)
        while needed:
            numbers = range(len(trials), len(trials) + needed)
            trials += await asyncio.gather(*(self._trial(claim, number) for number in numbers))
            needed = trials_needed(trials, planned)
        return vote(trials, planned)

    async def _trial(self, claim: Claim, number: int) -> Trial:
        settings = self._settings
        hearing = Hearing(claim, number, self._models, settings.seed, settings.temperature)
        async with self._room:
            return await run_trial(Context(self._protocol, hearing, settings.max_turns))
