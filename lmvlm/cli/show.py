"""lmvlm show"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from lmvlm.cli.console import out
from lmvlm.errors import InputError


def show(
    folder: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    claim_id: Annotated[
        str | None, Argument(metavar="[ID]", help="A claim's ID. Without it, list the verdicts.")
    ] = None,
) -> None:
    """Print a claim's examination as a dialogue, or the verdicts of a run."""
    from lmvlm.report import terminal
    from lmvlm.runs.folder import open_run

    run = open_run(folder)
    if claim_id is None:
        out.print(terminal.verdict_table(run.results), *terminal.overview(run.summary), sep="\n")
        return
    results = [result for result in run.results if result.id == claim_id]
    if not results:
        raise InputError(f"{folder} has no claim {claim_id}; `lmvlm show {folder}` lists the IDs")
    for result in results:  # IDs may repeat.
        out.print(*terminal.dialogue(result), "", sep="\n")
