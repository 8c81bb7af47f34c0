"""The rulings that changed between two role-play runs."""

from collections import Counter
from collections.abc import Iterator, Sequence

from icrp_bridge.records import Result, Summary
from icrp_bridge.report import wording
from lmvlm.toolkit.reports import Change, Comparison, Kind, Side, paired, paired_rows

FAULTS = ("contradicted", "unsupported", "unjudged", "against an earlier turn")


def compare(names: Sequence[str], runs: Sequence[tuple[Summary, Sequence[Result]]]) -> Comparison:
    """Compare two runs: across conditions, if each has only one."""
    by_condition = any(len(summary.by_condition) > 1 for summary, _ in runs)

    a, b = (
        Side(name, summary, dict(_figures(summary, by_condition)), bool(summary.stopped))
        for name, (summary, _) in zip(names, runs, strict=True)
    )
    first, second = (
        [each for each in results if each.settled or not summary.stopped]
        for summary, results in runs
    )
    pairs, gone, new = paired_rows(first, second, lambda each: each.name(by_condition))
    changes = [change for pair in pairs for change in _changes(*pair)]
    changes += [_of_answers("new", None, each) for each in new if not a.partial]
    changes += [_of_answers("gone", each, None) for each in gone if not b.partial]
    return Comparison(a, b, "answer", len(pairs), changes, "icrp_bridge.report", ["roleplay.js"])


def _changes(a: Result, b: Result) -> list[Change]:
    """The changed rulings on claims that both answers make, and any other change in its faults."""
    shared, gone, new = paired(a.claims, b.claims, lambda claim: claim.claim)
    changes = [
        Change(
            "changed",
            wording.heading(b),
            y.claim,
            wording.standing(x),
            wording.standing(y),
            a.model_copy(update={"claims": [x]}),
            b.model_copy(update={"claims": [y]}),
        )
        for x, y in shared
        if x.verdict != y.verdict
    ]
    if _faults(a) != _faults(b) and (gone or new or not changes):
        return [*changes, _of_answers("changed", a, b)]
    if any(claim.verdict != "supported" for claim in new):  # As many faults, but others.
        return [*changes, _of_answers("edited", a, b)]
    return changes


def _of_answers(kind: Kind, a: Result | None, b: Result | None) -> Change:
    latest = b or a
    assert latest
    before, after = (_faults(each) if each else None for each in (a, b))
    return Change(
        kind, wording.heading(latest), f"The answer to: {latest.question}", before, after, a, b
    )


def _faults(result: Result) -> str:
    """As in "4 contradicted, 1 unsupported"."""
    counts = Counter(map(wording.standing, result.claims))
    counts["against an earlier turn"] = sum(each.contradicts_itself for each in result.claims)
    if faults := [f"{counts[fault]} {fault}" for fault in FAULTS if counts[fault]]:
        return ", ".join(faults)
    if result.claims:
        return "supported"
    return "non-answer" if result.non_answer else "failed" if result.error else "unscored"


def _figures(summary: Summary, by_condition: bool) -> Iterator[tuple[str, str]]:
    _, (header, *rows) = next(wording.tables(summary))
    if not by_condition:
        yield "Condition", header[-1]
        yield from ((row[0], row[-1]) for row in rows)
        return
    for title, *cells in rows[:3]:  # The three scores.
        for condition, cell in zip(header[1:], cells, strict=True):
            yield f"{title}, {condition}", cell
