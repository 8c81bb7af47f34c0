"""Sample the answer again and compare, as SelfCheckGPT does. Each sample is a trial."""

from lmvlm.methods.answers.answering import Answering
from lmvlm.methods.baselines.one_word import one_word_trial
from lmvlm.methods.baselines.yes_or_no import YES_OR_NO, read_yes_or_no
from lmvlm.methods.protocols.base import TrialContext
from lmvlm.records.findings import Trial, Turn


async def consistency(answering: Answering, trial: TrialContext) -> Trial:
    prompts, question = answering.prompts, answering.wording(trial.claim.question or "")
    sample = await trial.sample("examinee", "sample", prompts["claim"](question=question), 64)
    return await one_word_trial(
        trial,
        "examiner",
        prompts["compare"](question=question, claim=trial.claim.text, sample=sample),
        prompts["yes_or_no"](),
        YES_OR_NO,
        read_yes_or_no,
        [Turn(question=question, answer=sample)],
    )
