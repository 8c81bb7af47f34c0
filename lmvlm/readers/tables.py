"""Entries to cells: the columns that a schema names, and the user's other ones."""

import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic_core import to_json, to_jsonable_python

from lmvlm.errors import InputError
from lmvlm.readers.columns import Schema
from lmvlm.readers.formats import Entry, find_header, read_entries
from lmvlm.readers.limits import LONGEST_TEXT, check_size
from lmvlm.readers.text import decode, read_bytes
from lmvlm.readers.workbooks import is_workbook, sheet_text
from lmvlm.support.spool import Spool

T = TypeVar("T")


@dataclass(frozen=True)
class Cells:
    """One row. Its methods raise `ValueError`, which is then reported with the row's place."""

    number: int
    values: Mapping[str, Any]
    found: dict[str, str]

    def raw(self, kind: str) -> Any:
        return self.values.get(self.found[kind]) if kind in self.found else None

    def text(self, kind: str) -> str:
        return cell_text(self.raw(kind), kind)

    def required(self, kind: str) -> str:
        if not (text := self.text(kind)):
            raise ValueError(f"the {kind} (column {self.found[kind]!r}) is empty")
        return text

    @property
    def id(self) -> str:
        return self.text("id") or str(self.number)

    @property
    def others(self) -> dict[str, Any]:
        return self.others_and(None)

    def others_and(self, kept: str | None) -> dict[str, Any]:
        named = [name for kind, name in self.found.items() if kind != kept]
        others = {str(name): cell for name, cell in self.values.items() if str(name) not in named}
        to_json(others, fallback=str)  # What cannot be stored must fail now, not at the end.
        return dict(to_jsonable_python(others, fallback=str, inf_nan_mode="null"))


def cell_text(cell: object, kind: str, longest: int = LONGEST_TEXT) -> str:
    if isinstance(cell, list | Mapping):
        raise ValueError(f"the {kind} is not text; choose another column with --{kind}-column")
    missing = cell is None or (isinstance(cell, float) and math.isnan(cell))
    text = "" if missing else str(cell).strip()
    if len(text) > longest:
        raise ValueError(f"the {kind} has {len(text):,} characters; the limit is {longest:,}")
    text.encode()  # A lone surrogate can be neither sent nor stored.
    return text


def _checked(entry: Entry) -> Entry:
    check_size(entry.value, entry.place)
    return entry


@dataclass(frozen=True)
class Table:
    entries: Sequence[Entry]
    source: str

    @classmethod
    def of_file(
        cls,
        path: str | os.PathLike[str],
        schema: Schema,
        form: str | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> "Table":
        data, name = read_bytes(path)
        if is_workbook(data):
            text = sheet_text(
                data, name, sheet, lambda each: find_header(each, schema).likeness > 0
            )
            form = "csv"
        else:
            text = decode(data, name, encoding)
        del data
        return cls(Spool(map(_checked, read_entries(text, name, form, schema))), name)

    @classmethod
    def of_values(cls, values: Any) -> "Table":
        """One string or row, or several."""
        if hasattr(values, "columns"):  # Iterating over a data frame gives its column names.
            raise InputError("pass a data frame's rows, as in frame.to_dict('records')")
        rows: Iterable[object] = [values] if isinstance(values, str | Mapping) else values
        entries = (Entry(f"item {n}", row) for n, row in enumerate(rows, 1))
        return cls(list(map(_checked, entries)), "the input")

    def read(self, schema: Schema, build: Callable[[Cells], T]) -> list[T]:
        """Build every row, so that a bad one is found before any call."""
        return list(self.each(schema, build))

    def each(self, schema: Schema, build: Callable[[Cells], T]) -> Iterator[T]:
        main = schema.main
        if not self.entries:
            raise InputError(f"{self.source} holds no {main}s")
        rows = (row for _, row in self.entries if isinstance(row, Mapping))
        names = {str(name): None for row in rows for name in row}
        found = schema.find(names or [getattr(schema, main) or main], self.source)
        for number, (place, value) in enumerate(self.entries, 1):
            if not isinstance(value, str | Mapping):
                raise InputError(f"{place}: expected a {main} or an object, not {value!r:.60}")
            row = {found[main]: value} if isinstance(value, str) else value
            try:
                yield build(Cells(number, row, found))
            except ValueError as error:
                raise InputError(f"{place}: {error}") from None
