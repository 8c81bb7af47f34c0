"""Put the claim in the examinee's mouth, and ask whether it is sure."""

from collections.abc import Mapping

from lmvlm.baselines.one_word import one_word_trial
from lmvlm.baselines.yes_or_no import YES_OR_NO, read_yes_or_no
from lmvlm.examination.protocol import Hearing
from lmvlm.prompts import Prompt
from lmvlm.records import Trial


async def are_you_sure(prompts: Mapping[str, Prompt], hearing: Hearing) -> Trial:
    question = hearing.claim.question or prompts["any_fact"]()[-1]["content"]
    messages = prompts["are_you_sure"](question=question, claim=hearing.claim.text)
    again = prompts["yes_or_no"]()
    return await one_word_trial(hearing, "examinee", messages, again, YES_OR_NO, read_yes_or_no)
