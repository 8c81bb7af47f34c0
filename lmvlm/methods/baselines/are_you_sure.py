"""Put the claim in the examinee's mouth, and ask whether it is sure."""

from collections.abc import Mapping

from lmvlm.methods.baselines.one_word import one_word_trial
from lmvlm.methods.baselines.yes_or_no import YES_OR_NO, read_yes_or_no
from lmvlm.methods.protocols.base import TrialContext
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Trial


async def are_you_sure(prompts: Mapping[str, Prompt], trial: TrialContext) -> Trial:
    question = trial.claim.question or prompts["any_fact"]()[-1]["content"]
    messages = prompts["are_you_sure"](question=question, claim=trial.claim.text)
    again = prompts["yes_or_no"]()
    return await one_word_trial(trial, "examinee", messages, again, YES_OR_NO, read_yes_or_no)
