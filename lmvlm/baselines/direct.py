"""Just ask the examiner: true or false?"""

from collections.abc import Mapping

from lmvlm.baselines.one_word import one_word_trial
from lmvlm.examination.protocol import Hearing
from lmvlm.prompts import Prompt
from lmvlm.records import Trial


async def direct(prompts: Mapping[str, Prompt], hearing: Hearing) -> Trial:
    return await one_word_trial(
        hearing,
        "examiner",
        prompts["direct"](claim=hearing.statement),
        prompts["true_or_false"](),
        {"true": "correct", "false": "incorrect"},
        lambda reply: hearing.read(reply, []),
    )
