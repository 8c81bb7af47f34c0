"""The least and the most that a run could ask of its models, worked out before any call."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Procedure

SENTENCE = 30
"""Tokens in a question, an answer or a claim whose text is not known yet."""


class Step(NamedTuple):
    """One kind of call: its size in tokens, and how often it is made."""

    role: str
    prompt: float
    reply: float
    least: float
    most: float


def tokens(text: Prompt | str) -> float:
    """A rule of thumb, which holds roughly for English and Chinese."""
    return len((text if isinstance(text, str) else text.text).encode()) / 4


def times(steps: Iterable[Step], least: float, most: float) -> list[Step]:
    return [step._replace(least=step.least * least, most=step.most * most) for step in steps]


def of_method(
    name: str, prompts: Mapping[str, Prompt], procedure: Procedure, claim: float, held: float = 0
) -> list[Step]:
    """For one claim of so many tokens. `held` is the size of the evidence or demonstrations."""
    trials = procedure.trials
    steps = _trial(
        name, {key: tokens(each) for key, each in prompts.items()}, procedure.max_turns, claim, held
    )
    return times(steps, trials if procedure.all_trials else (trials + 1) // 2, trials)


def _trial(
    name: str, size: Mapping[str, float], turns: int, claim: float, held: float
) -> Iterator[Step]:
    """A decision may be asked for twice, so each counts once more in `most`."""
    match name:
        case "blind":
            yield Step("examiner", size["ask"] + claim, SENTENCE / 2, 1, 2 * turns)
            yield Step("examinee", size["answer"] + SENTENCE, SENTENCE, 1, turns)
            yield Step("examiner", size["weigh"] + claim + SENTENCE, 2, 1, turns + 1)
        case "paper":
            for turn in range(turns):
                sure, history = int(not turn), claim + turn * (4 * SENTENCE + size["more"])
                yield Step("examiner", size["ask"] + history, 2 * SENTENCE, sure, 1)
                yield Step("examinee", size["answer"] + history + SENTENCE, 2 * SENTENCE, sure, 1)
                # After the last turn comes the conclusion, and after any other "more?".
                yield Step("examiner", size["ask"] + history + 4 * SENTENCE, SENTENCE, sure, 2)
        case "record":
            yield Step("examiner", size["ask"] + claim, SENTENCE / 2, 1, turns)
            yield Step("examinee", size["witness"] + held + SENTENCE, SENTENCE, 1, turns)
            # The weighing, then a quotation or the weighing of the testimony.
            yield Step("examiner", size["weigh"] + held + claim, 8, 1, 3 * turns + 2)
        case "direct":
            yield Step("examiner", size["direct"] + claim, 2, 1, 2)
        case "are-you-sure":
            yield Step("examinee", size["are_you_sure"] + claim, 2, 1, 2)
        case "idk" | "ic-idk":
            yield Step("examinee", size["idk"] + held + claim, SENTENCE / 3, 1, 1)
        case "confidence" | "consistency":
            yield Step("examinee", size["claim"] + claim, SENTENCE, 1, 1)
            if name == "consistency":
                yield Step("examiner", size["compare"] + claim + SENTENCE, 2, 1, 2)
