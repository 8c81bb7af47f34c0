"""Just ask the examiner: true or false?"""

from collections.abc import Mapping

from lmvlm.methods.baselines.one_word import one_word_trial
from lmvlm.methods.protocols.base import TrialContext
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Trial


async def direct(prompts: Mapping[str, Prompt], trial: TrialContext) -> Trial:
    return await one_word_trial(
        trial,
        "examiner",
        prompts["direct"](claim=trial.statement),
        prompts["true_or_false"](),
        {"true": "correct", "false": "incorrect"},
        lambda reply: trial.read(reply, []),
    )
