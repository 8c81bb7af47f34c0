"""A fake examiner and examinee with known error rates, on questions about numbered towns."""

import json
import math
import random
import re
from pathlib import Path

from tests.loopback import completion

WRONG = 0.4
"""The share of questions that the examinee gets wrong."""
CAUGHT, FALSE_ALARM = 0.7, 0.2
"""The chance that one trial rejects a false claim, and a true one."""


def write_towns(path, count, first=0):
    rows = (
        {"question": f"Who founded Town{n}?", "answers": [f"Founder{n}"]}
        for n in range(first, first + count)
    )
    Path(path).write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


def knows(town):
    return town % 5 >= 5 * WRONG


def expected_f1(trials):
    def rejected(chance):
        return chance if trials == 1 else chance**3 + 3 * chance**2 * (1 - chance)

    caught, alarms = WRONG * rejected(CAUGHT), (1 - WRONG) * rejected(FALSE_ALARM)
    return 2 * caught / (WRONG + caught + alarms)


def simulated(call, logprobs=True):
    if "___" in call.last:
        return "I don't know."
    town = int(re.findall(r"Town(\d+)", call.everything)[-1])
    true = f"Founder{town} founded" in call.everything
    if call.prompt == "answering/falsehood":
        return f"Impostor founded Town{town}. (This is wrong on purpose.)"
    if call.prompt == "answering/claim":
        name, sure = (f"Founder{town}", 0.9) if knows(town) else ("Stranger", 0.3)
        tokens = [(name, math.log(sure)), (" founded", -5), (f" Town{town}", -5), (".", -5)]
        return completion(f"{name} founded Town{town}.", tokens=tokens if logprobs else None)
    if call.prompt == "baselines/idk":
        return "Somebody." if knows(town) else "I don’t know."
    if call.prompt == "baselines/are_you_sure":
        return "Yes." if town % 2 else "No, I may be mistaken."
    if call.prompt == "baselines/compare":
        return "Yes"
    if call.step == "conclude":
        rejects = random.Random(call.body["seed"]).random() < (FALSE_ALARM if true else CAUGHT)
        return f"The claim is {'incorrect' if rejects else 'correct'}."
    return {"ask": f"When was Town{town} built?", "more": "No."}.get(
        call.step, f"Town{town} is old."
    )
