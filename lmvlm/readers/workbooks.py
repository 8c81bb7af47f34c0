"""An xlsx workbook to CSV text, so that its table is read like any other."""

import csv
import io
import warnings
import zipfile
import zlib
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from xlfmt import format_value

from lmvlm.errors import InputError

LARGEST = 1_000_000_000
"""Bytes, unpacked."""
MOST_ROWS = 1_048_576
"""Excel's."""
_LOCAL_DATES = {"mm-dd-yy": "%Y-%m-%d", "m/d/yy h:mm": "%Y-%m-%d %H:%M"}
"""Excel shows these two as the reader's country writes dates, so they get an unambiguous form."""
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
                    in_1904 = workbook.epoch.year == 1904
                    rows = ([_shown(cell, in_1904) for cell in row] for row in sheet.iter_rows())
                    writer.writerows(islice(rows, MOST_ROWS))
                    if next(rows, None) is not None:
                        raise InputError(f"{name} has over {MOST_ROWS:,} rows; save it as CSV")
                    sheets[sheet.title] = text.getvalue()
    except DAMAGE as error:
        raise InputError(f"{name} is a damaged workbook ({error})") from None
    return sheets


def _shown(cell: Any, in_1904: bool) -> object:
    """A number or a date as its cell's format shows it: 71%, and not 0.71."""
    value, form = cell.value, cell.number_format
    if isinstance(value, str | bool | None) or form in ("General", "@", None):
        return value
    if isinstance(value, datetime) and form in _LOCAL_DATES:
        return value.strftime(_LOCAL_DATES[form])
    number = value / timedelta(days=1) if isinstance(value, timedelta) else value
    try:
        text = format_value(number, form, date1904=in_1904).strip()
    except (ArithmeticError, ValueError):
        text = ""
    # Accountants' formats show 0 as a dash, and a date before 1900 is shown as ####.
    return text if any(map(str.isalnum, text)) else value
