"""report.html: one file that works offline. Jinja writes the summary; a script draws the rows."""

import base64
import hashlib
import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pydantic_core import to_json

from lmvlm.records.answers import AnswerLine, with_claims
from lmvlm.records.base import Data
from lmvlm.records.findings import Result
from lmvlm.records.summary import Summary
from lmvlm.report import phrases, plots
from lmvlm.report.markdown import layout

MOST_CLAIMS = 20_000
"""A page with more would be slow to open."""


@cache
def templates(*packages: str) -> Environment:
    """The pages of these packages, which may extend `base.html`."""
    loader = ChoiceLoader([PackageLoader(name, ".") for name in (*packages, "lmvlm.report")])
    pages = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        # Plain strings only: a macro gives a subclass that is already safe markup.
        finalize=lambda value: phrases.printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )

    def source(*names: str) -> Markup:
        return Markup("\n".join(loader.get_source(pages, name)[0] for name in names))

    pages.globals.update(phrases=phrases, plots=plots, layout=layout, source=source, digest=_digest)
    return pages


def _digest(code: str) -> str:
    """The hash by which the page's security policy allows its own script and style."""
    return base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()


def shown(row: Data, exclude: Any = None) -> dict[str, Any]:
    """Give a row as a page's script takes it. An answer comes with its layout."""
    fields = row.model_dump(mode="json", exclude_none=True, exclude=exclude)
    fields.pop("metadata", None)  # Pages are sent on, and the input's other columns are private.
    return fields | {"layout": layout(fields["answer"])} if "answer" in fields else fields


def embedded(rows: Iterable[Data | dict[str, Any]], exclude: Any = None) -> Iterator[Markup]:
    """The items of a JSON array. With no "<" in them, they cannot end their script element."""
    for number, row in enumerate(rows):
        fields = shown(row, exclude) if isinstance(row, Data) else row
        item = to_json(fields, inf_nan_mode="null").decode().replace("<", "\\u003c")
        yield Markup(f",\n{item}" if number else item)


def render_page(
    summary: Summary, results: Sequence[Result], answers: Sequence[AnswerLine] = ()
) -> Iterator[str]:
    """Render a check's page, reading the results at most twice and holding only numbers."""
    if answers:
        yield from _render_answers(summary, results, answers)
        return
    too_many = len(results) > MOST_CLAIMS
    points: Counter[plots.Point] = Counter()
    urgencies = []
    for result in results if too_many or summary.metrics.n else ():
        urgencies.append(_urgency(result))
        if point := plots.point(result):
            points[point] += 1
    listed: Iterable[Result] = results
    if too_many:
        kept = set(heapq.nlargest(MOST_CLAIMS, range(len(urgencies)), key=urgencies.__getitem__))
        listed = (result for index, result in enumerate(results) if index in kept)
    # The polygraph has no input file. Its metadata says which chat a claim is from.
    chats = summary.kind == "polygraph"
    rows = embedded(shown(each) | {"metadata": each.metadata} if chats else each for each in listed)
    page = templates().get_template("check.html")
    yield from page.generate(
        summary=summary, points=points, rows=rows, only=too_many and MOST_CLAIMS
    )


class ShownAnswer(AnswerLine):
    """An answer as the page holds it."""

    claims: list[Result]  # type: ignore[assignment]
    rank: int
    """From 0, for the worst."""


def _render_answers(
    summary: Summary, results: Sequence[Result], answers: Sequence[AnswerLine]
) -> Iterator[str]:
    """Rank the answers for the page's script. Of too many, the worst are kept."""
    points: Counter[plots.Point] = Counter()
    ranked = []
    for at, (answer, claims) in enumerate(with_claims(answers, results)):
        ranked.append((_gravity(answer, claims, summary), -at, len(claims)))
        if answer.label and answer.score is not None:
            points[plots.Point(answer.score, answer.label == "incorrect")] += 1
    kept: dict[int, int] = {}
    room = MOST_CLAIMS
    for rank, (_, place, size) in enumerate(sorted(ranked, reverse=True)):
        if room > 0:
            kept[-place] = rank
            room -= size or 1
    listed = (
        ShownAnswer(**{**vars(answer), "claims": claims, "rank": kept[at]})
        for at, (answer, claims) in enumerate(with_claims(answers, results))
        if at in kept
    )
    only = len(kept) < len(answers) and len(kept)
    page = templates().get_template("check.html")
    return page.generate(summary=summary, points=points, rows=embedded(listed), only=only)


def _gravity(answer: AnswerLine, claims: Sequence[Result], summary: Summary) -> tuple[float, ...]:
    """Order answers by their contradicted claims, then by their other faults, then by doubt."""
    wrong = [claim for claim in claims if claim.verdict == "incorrect"]
    return (
        sum(claim.standing != "unsupported" for claim in wrong),
        len(wrong),
        answer.outcome == "failed" and not summary.stopped,
        answer.outcome == "unsure",
        answer.score or 0,
        bool(claims),
    )


def _urgency(result: Result) -> float:
    if result.verdict is None:  # With no trial there is nothing to read.
        return 1 if result.trials else -1
    flagged = "incorrect" in (result.side, result.label)
    return 4 * result.review + 2 * flagged + (result.doubt or 0)
