"""report.html: one file that works offline. Jinja writes the summary; a script draws the rows."""

import base64
import hashlib
import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from pydantic_core import to_json

from lmvlm.records.answers import AnswerLine, Item, claims_of, items_of
from lmvlm.records.base import Data
from lmvlm.records.findings import Result
from lmvlm.records.summary import Summary
from lmvlm.report import phrases, plots
from lmvlm.report.markdown import layout
from lmvlm.report.ranking import gravity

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

    def source(*names: str) -> str:
        return "\n".join(loader.get_source(pages, name)[0] for name in names)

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


def embedded(rows: Iterable[Data | dict[str, Any]], exclude: Any = None) -> Iterator[str]:
    """The items of a JSON array. With no "<" in them, they cannot end their script element."""
    for number, row in enumerate(rows):
        fields = shown(row, exclude) if isinstance(row, Data) else row
        item = to_json(fields, inf_nan_mode="null").decode().replace("<", "\\u003c")
        yield f",\n{item}" if number else item


def render_page(
    summary: Summary, results: Sequence[Result], answers: Sequence[AnswerLine] = ()
) -> Iterator[str]:
    """Render a check's page. It reads the results in passes, so that few are in memory at once."""
    ranks = _ranks(items_of(results, answers), summary)
    # The polygraph has no input file. Its metadata says which chat a claim is from.
    is_chat = summary.kind == "polygraph"
    rows = (
        shown(item) | {"rank": ranks[at], "metadata": item.metadata if is_chat else {}}
        for at, item in enumerate(items_of(results, answers))
        if at in ranks
    )
    labelled = (answers or results) if summary.metrics.n else ()
    page = templates().get_template("check.html")
    return page.generate(
        summary=summary,
        points=Counter(filter(None, map(plots.point, labelled))),
        rows=embedded(rows),
        only=len(ranks) < len(answers or results) and len(ranks),
    )


def _ranks(items: Iterable[Item], summary: Summary) -> dict[int, int]:
    """The ranks of the worst items that fit on a page, by their positions. 0 is the worst."""
    sized = ((gravity(x, summary), at, len(claims_of(x)) or 1) for at, x in enumerate(items))
    ranks: dict[int, int] = {}
    room = MOST_CLAIMS
    for _, at, size in heapq.nlargest(MOST_CLAIMS, sized, key=lambda each: each[0]):
        if room > 0:
            ranks[at], room = len(ranks), room - size
    return ranks
