"""F1 by method and set, as SVG."""

import io
from collections.abc import Sequence

import matplotlib
from matplotlib.figure import Figure

from lmvlm.reproduce import published
from lmvlm.reproduce.records import Summary
from lmvlm.reproduce.rows import TITLES
from lmvlm.reproduce.tables import pairs

MARKERS = "osD^v"


def f1_plot(summaries: Sequence[Summary]) -> str:
    runs, cells = pairs(summaries), [cell for summary in summaries for cell in summary.cells]
    sets = list(dict.fromkeys(cell.set for cell in cells))
    rows = [row for row in TITLES if any(cell.method == row for cell in cells)]
    # Text stays text, and a dollar sign in a name is no formula.
    with matplotlib.rc_context(
        {"svg.fonttype": "none", "svg.hashsalt": "", "text.parse_math": False}
    ):
        width, height = 2.2 + 2.2 * max(2, len(sets)), 1.6 + 0.3 * len(rows) + 0.2 * len(runs)
        figure = Figure((width, height), layout="constrained")
        panels = figure.subplots(1, len(sets), sharey=True, squeeze=False)[0]
        for name, panel in zip(sets, panels, strict=True):
            for number, (pair, summary) in enumerate(runs.items()):
                shift, colour = 0.5 * (number + 1) / (len(runs) + 1) - 0.25, f"C{number}"
                for cell in summary.cells:
                    if cell.set == name and cell.metrics.f1 is not None:
                        y = rows.index(cell.method) + shift
                        panel.hlines(y, *cell.metrics.intervals["f1"], color=colour)
                        marker = MARKERS[number % len(MARKERS)]
                        panel.plot(cell.metrics.f1, y, marker, color=colour, label=pair)
            for (_, row), line in published.DETECTION.items():
                if name in published.SETS and row in rows:
                    f1 = line.split()[published.SETS.index(name)].rstrip("*").split("/")[2]
                    label = "Published, for other models"
                    panel.plot(float(f1) / 100, rows.index(row), "x", color="grey", label=label)
            panel.set(title=name, xlim=(-0.03, 1.03), xlabel="F1, with 95% interval")
            panel.grid(alpha=0.25)
        panels[0].set_yticks(range(len(rows)), [TITLES[row] for row in rows])
        panels[0].invert_yaxis()
        keys = {line.get_label(): line for panel in panels for line in panel.lines}
        if keys:
            figure.legend(handles=list(keys.values()), loc="outside lower center", frameon=False)
        figure.savefig(svg := io.StringIO(), format="svg", metadata={"Date": None})
    return svg.getvalue()
