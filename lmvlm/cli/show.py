"""lmvlm show"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from lmvlm.cli.console import out
from lmvlm.cli.plugins import plugins
from lmvlm.cli.reproduce import show_reproduction
from lmvlm.errors import InputError


def show(
    folder: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    claim_id: Annotated[
        str | None, Argument(metavar="[ID]", help="A result's ID. Without it, list the results.")
    ] = None,
) -> None:
    """Print one result with its examination as a dialogue, or the results of a run."""
    from lmvlm.report import terminal
    from lmvlm.runs.folder import kind_of, open_run

    shows = {"reproduce": show_reproduction} | {kind: each.show for kind, each in plugins().items()}
    if show_other := shows.get(kind_of(folder)):
        show_other(folder, claim_id)
        return
    run = open_run(folder)
    if claim_id is None:
        out.print(terminal.verdict_table(run.results), *terminal.overview(run.summary), sep="\n")
        return
    results = [result for result in run.results if result.id == claim_id]
    if not results:
        raise InputError(f"{folder} has no claim {claim_id}; `lmvlm show {folder}` lists the IDs")
    for result in results:  # IDs may repeat.
        out.print(*terminal.dialogue(result), "", sep="\n")
