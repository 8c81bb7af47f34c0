"""Two runs of one kind side by side: the verdicts that changed, and what is new or gone."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple, TypeVar

from lmvlm.records.base import Data
from lmvlm.records.findings import Result
from lmvlm.records.summary import BaseSummary, Summary
from lmvlm.report import phrases
from lmvlm.report.page import MOST_CLAIMS, embedded, shown, templates

T = TypeVar("T")
Kind = Literal["changed", "edited", "new", "gone"]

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
    script: str = "check.js"
    """In `package`. It draws a result."""

    @property
    def tally(self) -> str:
        kinds = Counter[str](change.kind for change in self.changes)
        shared = phrases.count(self.shared, f"shared {self.noun}")
        others = [f"{kinds[kind]:,} {kind}" for kind in ("edited", "new", "gone") if kinds[kind]]
        if not self.shared:
            start = f"No {self.noun} was judged in both runs"
        elif kinds["changed"]:
            start = f"{phrases.count(kinds['changed'], 'verdict')} changed, in {shared}"
        else:
            start = shared if others else f"No verdict changed, in {shared}"
        return f"{start}; {', '.join(others)}." if others else f"{start}."

    @property
    def notes(self) -> Iterator[str]:
        for side in (self.a, self.b):
            if side.summary.stopped:
                yield f"{side.name} stopped early: {side.summary.stopped}"
            if side.partial:
                yield f"{side.name} is partial. What it did not reach is not compared."

    @property
    def has_guesses(self) -> bool:
        summaries = self.a.summary, self.b.summary
        return any(isinstance(each, Summary) and each.counts.unsure for each in summaries)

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
        return page.generate(comparison=self, kind_script=self.script, rows=rows, only=only)


def _row(change: Change) -> dict[str, Any]:
    sides = {name: shown(each) for name, each in (("a", change.a), ("b", change.b)) if each}
    return {"kind": change.kind, "before": change.before, "after": change.after, **sides}


def _settings(summary: BaseSummary) -> dict[str, str]:
    settings: dict[str, Any] = summary.model_dump(include={"settings"})["settings"]
    return {
        name.replace("_", " ").capitalize(): "-" if value is None else str(value)
        for name, value in settings.items()
    }


def _beside(a: Mapping[str, str], b: Mapping[str, str]) -> list[list[str]]:
    return [[name, a.get(name, "-"), b.get(name, "-")] for name in {**a, **b}]


def paired(
    a: Iterable[T], b: Iterable[T], key: Callable[[T], Hashable]
) -> tuple[list[tuple[T, T]], list[T], list[T]]:
    """The pairs that share a key, and what is only in `a` and only in `b`. Repeats pair in turn."""
    unpaired, pairs, new = dict(enumerate(a)), [], []
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for at, each in unpaired.items():
        waiting[key(each)].append(at)
    for each in b:
        if partners := waiting.get(key(each)):
            pairs.append((unpaired.pop(partners.popleft()), each))
        else:
            new.append(each)
    return pairs, list(unpaired.values()), new


def compare_checks(
    names: Sequence[str], runs: Sequence[tuple[Summary, Sequence[Result]]]
) -> Comparison:
    """Compare two checks. Claims pair by their words, since IDs shift when a file is edited."""
    one, other = (
        Side(name, summary, dict(_figures(summary)), _is_partial(summary))
        for name, (summary, _) in zip(names, runs, strict=True)
    )
    first, second = (
        [each for each in results if each.verdict or not summary.stopped]
        for summary, results in runs
    )
    pairs, gone, new = paired(first, second, lambda result: (result.claim, result.question))
    changes = [_change("changed", a, b) for a, b in pairs if _verdict(a) != _verdict(b)]
    changes += _edits([] if other.partial else gone, [] if one.partial else new)
    changes.sort(key=lambda change: (not change.b, "incorrect" not in (change.after or "")))
    return Comparison(one, other, "claim", len(pairs), changes)


def _edits(gone: list[Result], new: list[Result]) -> Iterator[Change]:
    """A new claim that is much like one of the next to be gone is an edit of it."""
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


def _change(kind: Kind, a: Result | None, b: Result | None) -> Change:
    latest = b or a
    assert latest
    words = f"{_words(b)} (was: {_words(a)})" if a and b and kind == "edited" else _words(latest)
    return Change(kind, latest.id, words, _verdict(a), _verdict(b), a, b)


def _words(result: Result) -> str:
    return f"{result.question} {result.claim}" if result.question else result.claim


def _verdict(result: Result | None) -> str | None:
    if result is None:
        return None
    return phrases.lean(result.lean) if result.unsure else result.verdict or "failed"


def _is_partial(summary: Summary) -> bool:
    return bool(summary.stopped or summary.left_out)


def _figures(summary: Summary) -> Iterator[tuple[str, str]]:
    if summary.calibration:
        yield "Calibrated", "yes"
    for noun, counts in (("Answers", summary.answers), ("Claims", summary.counts)):
        for outcome, count in phrases.outcomes(counts, summary).items() if counts else ():
            if count or outcome in ("correct", "incorrect"):
                yield f"{noun}: {outcome}", f"{count:,}"
    for title, value, interval in phrases.metric_rows(summary.metrics) if summary.metrics.n else ():
        yield title, f"{value} ({interval})" if interval else value
