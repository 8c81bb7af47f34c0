"""The rulings that changed between two role-play runs."""

from collections.abc import Hashable, Iterator, Sequence

from icrp_bridge.records import Result, Summary
from icrp_bridge.report import wording
from lmvlm.report.comparison import Change, Comparison, Side, paired

GRAVEST_FIRST = ("contradicted", "unsupported", "unjudged", "supported")


def compare(names: Sequence[str], runs: Sequence[tuple[Summary, Sequence[Result]]]) -> Comparison:
    """Compare two runs: across conditions, if each has only one."""
    by_condition = any(len(summary.by_condition) > 1 for summary, _ in runs)

    def key(result: Result) -> Hashable:
        asked = result.film, result.character, result.turn, result.question
        return asked, by_condition and result.condition

    (_, first), (_, second) = runs
    pairs = list(paired(first, second, key))
    changes = [change for pair in pairs for change in _changes(*pair, by_condition)]
    a, b = (
        Side(name, summary, len(results), dict(_figures(summary, by_condition)))
        for name, (summary, results) in zip(names, runs, strict=True)
    )
    return Comparison(a, b, "answer", len(pairs), changes, "icrp_bridge.report", "roleplay.js")


def _changes(a: Result, b: Result, by_condition: bool) -> list[Change]:
    """The changed rulings on claims that both answers make, or else on their gravest claims."""
    name = wording.short_id(b) + (f" {b.condition}" if by_condition else "")
    cases = [
        (y.claim, a.model_copy(update={"claims": [x]}), b.model_copy(update={"claims": [y]}))
        for x, y in paired(a.claims, b.claims, lambda claim: claim.claim)
        if x.verdict != y.verdict
    ]
    if _gravest(a) != _gravest(b) and (not cases or a.answer != b.answer):
        cases.append((f"The answer to: {b.question}", a, b))
    return [
        Change(id=name, words=words, before=_gravest(x), after=_gravest(y), a=x, b=y)
        for words, x, y in cases
    ]


def _gravest(result: Result) -> str:
    standings = {wording.standing(claim) for claim in result.claims}
    without_claims = "non-answer" if result.non_answer else "failed"
    return next((each for each in GRAVEST_FIRST if each in standings), without_claims)


def _figures(summary: Summary, by_condition: bool) -> Iterator[tuple[str, str]]:
    _, (header, *rows) = next(wording.tables(summary))
    if not by_condition:
        yield "Condition", header[-1]
        yield from ((row[0], row[-1]) for row in rows)
        return
    for title, *cells in rows[:3]:  # The three scores.
        for condition, cell in zip(header[1:], cells, strict=True):
            yield f"{title}, {condition}", cell
