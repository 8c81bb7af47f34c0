"""Sample the answer again and compare, as SelfCheckGPT does. Each sample is a trial."""

from lmvlm.baselines.one_word import one_word_trial
from lmvlm.baselines.yes_or_no import YES_OR_NO, read_yes_or_no
from lmvlm.examination.protocol import Hearing
from lmvlm.qa.answering import Answering
from lmvlm.records import Trial, Turn


async def consistency(answering: Answering, hearing: Hearing) -> Trial:
    prompts, question = answering.prompts, answering.wording(hearing.claim.question or "")
    sample = await hearing.sample("examinee", "sample", prompts["claim"](question=question), 64)
    return await one_word_trial(
        hearing,
        "examiner",
        prompts["compare"](question=question, claim=hearing.claim.text, sample=sample),
        prompts["yes_or_no"](),
        YES_OR_NO,
        read_yes_or_no,
        [Turn(question=question, answer=sample)],
    )
