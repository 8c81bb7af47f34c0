"""lmvlm export"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from lmvlm.cli.console import tell
from lmvlm.cli.flags import flag
from lmvlm.errors import InputError


def export(
    folder: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    file: Annotated[Path, Argument(metavar="FILE", help="Ends in .csv or .xlsx.")],
    overwrite: Annotated[bool, flag(None, "Replace FILE if it exists.", "--overwrite")] = False,
) -> None:
    """Write a run's results as a table, with your own columns."""
    from lmvlm.report.export import as_csv, as_xlsx, flat
    from lmvlm.runs.folder import raw_lines, replace

    if (ending := file.suffix.lower()) not in (".csv", ".xlsx"):
        raise InputError(f"{file} must end in .csv or .xlsx")
    if file.exists() and not overwrite:
        raise InputError(f"{file} exists; give another name, or --overwrite")
    rows = flat(raw_lines(folder))
    # Excel reads a CSV file as UTF-8 only after a byte-order mark.
    replace(file, [as_xlsx(rows) if ending == ".xlsx" else as_csv(rows).encode("utf-8-sig")])
    tell(f"Wrote {len(rows) - 1:,} rows to {file}.")
