"""lmvlm check"""

import sys
from collections.abc import Sequence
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
    from lmvlm.checks.sources import CheckInput
    from lmvlm.records.answers import AnswerCounts
    from lmvlm.records.summary import Counts, Summary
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
    question: Annotated[str | None, flag("TEXT", "What --claim or the prose answers.")] = None,
    fail_on_incorrect: Annotated[
        bool, flag(None, "Exit with 1 if a claim is incorrect.", "--fail-on-incorrect")
    ] = False,
    max_incorrect: Annotated[
        float | None,
        flag("SHARE", "Exit with 1 if over this share (0 to 1) of claims, or answers, is."),
    ] = None,
    **flags: Any,
) -> None:
    """Cross-examine claims, or those of a document. The same command again resumes the run."""
    options, roles = Options.among(flags), running.endpoints(flags, *ROLES)
    if max_incorrect is not None and not 0 <= max_incorrect <= 1:
        raise InputError(f"--max-incorrect {max_incorrect:g}: give a share from 0 to 1, as in 0.05")
    source = _read(file, claim, text, question, flags)

    from lmvlm.checker import Checker
    from lmvlm.checks.plan import CheckPlan
    from lmvlm.checks.run import CheckRun

    with running.watched() as progress:
        runner = CheckRun(CheckPlan(Checker(roles, options, progress)), source)
        content = (row.claim for row in source) if isinstance(source, Sequence) else [source.text]
        run, folder = running.carry_out(runner, flags, file, content)
    running.close(run, folder, runner, _print(run))
    running.fail_if_unreadable(run.results)
    if fail_on_incorrect and (counts := run.summary.counts).incorrect:
        running.fail_gate(f"{count(counts.incorrect, 'claim')} found incorrect{_guesses(counts)}")
    if max_incorrect is not None:
        _gate(run.summary, max_incorrect)


def _gate(summary: "Summary", most: float) -> None:
    """An answer with no claim is left out of the share, so that refusing cannot pass the gate."""
    counts, noun = (summary.answers, "answer") if summary.answers else (summary.counts, "claim")
    judged = counts.correct + counts.incorrect
    if summary.answers and not judged:
        running.fail_gate("no answer makes a claim")
    if judged and (share := counts.incorrect / judged) > most:
        found = f"{counts.incorrect:,} of {count(judged, noun)} found incorrect"
        running.fail_gate(f"{found}{_guesses(counts)}, a share of {share:.3g}, over {most:g}")


def _guesses(counts: "Counts | AnswerCounts") -> str:
    """A gate counts a guess as it leans, and says so."""
    return f" ({counts.unsure_incorrect:,} only by a guess)" if counts.unsure_incorrect else ""


def _read(
    file: Path | None,
    claims: list[str] | None,
    text: str | None,
    question: str | None,
    flags: dict[str, Any],
) -> "CheckInput":
    from lmvlm.checks.sources import as_source, read_prose, read_source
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
        rows = [{"claim": each, "question": question} for each in claims]
        return as_source(read_values(rows, Columns(), flags["split"]))
    if file is None and sys.stdin.isatty():
        raise InputError("give a file of claims, or --claim TEXT")
    return read_source(file or "-", flags, question)


def _print(run: "Run") -> str | None:
    """Print the results and the summary, and give the ID of a result that was listed."""
    from lmvlm.report import listing, terminal

    lines, first_id = listing.after_run(run.summary, run.results, run.answers)
    if run.summary.document and not run.results:
        lines.append("The text states no fact to examine.")
    out.print(*lines, *terminal.overview(run.summary), sep="\n")
    return first_id
