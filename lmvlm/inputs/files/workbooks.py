"""An xlsx workbook to CSV text, so that its table is read like any other."""

import csv
import io
import warnings
import zipfile
import zlib
from collections.abc import Callable
from itertools import islice

from lmvlm.errors import InputError
from lmvlm.inputs.files.number_formats import shown

LARGEST = 1_000_000_000
"""Bytes, unpacked."""
MOST_ROWS = 1_048_576
"""Excel's."""
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
    *(RuntimeError, SyntaxError, LookupError, ValueError, TypeError),
)
"""What a broken archive of XML may raise."""


def sheet_text(data: bytes, name: str, sheet: str | None, has_header: Callable[[str], bool]) -> str:
    """Of the named sheet, or else of the only visible one that holds such a table."""
    sheets = _sheets(data, name, sheet)
    if sheet and not sheets:
        raise InputError(f"{name} has no sheet {sheet!r}")
    fitting = [title for title, text in sheets.items() if has_header(text)]
    if len(fitting) > 1:
        raise InputError(
            f"{name}: any of the sheets {', '.join(fitting)} fits; choose with --sheet"
        )
    return sheets[fitting[0]] if fitting else next(filter(str.strip, sheets.values()), "")


def _sheets(data: bytes, name: str, wanted: str | None) -> dict[str, str]:
    import openpyxl  # Slow to import, and seldom needed.

    sheets = {}
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).filelist) > LARGEST:
            raise InputError(f"{name} unpacks to over {LARGEST:,} bytes; save it as CSV")
        with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in workbook.worksheets:
                if sheet.title == wanted if wanted else sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some writers state too few rows.
                    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
                    rows = (
                        [shown(cell.value, cell.number_format or "") for cell in row]
                        for row in sheet.iter_rows()
                    )
                    writer.writerows(islice(rows, MOST_ROWS))
                    if next(rows, None) is not None:
                        raise InputError(f"{name} has over {MOST_ROWS:,} rows; save it as CSV")
                    sheets[sheet.title] = text.getvalue()
    except DAMAGE as error:
        raise InputError(f"{name} is a damaged workbook ({error})") from None
    return sheets
