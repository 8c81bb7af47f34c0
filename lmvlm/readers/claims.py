"""Entries to rows: the claim, its question, its label, and the user's other columns."""

import math
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from lmvlm.errors import InputError
from lmvlm.readers.columns import Columns, Kind
from lmvlm.readers.formats import Entry, read_entries
from lmvlm.readers.text import decode
from lmvlm.records import Row, Verdict

LONGEST_CLAIM = 20_000

LABELS: dict[str, Verdict | None] = {
    **dict.fromkeys(["correct", "true", "1", "1.0", "yes", "supports", "supported"], "correct"),
    **dict.fromkeys(["incorrect", "false", "0", "0.0", "no", "refutes", "refuted"], "incorrect"),
    **dict.fromkeys(["", "not enough info", "nei", "unknown", "none", "null", "nan", "n/a", "na"]),
}


def read_file(
    path: str | os.PathLike[str],
    columns: Columns,
    form: str | None = None,
    encoding: str | None = None,
) -> list[Row]:
    """Read every row, so that a bad one is found before any call. `-` is standard input."""
    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    try:
        data = sys.stdin.buffer.read() if piped else Path(path).expanduser().read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    return _rows(read_entries(decode(data, name, encoding), name, form, columns), name, columns)


def read_values(values: Iterable[str | Mapping[str, Any]], columns: Columns) -> list[Row]:
    entries = [Entry(f"item {number}", value) for number, value in enumerate(values, 1)]
    return _rows(entries, "the input", columns)


def _rows(entries: list[Entry], source: str, columns: Columns) -> list[Row]:
    if not entries:
        raise InputError(f"{source} holds no claims")
    names = {str(name): None for _, row in entries if isinstance(row, Mapping) for name in row}
    found = columns.find(names or [columns.claim or "claim"], source)
    rows = []
    for number, (place, value) in enumerate(entries, 1):
        try:
            rows.append(_row(value, found, number))
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
    return rows


def _row(value: object, found: dict[Kind, str], number: int) -> Row:
    if isinstance(value, str):
        value = {found["claim"]: value}
    if not isinstance(value, Mapping):
        raise ValueError(f"expected a claim or an object with one, not {value!r:.60}")
    cells = {kind: _text(value.get(name), kind) for kind, name in found.items()}
    if not cells["claim"]:
        raise ValueError(f"the claim (column {found['claim']!r}) is empty")
    others = {str(name): cell for name, cell in value.items() if str(name) not in found.values()}
    row = Row(
        id=cells.get("id") or str(number),
        claim=cells["claim"],
        question=cells.get("question") or None,
        label=_label(cells.get("label", "")),
        metadata=to_jsonable_python(others, fallback=str, inf_nan_mode="null"),
    )
    row.model_dump_json()  # What cannot be stored (a lone surrogate) must fail now, not at the end.
    return row


def _text(cell: object, kind: Kind) -> str:
    if isinstance(cell, list | Mapping):
        raise ValueError(f"the {kind} is not text; choose another column with --{kind}-column")
    missing = cell is None or (isinstance(cell, float) and math.isnan(cell))
    text = "" if missing else str(cell).strip()
    if len(text) > LONGEST_CLAIM:
        raise ValueError(f"the {kind} has {len(text):,} characters; the limit is {LONGEST_CLAIM:,}")
    return text


def _label(text: str) -> Verdict | None:
    try:
        return LABELS[" ".join(text.casefold().replace("_", " ").split())]
    except KeyError:
        raise ValueError(
            f"unknown label {text!r:.60}; use correct/incorrect, true/false, 1/0, yes/no or "
            "SUPPORTS/REFUTES. --label-column picks another column, or none"
        ) from None
