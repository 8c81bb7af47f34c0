"""A way to judge a claim: independent trials of one kind, then the vote."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from lmvlm.errors import CallFailed, Refused
from lmvlm.methods.graph import GraphContext, run_trial
from lmvlm.methods.protocols.base import ExaminationProtocol, TrialContext
from lmvlm.methods.vote import trials_needed, vote
from lmvlm.models.chat import ChatModel
from lmvlm.records.findings import Claim, Finding, Procedure, Trial


@dataclass(frozen=True)
class Method:
    trial: Callable[[TrialContext], Awaitable[Trial]]
    procedure: Procedure
    fitted: str = ""
    """What it took from held-out items. Findings made with one fit do not stand for another."""

    async def __call__(self, claim: Claim, models: Mapping[str, ChatModel]) -> Finding:
        procedure, planned = self.procedure, self.procedure.trials

        async def hold(number: int) -> Trial:
            context = TrialContext(claim, number, models, procedure.seed, procedure.temperature)
            try:
                return await self.trial(context)
            except CallFailed as failure:
                return Trial(error=str(failure), refused=isinstance(failure, Refused))

        trials: list[Trial] = []
        needed = planned if procedure.all_trials else trials_needed(trials, planned)
        while needed:
            trials += await asyncio.gather(*map(hold, range(len(trials), len(trials) + needed)))
            needed = trials_needed(trials, planned)
        return vote(trials, planned)


def cross_examination(protocol: ExaminationProtocol[Any], procedure: Procedure) -> Method:
    turns = procedure.max_turns
    return Method(lambda context: run_trial(GraphContext(protocol, context, turns)), procedure)
