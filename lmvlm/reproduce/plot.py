"""F1 by method and set, as SVG."""

import io
from collections.abc import Sequence
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from lmvlm.reproduce import published
from lmvlm.reproduce.names import pairs
from lmvlm.reproduce.records import Summary
from lmvlm.reproduce.rows import TITLES

MARKERS = "osD^v"
COLOURS = ("#2456c4", "#d9730d", "#14895a", "#9b4dca", "#b3242e", "#0e8a9c")
STYLE: dict[Any, Any] = {
    # Text stays text, and a dollar sign in a name is no formula.
    "svg.fonttype": "none",
    "text.parse_math": False,
    "svg.hashsalt": "",
    "font.size": 9.5,
    "axes.edgecolor": "#d0d3d7",
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "figure.constrained_layout.wspace": 0.06,
}


def f1_plot(summaries: Sequence[Summary]) -> str:
    runs, cells = pairs(summaries), [cell for summary in summaries for cell in summary.cells]
    sets = list(dict.fromkeys(cell.set for cell in cells))
    rows = [row for row in TITLES if any(cell.method == row for cell in cells)]
    with matplotlib.rc_context(STYLE):
        width, height = 2.2 + 2.2 * max(2, len(sets)), 1.6 + 0.3 * len(rows) + 0.2 * len(runs)
        figure = Figure((width, height), layout="constrained")
        panels = figure.subplots(1, len(sets), sharey=True, squeeze=False)[0]
        for name, panel in zip(sets, panels, strict=True):
            for number, (pair, summary) in enumerate(runs.items()):
                shift, colour = (
                    0.5 * (number + 1) / (len(runs) + 1) - 0.25,
                    COLOURS[number % len(COLOURS)],
                )
                for cell in summary.cells:
                    if cell.set == name and cell.metrics.f1 is not None:
                        y = rows.index(cell.method) + shift
                        panel.hlines(y, *cell.metrics.intervals["f1"], color=colour)
                        marker = MARKERS[number % len(MARKERS)]
                        face = "white" if cell.failed else colour
                        label = f"{pair}: only a part was judged" if cell.failed else pair
                        panel.plot(cell.metrics.f1, y, marker, color=colour, mfc=face, label=label)
            for (_, row), line in published.DETECTION.items():
                if name in published.SETS and row in rows:
                    f1 = line.split()[published.SETS.index(name)].rstrip("*").split("/")[2]
                    label = "Published, for other models"
                    y = rows.index(row) + 0.3  # Clear of the measured ones.
                    panel.plot(float(f1) / 100, y, "x", color="grey", markersize=4, label=label)
            panel.set(title=name, xlim=(-0.05, 1.05), xlabel="F1 (%), with 95% interval")
            panel.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0", "25", "50", "75", "100"])
            panel.grid(alpha=0.25)
        panels[0].set_yticks(range(len(rows)), [TITLES[row] for row in rows])
        panels[0].set_ylim(len(rows) - 0.4, -0.6)
        if any(summary.obstacle for summary in summaries):
            figure.suptitle("Incomplete: not every claim was judged", color="#b3242e")
        keys = {line.get_label(): line for panel in panels for line in panel.lines}
        if keys:
            figure.legend(handles=list(keys.values()), loc="outside lower center", frameon=False)
        figure.savefig(svg := io.StringIO(), format="svg", metadata={"Date": None})
    return svg.getvalue()
