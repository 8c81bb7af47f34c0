"""lmvlm check"""

import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from lmvlm.cli import running
from lmvlm.cli.console import out
from lmvlm.cli.flags import ROLES, DryRun, flag, models, taking
from lmvlm.config import CHECK, Options
from lmvlm.errors import InputError
from lmvlm.report.phrases import count

if TYPE_CHECKING:
    from lmvlm.checks.sources import Source
    from lmvlm.records.findings import Result
    from lmvlm.runs.folder import Run


@taking(models(**ROLES), *CHECK, DryRun)
def check(
    file: Annotated[
        Path | None,
        Argument(
            metavar="[FILE]",
            help="A table (CSV, xlsx, JSON, JSONL, Parquet), a chat log, one claim a line, or a "
            "document (Markdown, Word, PDF, HTML); - for standard input.",
        ),
    ] = None,
    claim: Annotated[list[str] | None, flag("TEXT", "A claim, not a file. Repeatable.")] = None,
    text: Annotated[str | None, flag("PROSE", "Prose to find claims in, not a file.")] = None,
    question: Annotated[str | None, flag("TEXT", "What --claim or --text answers.")] = None,
    fail_on_incorrect: Annotated[
        bool, flag(None, "Exit with 1 if a claim is incorrect.", "--fail-on-incorrect")
    ] = False,
    **flags: Any,
) -> None:
    """Cross-examine claims, or those of a document. The same command again resumes the run."""
    options, roles = Options.among(flags), running.endpoints(flags, *ROLES)
    source = _read(file, claim, text, question, flags)

    from lmvlm.checker import Checker
    from lmvlm.checks.plan import CheckPlan
    from lmvlm.checks.run import CheckRun

    with running.watched() as progress:
        runner = CheckRun(CheckPlan(Checker(roles, options, progress)), source)
        content = (row.claim for row in source) if isinstance(source, Sequence) else [source.text]
        run, folder = running.carry_out(runner, flags, file, content)
    shown = _print(run)
    running.close(run, folder, runner, shown[0].id if shown else None)
    if fail_on_incorrect and (incorrect := run.summary.counts.incorrect):
        running.fail_gate(f"{count(incorrect, 'claim')} found incorrect")


def _read(
    file: Path | None,
    claims: list[str] | None,
    text: str | None,
    question: str | None,
    flags: dict[str, Any],
) -> "Source":
    from lmvlm.checks.sources import read_prose, read_source
    from lmvlm.readers.claims import read_values
    from lmvlm.readers.columns import Columns

    if claims and file:
        raise InputError("give a file or --claim, not both")
    if text is not None:
        if claims or file:
            raise InputError("give --text by itself, with no file or --claim")
        return read_prose(text, "--text", question)
    if claims:
        if flags["format"] == "prose":
            raise InputError("--claim is examined whole; give prose with --text")
        return read_values([{"claim": each, "question": question} for each in claims], Columns())
    if question:
        raise InputError("--question goes with --claim or --text; in a file, use a question column")
    if file is None and sys.stdin.isatty():
        raise InputError("give a file of claims, or --claim TEXT")
    return read_source(file or "-", flags)


def _print(run: "Run") -> "list[Result]":
    from lmvlm.report import terminal
    from lmvlm.report.terminal import TABLE_ROWS

    stopped = run.summary.stopped
    shown = list(islice((each for each in run.results if each.verdict or not stopped), TABLE_ROWS))
    if shown:
        out.print(terminal.verdict_table(shown))
    if len(shown) == TABLE_ROWS < len(run.results):
        out.print(f"... and {len(run.results) - TABLE_ROWS:,} more in results.jsonl")
    if run.summary.document and not run.results:
        out.print("The text states no fact to examine.")
    out.print(*terminal.overview(run.summary), sep="\n")
    return shown
