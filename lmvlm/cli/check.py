"""lmvlm check"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from lmvlm.cli import running
from lmvlm.cli.console import TABLE_ROWS, out
from lmvlm.cli.flags import BASELINES, EXAMINATION, ROLES, RUN, flag, models, table, taking
from lmvlm.errors import InputError

if TYPE_CHECKING:
    from lmvlm.records import Result, Row
    from lmvlm.runs.folder import Run

METHODS = (
    "blind hides the claim from the examinee; paper shows it. The baselines are direct, "
    "are-you-sure, confidence, idk, ic-idk and consistency."
)


@taking(
    table("claim", "label", "question", "id", "context"),
    models(**ROLES),
    EXAMINATION,
    BASELINES,
    RUN,
)
def check(
    file: Annotated[
        Path | None,
        Argument(
            metavar="[FILE]",
            help="CSV, TSV, JSON, JSONL or one claim a line; - for standard input.",
        ),
    ] = None,
    claim: Annotated[list[str] | None, flag("TEXT", "A claim, not a file. Repeatable.")] = None,
    question: Annotated[str | None, flag("TEXT", "The question that --claim answers.")] = None,
    method: Annotated[str, flag("NAME", METHODS)] = "blind",
    held_out: Annotated[
        Path | None, flag("SET", "Questions with answers, to fit confidence or ic-idk on.")
    ] = None,
    **flags: Any,
) -> None:
    """Cross-examine claims. The same command again resumes the run."""
    from lmvlm.options import Options

    options, cast = Options.among(flags | {"held_out": held_out}), running.endpoints(flags, *ROLES)
    rows = _read(file, claim, question, flags)

    from lmvlm.runs.check import Check

    with running.watched() as progress:
        job = Check(cast, method, options, progress)
        if flags["dry_run"]:
            running.only_estimate(job.session, job.steps(rows))
        folder = running.folder_for(flags["out"], file, job.settings, [row.claim for row in rows])
        run = running.wait(job.run(rows, folder))
    shown = _print(run)
    running.close(run, folder, job.session.gate.sent, shown[0].id if shown else None)


def _read(
    file: Path | None, claims: list[str] | None, question: str | None, flags: dict[str, Any]
) -> "Sequence[Row]":
    from lmvlm.readers.claims import read_file, read_values
    from lmvlm.readers.columns import Columns

    if claims and file:
        raise InputError("give a file or --claim, not both")
    if claims:
        return read_values([{"claim": text, "question": question} for text in claims], Columns())
    if question:
        raise InputError("--question goes with --claim; in a file, use a question column")
    if file is None and sys.stdin.isatty():
        raise InputError("give a file of claims, or --claim TEXT")
    return read_file(
        file or "-", Columns.among(flags), flags["format"], flags["encoding"], flags["sheet"]
    )


def _print(run: "Run") -> "list[Result]":
    from lmvlm.report import terminal

    stopped = run.summary.stopped
    shown = [result for result in run.results if result.verdict or not stopped][:TABLE_ROWS]
    if shown:
        out.print(terminal.verdict_table(shown))
    if len(shown) == TABLE_ROWS < len(run.results):
        out.print(f"... and {len(run.results) - TABLE_ROWS:,} more in results.jsonl")
    out.print(*terminal.overview(run.summary), sep="\n")
    return shown
