"""Two runs of one kind side by side, and the verdicts that changed between them."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from pydantic import SerializeAsAny

from lmvlm.records.base import Data
from lmvlm.records.findings import Result
from lmvlm.records.summary import BaseSummary, Summary
from lmvlm.report import phrases
from lmvlm.report.page import embedded, templates

T = TypeVar("T")


class Change(Data):
    id: str
    words: str
    before: str
    after: str
    a: SerializeAsAny[Data]
    b: SerializeAsAny[Data]
    """The two results."""


class Side(NamedTuple):
    name: str
    summary: BaseSummary
    size: int
    figures: Mapping[str, str]


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side
    noun: str
    """What the runs' results are."""
    shared: int
    changes: Sequence[Change]
    package: str = "lmvlm.report"
    script: str = "check.js"
    """In `package`. It draws a result."""

    @property
    def tally(self) -> str:
        if not self.shared:
            return f"The runs have no {self.noun} in common."
        changed = phrases.count(len(self.changes), "verdict") if self.changes else "No verdict"
        return f"{changed} changed, in {phrases.count(self.shared, f'shared {self.noun}')}."

    @property
    def notes(self) -> Iterator[str]:
        for side in (self.a, self.b):
            if alone := side.size - self.shared:
                yield f"Only in {side.name}, and not compared: {phrases.count(alone, self.noun)}."
            if side.summary.stopped:
                yield f"{side.name} stopped early: {side.summary.stopped}"

    @property
    def figures(self) -> list[list[str]]:
        """The settings that differ, then the results."""
        settings = _beside(_settings(self.a.summary), _settings(self.b.summary))
        usage = [f"{side.summary.usage.calls:,}" for side in (self.a, self.b)]
        differing = [row for row in settings if row[1] != row[2]]
        return [*differing, *_beside(self.a.figures, self.b.figures), ["Calls", *usage]]

    def page(self) -> Iterator[str]:
        page = templates(self.package).get_template("comparison.html")
        return page.generate(comparison=self, kind_script=self.script, rows=embedded(self.changes))


def _settings(summary: BaseSummary) -> dict[str, str]:
    settings: dict[str, Any] = summary.model_dump(include={"settings"})["settings"]
    return {
        name.replace("_", " ").capitalize(): "-" if value is None else str(value)
        for name, value in settings.items()
    }


def _beside(a: Mapping[str, str], b: Mapping[str, str]) -> list[list[str]]:
    return [[name, a.get(name, "-"), b.get(name, "-")] for name in {**a, **b}]


def paired(a: Iterable[T], b: Iterable[T], key: Callable[[T], Hashable]) -> Iterator[tuple[T, T]]:
    """Pair the items that share a key, in the order of `b`. Repeats pair off in turn."""
    waiting: defaultdict[Hashable, deque[T]] = defaultdict(deque)
    for each in a:
        waiting[key(each)].append(each)
    for each in b:
        if partners := waiting.get(key(each)):
            yield partners.popleft(), each


def compare_checks(
    names: Sequence[str], runs: Sequence[tuple[Summary, Sequence[Result]]]
) -> Comparison:
    """Compare two checks. Claims pair by their words, since IDs shift when a file is edited."""
    (_, first), (_, second) = runs
    shared, changes = 0, []
    for a, b in paired(first, second, lambda result: (result.claim, result.question)):
        shared += 1
        if a.verdict != b.verdict:
            words = f"{b.question} {b.claim}" if b.question else b.claim
            before, after = a.verdict or "failed", b.verdict or "failed"
            changes.append(Change(id=b.id, words=words, before=before, after=after, a=a, b=b))
    one, other = (
        Side(name, summary, len(results), dict(_figures(summary)))
        for name, (summary, results) in zip(names, runs, strict=True)
    )
    return Comparison(one, other, "claim", shared, changes)


def _figures(summary: Summary) -> Iterator[tuple[str, str]]:
    if summary.calibration:
        yield "Calibrated", "yes"
    for name in ("correct", "incorrect", "failed"):
        yield name.capitalize(), f"{getattr(summary.counts, name):,}"
    for title, value, interval in phrases.metric_rows(summary.metrics) if summary.metrics.n else ():
        yield title, f"{value} ({interval})" if interval else value
