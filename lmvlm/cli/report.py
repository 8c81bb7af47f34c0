"""lmvlm report"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from lmvlm.cli.console import TABLE_ROWS, tell
from lmvlm.cli.console import out as console
from lmvlm.cli.flags import flag
from lmvlm.cli.plugins import plugins
from lmvlm.cli.reproduce import print_tables
from lmvlm.errors import InputError, RunStopped

if TYPE_CHECKING:
    from lmvlm.report.comparison import Comparison

COMPARISON = "comparison.html"


def report(
    folders: Annotated[list[Path], Argument(metavar="RUN...", help="Run folders of one kind.")],
    out: Annotated[Path | None, flag("DIR", "Write here, and not in a run's folder.")] = None,
) -> None:
    """Write a run's page again, compare two runs, or merge the tables of reproductions."""
    from lmvlm.runs.folder import JOURNAL, REPORT, kind_of

    folders, out = [folder.expanduser() for folder in folders], out and out.expanduser()
    kind, *others = kinds = [kind_of(folder) for folder in folders]
    if set(others) - {kind}:
        held = (f"{folder} is a {each} run" for folder, each in zip(folders, kinds, strict=True))
        raise InputError(f"give runs of one kind: {', '.join(held)}")
    if kind not in ("check", "reproduce", *plugins()):
        raise InputError(f"{folders[0]} holds a {kind} run, which has no report")
    if out and (out / JOURNAL).exists():
        raise InputError(f"{out} holds a run; give another --out")
    if kind == "reproduce":
        _merge(folders, out)
    elif len(folders) == 1:
        _write((out or folders[0]) / REPORT, _page(kind, folders[0]))
    elif len(folders) == 2:
        comparison = _compare(kind, folders)
        _print(comparison)
        _write(out / REPORT if out else folders[1] / COMPARISON, comparison.page())
    else:
        raise InputError(f"give one {kind} run, or two to compare, not {len(folders)}")


def _page(kind: str, folder: Path) -> Iterable[str]:
    from lmvlm.report.page import render_page
    from lmvlm.runs.folder import open_run

    if kind != "check":
        return plugins()[kind].page(folder)
    run = open_run(folder)
    return render_page(run.summary, run.results)


def _compare(kind: str, folders: Sequence[Path]) -> "Comparison":
    from lmvlm.report.comparison import compare_checks
    from lmvlm.runs.folder import open_run

    if kind != "check":
        return plugins()[kind].compare(folders)
    runs = [(run.summary, run.results) for run in map(open_run, folders)]
    return compare_checks(list(map(str, folders)), runs)


def _print(comparison: "Comparison") -> None:
    from rich import box
    from rich.table import Table

    from lmvlm.report.terminal import columns, text

    if changes := comparison.changes:
        table = Table("ID", "A", "B", "Claim", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        table.columns[0].max_width = 20
        for change in changes[:TABLE_ROWS]:
            table.add_row(text(change.id), change.before, change.after, text(change.words))
        console.print(table)
        if len(changes) > TABLE_ROWS:
            console.print(f"... and {len(changes) - TABLE_ROWS:,} more on the page")
        console.print()
    console.print(text(comparison.tally, "bold"), *map(text, comparison.notes), "", sep="\n")
    header = ["", f"A: {comparison.a.name}", f"B: {comparison.b.name}"]
    console.print(*columns([header, *comparison.figures]), sep="\n", soft_wrap=True)


def _merge(folders: Sequence[Path], out: Path | None) -> None:
    from lmvlm.reproduce.files import write_tables
    from lmvlm.reproduce.page import render_page
    from lmvlm.reproduce.plot import f1_plot
    from lmvlm.reproduce.records import Line, Summary
    from lmvlm.runs.folder import REPORT, load

    runs = [load(folder, Summary, Line) for folder in folders]
    summaries, lines = [summary for summary, _ in runs], runs[0][1] if len(runs) == 1 else []
    for folder, summary in zip(folders, summaries, strict=True):
        if summary.obstacle:
            tell(f"Note: {folder} is incomplete: {summary.obstacle}", "yellow")
    print_tables(summaries)
    if out:
        _make(out)
        _write(out / REPORT, write_tables(out, summaries, lines))
    elif len(runs) == 1:
        try:
            _write(folders[0] / REPORT, render_page(summaries, f1_plot(summaries), lines))
        except InputError as error:  # The tables of a read-only run are still worth having.
            tell(f"Note: {error}", "yellow")
    else:
        tell("\nFor a page of these tables, give --out DIR.")


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make {folder}: {error.strerror}") from None


def _write(path: Path, page: Iterable[str]) -> None:
    from lmvlm.runs.folder import replace

    _make(path.parent)
    try:
        replace(path, page)
    except RunStopped as error:
        raise InputError(f"{error}; give another folder with --out") from None
    tell(f"The page is {path}")
