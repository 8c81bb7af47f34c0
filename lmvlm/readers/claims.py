"""Claim files: the claim, its question, its label, and the user's other columns."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from lmvlm.readers.columns import Columns
from lmvlm.readers.limits import LONGEST_ROW
from lmvlm.readers.tables import Cells, Table, cell_text
from lmvlm.records.findings import Row, Verdict
from lmvlm.support.spool import Spool

LABELS: dict[str, Verdict | None] = {
    **dict.fromkeys(["correct", "true", "1", "yes", "supports", "supported"], "correct"),
    **dict.fromkeys(["incorrect", "false", "0", "no", "refutes", "refuted"], "incorrect"),
    **dict.fromkeys(["", "not enough info", "nei", "unknown", "none", "null", "nan", "n/a", "na"]),
}


def read_file(
    path: str | os.PathLike[str],
    columns: Columns,
    form: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Sequence[Row]:
    return Spool(Table.of_file(path, columns, form, encoding, sheet).each(columns, _row))


def read_values(values: Any, columns: Columns) -> list[Row]:
    return Table.of_values(values).read(columns, _row)


def _row(cells: Cells) -> Row:
    return Row(
        id=cells.id,
        claim=cells.required("claim"),
        question=cells.text("question") or None,
        label=read_label(cells.text("label")),
        context=_context(cells.raw("context")) or None,
        metadata=cells.others_and("context"),
    )


def _context(cell: object) -> str:
    if isinstance(cell, Mapping):
        return _context(list(cell.values()))
    if isinstance(cell, list | tuple):
        return "\n\n".join(filter(None, map(_context, cell)))
    return cell_text(cell, "context", LONGEST_ROW)


def read_label(text: str) -> Verdict | None:
    label = unicodedata.normalize("NFKC", text).casefold().replace("_", " ").removesuffix(".")
    with suppress(ValueError, KeyError):  # As 1.0, 1,00 or 1E+00.
        label = {0.0: "0", 1.0: "1"}[float(label.replace(",", "."))]
    try:
        return LABELS[" ".join(label.split())]
    except KeyError:
        raise ValueError(
            f"unknown label {text!r:.60}; use correct/incorrect, true/false, 1/0, yes/no or "
            "SUPPORTS/REFUTES. --label-column picks another column, or none"
        ) from None
