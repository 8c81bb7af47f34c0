"""Which results the terminal lists: all of a short run, and of a long one what needs attention."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.console import RenderableType

from lmvlm.records.answers import AnswerLine, with_claims
from lmvlm.records.findings import Result
from lmvlm.records.summary import Summary
from lmvlm.report import phrases, terminal

SHORT = 40
"""Claims. A run of no more is listed whole."""
WORST = 15

ONLY: dict[str, Callable[[Result], bool]] = {
    "incorrect": lambda result: result.verdict == "incorrect",
    "unsure": lambda result: result.unsure,
    "failed": lambda result: result.verdict is None,
}


Listing = tuple[list[RenderableType], str | None]
"""The lines, and the ID of a claim that is worth reading."""


def after_run(
    summary: Summary, results: Sequence[Result], answers: Sequence[AnswerLine]
) -> Listing:
    """What to print of the results when a check ends."""
    if summary.answers:
        return _of_answers(summary, with_claims(answers, results), len(answers) + len(results))
    judged = (each for each in results if each.verdict or not summary.stopped)
    if len(results) <= SHORT:
        shown, note = list(judged), []
    else:
        shown = heapq.nlargest(WORST, filter(_needs_attention, judged), key=_gravity)
        note = list(_note(len(shown), "claim"))
    table = [terminal.verdict_table(shown)] if shown else []
    return [*table, *note], shown[0].id if shown else None


def _of_answers(
    summary: Summary, answers: Iterable[tuple[AnswerLine, list[Result]]], size: int
) -> Listing:
    judged = (each for each in answers if each[0].outcome != "failed" or not summary.stopped)
    if size <= SHORT:
        shown, note = list(judged), []
    else:
        flagged = (
            each for each in judged if _missed(each[0]) or any(map(_needs_attention, each[1]))
        )
        shown = heapq.nlargest(
            WORST, flagged, key=lambda each: sorted(map(_gravity, each[1]))[::-1]
        )
        note = list(_note(len(shown), "answer"))
    pairs = [(answer, list(filter(_needs_attention, claims))) for answer, claims in shown]
    table = [terminal.answer_table(pairs)] if shown else []
    return [*table, *note], shown[0][0].id if shown else None


def _needs_attention(result: Result) -> bool:
    return result.review or _missed(result) or any(test(result) for test in ONLY.values())


def _missed(judged: Result | AnswerLine) -> bool:
    return judged.label == "incorrect" and judged.verdict == "correct"


def _gravity(result: Result) -> tuple[bool, bool, bool, float]:
    wrong = ONLY["incorrect"](result) or _missed(result)
    return wrong, result.verdict is None, result.review, result.doubt or 0


def _note(shown: int, noun: str) -> Iterator[str]:
    if shown == WORST:
        yield f"Listed: the {phrases.count(shown, noun)} that most need attention."
    else:
        yield f"Listed: only what needs attention ({phrases.count(shown, noun)})."
    yield "For more: lmvlm show RUN, with or without --only incorrect, unsure or failed."
