"""report.html for a reproduction, or for several merged."""

import base64
from collections import Counter
from collections.abc import Iterator, Sequence

from lmvlm.report import plots
from lmvlm.report.page import embedded, templates
from lmvlm.reproduce.names import pairs
from lmvlm.reproduce.records import Line, TableSummary
from lmvlm.reproduce.rows import TITLES
from lmvlm.reproduce.tables import tables

# The trials of a dozen methods would make the page ten times as large.
_TRIALS = {name: {"__all__": {"trials"}} for name in ("findings", "falsehood_findings")}


def render_page(
    summaries: Sequence[TableSummary], plot: str, lines: Sequence[Line]
) -> Iterator[str]:
    page = templates("lmvlm.reproduce").get_template("reproduce.html")
    return page.generate(
        runs=pairs(summaries),
        tables=tables(summaries),
        plot=base64.b64encode(plot.encode()).decode(),
        titles=TITLES,
        points=Counter(filter(None, map(plots.point, lines))),
        rows=embedded(lines, _TRIALS) if lines else None,
    )
