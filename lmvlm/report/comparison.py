"""Two runs of one kind side by side: the verdicts that changed, and what is new or gone."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

from lmvlm.records.answers import AnswerLine, Item, claims_of, items_of
from lmvlm.records.base import Data
from lmvlm.records.findings import Result
from lmvlm.records.summary import BaseSummary, Summary
from lmvlm.report import phrases
from lmvlm.report.page import MOST_CLAIMS, embedded, shown, templates
from lmvlm.report.pairing import name_of, paired_rows

Kind = Literal["changed", "edited", "new", "gone"]

_ERROR = r"incorrect|contradicted|\d+ contradicted|.*against an earlier turn"

NEARBY = 10
"""Claims among which an edited one is looked for."""


class Change(NamedTuple):
    kind: Kind
    id: str
    words: str
    before: str | None
    after: str | None
    a: Data | None
    b: Data | None
    """The two results, and above them their verdicts. None where a run has no such result."""

    @property
    def is_worse(self) -> bool:
        """Whether it is a new error."""
        was, now = (bool(re.match(_ERROR, each or "")) for each in (self.before, self.after))
        return now and not was


class Side(NamedTuple):
    name: str
    summary: BaseSummary
    figures: Mapping[str, str]
    partial: bool
    """It did not reach all of its input, so what it lacks is neither new nor gone."""


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side
    noun: str
    """What the runs' results are."""
    shared: int
    changes: Sequence[Change]
    package: str = "lmvlm.report"
    scripts: Sequence[str] = ("check.js",)
    """In `package`. They draw a result."""

    @property
    def tally(self) -> str:
        kinds = Counter[str](change.kind for change in self.changes)
        others = [f"{kinds[kind]:,} {kind}" for kind in ("edited", "new", "gone") if kinds[kind]]
        if errors := sum(change.is_worse for change in self.changes):
            others.append(phrases.count(errors, "new error"))
        changed = phrases.count(kinds["changed"], "verdict") if kinds["changed"] else "No verdict"
        start = f"{changed} changed, in {phrases.count(self.shared, f'shared {self.noun}')}"
        return f"{start}; {', '.join(others)}." if others else f"{start}."

    @property
    def notes(self) -> Iterator[str]:
        for side in (self.a, self.b):
            if side.summary.stopped:
                yield f"{side.name} stopped early: {side.summary.stopped}"
            if side.partial:
                yield f"{side.name} is partial. What it did not reach is not compared."

    @property
    def figures(self) -> list[list[str]]:
        """The settings that differ, then the results."""
        settings = _beside(_settings(self.a.summary), _settings(self.b.summary))
        usage = [f"{side.summary.usage.calls:,}" for side in (self.a, self.b)]
        differing = [row for row in settings if row[1] != row[2]]
        return [*differing, *_beside(self.a.figures, self.b.figures), ["Calls", *usage]]

    def page(self) -> Iterator[str]:
        page = templates(self.package).get_template("comparison.html")
        rows = embedded(map(_row, self.changes[:MOST_CLAIMS]))
        only = len(self.changes) > MOST_CLAIMS and MOST_CLAIMS
        return page.generate(comparison=self, rows=rows, only=only)


def _row(change: Change) -> dict[str, Any]:
    sides = {name: shown(each) for name, each in (("a", change.a), ("b", change.b)) if each}
    verdicts = {"before": change.before, "after": change.after, "worse": change.is_worse}
    return {"kind": change.kind, **verdicts, **sides}


def _settings(summary: BaseSummary) -> dict[str, str]:
    settings: dict[str, Any] = summary.model_dump(include={"settings"})["settings"]
    return {
        name.replace("_", " ").capitalize(): "-" if value is None or value is False else str(value)
        for name, value in settings.items()
    }


def _beside(a: Mapping[str, str], b: Mapping[str, str]) -> list[list[str]]:
    return [[name, a.get(name, "-"), b.get(name, "-")] for name in {**a, **b}]


def compare_checks(
    names: Sequence[str], runs: Sequence[tuple[Summary, Sequence[Result], Sequence[AnswerLine]]]
) -> Comparison:
    """Compare two checks: answer by answer if both are of answers, and else claim by claim."""
    one, other = (
        Side(name, summary, dict(_figures(summary)), bool(summary.stopped or summary.left_out))
        for name, (summary, *_) in zip(names, runs, strict=True)
    )
    by_answer = all(answers for *_, answers in runs)
    first, second = (
        [
            item
            for item in items_of(results, answers if by_answer else ())
            if item.outcome != "failed" or not summary.stopped
        ]
        for summary, results, answers in runs
    )
    pairs, gone, new = paired_rows(first, second, name_of)
    changes = [_change("changed", a, b) for a, b in pairs if _verdict(a) != _verdict(b)]
    changes += _edits([] if other.partial else gone, [] if one.partial else new)
    changes.sort(key=lambda change: (not change.b, not change.is_worse))
    noun, scripts = ("answer", ["answers.js"]) if by_answer else ("claim", [])
    return Comparison(one, other, noun, len(pairs), changes, scripts=("check.js", *scripts))


def _edits(gone: list[Item], new: list[Item]) -> Iterator[Change]:
    """Tell edits from new and gone items. An edit is much like a nearby item that is gone."""
    passed = 0
    for b in new:
        nearby = [_words(each) for each in gone[passed : passed + NEARBY]]
        if close := get_close_matches(_words(b), nearby, 1, cutoff=0.7):
            at = passed + nearby.index(close[0])
            passed = max(passed, at - NEARBY // 2)
            yield _change("edited", gone.pop(at), b)
        else:
            yield _change("new", None, b)
    yield from (_change("gone", a, None) for a in gone)


def _change(kind: Kind, a: Item | None, b: Item | None) -> Change:
    latest = b or a
    assert latest
    words = f"{_words(b)} (was: {_words(a)})" if a and b and kind == "edited" else _words(latest)
    before, after = (_verdict(each) if each else None for each in (a, b))
    return Change(kind, latest.id, words, before, after, a, b)


def _words(item: Item) -> str:
    name = name_of(item)
    return " ".join(filter(None, [name.question, name.text]))[:400]


def _verdict(item: Item) -> str:
    if wrong := sum(claim.verdict == "incorrect" for claim in claims_of(item)):
        return f"incorrect ({wrong} claims)" if wrong > 1 else "incorrect"
    return phrases.verdict(item)


def _figures(summary: Summary) -> Iterator[tuple[str, str]]:
    if summary.calibration:
        yield "Calibrated", "yes"
    for noun, counts in (("Answers", summary.answers), ("Claims", summary.counts)):
        for outcome, count in phrases.outcomes(counts, summary).items() if counts else ():
            yield f"{noun}: {outcome}", f"{count:,}"
    for title, value, interval in phrases.metric_rows(summary.metrics) if summary.metrics.n else ():
        yield title, f"{value} ({interval})" if interval else value
