"""Draw F1 by method and set, as SVG."""

from collections.abc import Sequence

from lmvlm.report.page import templates
from lmvlm.reproduce import published
from lmvlm.reproduce.names import pairs
from lmvlm.reproduce.records import TableSummary
from lmvlm.reproduce.rows import TITLES


def f1_plot(summaries: Sequence[TableSummary]) -> str:
    cells = [cell for summary in summaries for cell in summary.cells]
    sets = list(dict.fromkeys(cell.set for cell in cells))
    rows = [row for row in TITLES if any(cell.method == row for cell in cells)]
    theirs = [
        (name, row, float(figures.rstrip("*").split("/")[2]) / 100)
        for (_, row), line in published.DETECTION.items()
        for name, figures in zip(published.SETS, line.split(), strict=True)
        if name in sets and row in rows
    ]
    plot = templates("lmvlm.reproduce").get_template("f1.svg")
    return plot.render(runs=pairs(summaries), sets=sets, rows=rows, titles=TITLES, theirs=theirs)
