"""Cross-examination of a claim: independent trials, then the vote."""

import asyncio
from collections.abc import Callable, Mapping

from lmvlm.examination.blind import Blind
from lmvlm.examination.graph import Context, run_trial
from lmvlm.examination.paper import Paper
from lmvlm.examination.protocol import ExaminationProtocol, Hearing
from lmvlm.examination.vote import trials_needed, vote
from lmvlm.models.chat import ChatModel
from lmvlm.prompts import Prompt
from lmvlm.records import Claim, Finding, Procedure, Trial

PROTOCOLS: dict[str, Callable[[Mapping[str, Prompt]], ExaminationProtocol]] = {
    "blind": Blind,
    "paper": Paper,
}


async def cross_examine(
    claim: Claim,
    protocol: ExaminationProtocol,
    models: Mapping[str, ChatModel],
    procedure: Procedure,
) -> Finding:
    async def trial(number: int) -> Trial:
        hearing = Hearing(claim, number, models, procedure.seed, procedure.temperature)
        return await run_trial(Context(protocol, hearing, procedure.max_turns))

    planned = procedure.trials
    trials: list[Trial] = []
    needed = planned if procedure.all_trials else trials_needed(trials, planned)
    while needed:
        trials += await asyncio.gather(*map(trial, range(len(trials), len(trials) + needed)))
        needed = trials_needed(trials, planned)
    return vote(trials, planned)
