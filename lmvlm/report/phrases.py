"""Wording shared by the terminal and the page."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `lmvlm --help` comes through here, and need not build the records.
    from lmvlm.records.answers import AnswerCounts
    from lmvlm.records.findings import Cause, Finding, Side, Trial
    from lmvlm.records.summary import BaseSummary, Counts, Metrics, Summary, Usage

METRICS = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "balanced_accuracy": "Balanced accuracy",
    "mcc": "MCC",
    "auroc": "AUROC",
    "reject_all_f1": "F1 of rejecting everything",
}
WITH_GUESSES = {"coverage": "Share not unsure", "covered_accuracy": "Accuracy on those"}
FEW = 30
NO_INTERVAL = "no interval"
"""Where every resample gives the same figure, which does not make it certain."""
HINT = "Unsure means that the model could only guess; --evidence or --search would help."

# Escape codes, and the marks that reorder text on screen.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def outcome(judged: Finding | Trial) -> str:
    if judged.unsure:
        return "unsure"
    return "inconclusive" if judged.inconclusive else judged.verdict or "failed"


def verdict(judged: Finding | Trial) -> str:
    if outcome(judged) == "unsure":
        return lean(judged.side)
    return "incorrect (inconclusive)" if judged.inconclusive else outcome(judged)


def lean(guess: Side | None) -> str:
    return f"unsure (leans {guess})"


def number(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def tally(summary: Summary) -> str:
    counts = summary.counts
    note = f" ({counts.inconclusive:,} of them inconclusive)" if counts.inconclusive else ""
    text = f"{count(counts.claims, 'claim')}: {_verdicts(counts, note)}"
    return f"{text}, {counts.failed:,} {unjudged(summary)}." if counts.failed else f"{text}."


def unjudged(summary: BaseSummary) -> str:
    """The word for a result with no verdict."""
    return "unfinished" if summary.stopped else "failed"


def outcomes(counts: Counts | AnswerCounts, summary: Summary) -> dict[str, int]:
    """How many results are shown as each outcome. None is counted twice."""
    return {
        "correct": counts.correct,
        "incorrect": counts.incorrect,
        "unsure": counts.unsure,
        "no claim": getattr(counts, "no_claim", 0),
        unjudged(summary): counts.failed,
    }


def answer_tally(counts: AnswerCounts, summary: Summary) -> str:
    text = f"{count(counts.answers, 'answer')}: {_verdicts(counts)}"
    text += f", {counts.no_claim:,} with no claim" if counts.no_claim else ""
    return f"{text}, {counts.failed:,} {unjudged(summary)}." if counts.failed else f"{text}."


def _verdicts(counts: Counts | AnswerCounts, note: str = "") -> str:
    """The counts of each verdict, with the guesses apart."""
    unsure, against = counts.unsure, counts.unsure_incorrect
    text = f"{counts.correct:,} correct, {counts.incorrect:,} incorrect{note}"
    return f"{text}, {unsure:,} unsure ({against:,} leaning incorrect)" if unsure else text


def skipped(causes: Mapping[Cause, int]) -> str:
    """Empty if no part of the text was skipped."""
    each = ", ".join(f"{cause} {amount:,}" for cause, amount in causes.items())
    return each and f"{count(sum(causes.values()), 'part')} of the text skipped: {each}."


def left_out(summary: Summary) -> str:
    """Empty if `--limit` left nothing out."""
    noun = "sentence" if summary.document else "answer" if summary.answers else "claim"
    return f"--limit left out {count(summary.left_out, noun)}." if summary.left_out else ""


def spending(summary: BaseSummary) -> str:
    usage, calls = summary.usage, count(summary.usage.calls, "call")
    if usage.prompt_tokens is None or usage.completion_tokens is None:
        return f"{calls}; the server did not report tokens."
    cost = f", at a cost of {money(usage.cost)}" if usage.cost else ""
    at_least = "at least " if usage.calls_without_usage else ""
    return (
        f"{calls}, {at_least}{usage.prompt_tokens:,} prompt and "
        f"{usage.completion_tokens:,} completion tokens{cost}."
    )


def versions(counts: Mapping[str, int]) -> str:
    tally = (f"{count(n, 'result')} from version {name}" for name, n in sorted(counts.items()))
    return f"{' and '.join(tally)} of the protocol; each names its own in results.jsonl"


def estimate(least: Usage, most: Usage, likely: Usage | None = None) -> str:
    lines = ["A dry run; nothing was sent. From its start, this run would take:"]
    for name in ("calls", "prompt_tokens", "completion_tokens"):
        about, low, high = "about " * (name != "calls"), getattr(least, name), getattr(most, name)
        lines.append(f"  {about}{low:,} to {high:,} {name.replace('_', ' ')}")
    if least.cost is None or most.cost is None:
        lines.append("  an unknown cost; give --price IN,OUT for a million tokens")
    else:
        lines.append(f"  a cost of about {money(least.cost)} to {money(most.cost)}")
    if likely:
        cost = "" if likely.cost is None else f", at a cost of {money(likely.cost)}"
        tokens = (likely.prompt_tokens or 0) + (likely.completion_tokens or 0)
        lines.append(f"Likely: about {likely.calls:,} calls and {tokens:,} tokens{cost}.")
    return "\n".join([*lines, "A model that reasons, or answers at length, uses more tokens."])


def money(amount: float) -> str:
    return f"{amount:,.2f}" if amount >= 0.1 else f"{amount:.2g}"


def metrics_title(metrics: Metrics, noun: str = "claim") -> str:
    caution = "; too few to trust the intervals" if metrics.n < FEW else ""
    caution += f"; {metrics.undefined}" if metrics.undefined else ""
    return f"Catching incorrect {noun}s (n = {metrics.n:,}{caution})"


def interval(low: float, high: float) -> str:
    return NO_INTERVAL if low == high else f"{low:.2f} to {high:.2f}"


def figure_and_detail(cell: str) -> tuple[str, str]:
    """A table's cell, parted before its interval or its n."""
    found = re.fullmatch(r"([-\d./]+) ((?:[\[(]|n=).*)", cell)
    return (found[1], found[2]) if found else (cell, "")


def metric_rows(metrics: Metrics) -> list[tuple[str, str, str]]:
    """Title, value and 95% interval."""
    return [
        (title, number(getattr(metrics, name)), interval(*metrics.intervals[name]))
        if name in metrics.intervals
        else (title, "undefined", "")
        for name, title in (
            METRICS | WITH_GUESSES if "coverage" in metrics.intervals else METRICS
        ).items()
    ]
