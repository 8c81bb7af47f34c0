"""Tables of claims or answers to rows: the text, its question, label and context, and the rest."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from lmvlm.readers.chats import AssistantTurn, replies, text_of
from lmvlm.readers.columns import AnswerColumns, Columns
from lmvlm.readers.frames import plain
from lmvlm.readers.labels import read_label
from lmvlm.readers.layouts import Layout, layout_of
from lmvlm.readers.limits import LONGEST_ROW, LONGEST_TEXT, check_size
from lmvlm.readers.nested import leaves, unpacked
from lmvlm.readers.tables import Cells, Table, cell_text
from lmvlm.readers.text import Readable
from lmvlm.records.findings import Row
from lmvlm.support.reasoning import without_thoughts
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)


class Rows(Spool[Row]):
    """A table's rows. If `split`, each `claim` is a whole answer, and may be empty."""

    def __init__(self, rows: Iterable[Row], split: bool) -> None:
        super().__init__(rows)
        self.split = split


def read_file(
    path: Readable,
    columns: Columns,
    form: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    split: bool = False,
) -> Rows:
    columns = AnswerColumns(**vars(columns)) if split else columns
    return _Reader(Table.of_file(path, columns, form, encoding, sheet), columns).read()


def read_values(values: Any, columns: Columns, split: bool = False) -> Rows:
    """One string or row, several, or a data frame."""
    columns = AnswerColumns(**vars(columns)) if split else columns
    return _Reader(Table.of_values(values), columns).read()


class _Reader:
    def __init__(self, table: Table, columns: Columns) -> None:
        self._layout: Layout = layout_of(table, columns)
        self._split = isinstance(columns, AnswerColumns) or self._layout.chat
        self._notes: dict[str, None] = {}

    def read(self) -> Rows:
        table = self._layout.table
        each = table.each(self._layout.columns, lambda cells: list(self._rows(cells)))
        rows = Rows(chain.from_iterable(each), self._split)
        if not any(row.claim for row in rows):
            self._notes["every answer is empty; --claim-column names their column"] = None
        for note in self._notes:
            logger.warning("%s: %s", table.source, note)
        return rows

    def _rows(self, cells: Cells) -> Iterator[Row]:
        label = read_label(cells.text("label"), self._layout.inverted)
        context, metadata = _passages(cells.raw("context")), cells.others_and("context")
        turns = self._replies(cells)
        if label and len(turns) > 1:
            self._notes["a chat's label is given to its last answer"] = None
        for number, (text, question, tool_results) in enumerate(turns, 1):
            yield Row(
                id=f"{cells.id}/{number}" if len(turns) > 1 else cells.id,
                claim=cell_text(text, "answer", LONGEST_ROW),
                question=self._question(question or cells.raw("question")) or None,
                label=label if number == len(turns) else None,
                context=_joined([*context, *tool_results]) or None,
                metadata=metadata,
            )

    def _replies(self, cells: Cells) -> list[AssistantTurn]:
        cell, layout = cells.raw("claim"), self._layout
        if layout.chat:
            return replies(cell, text_of(cells.values.get(layout.reply)) if layout.reply else "")
        if layout.answers and isinstance(cell, Mapping | list) and _has_parts(cell):
            cell = text_of(cell) or cell
        if self._split:
            return [AssistantTurn(cell_text(cell, "claim", LONGEST_ROW))]
        if layout.answers and isinstance(cell, str):
            cell = without_thoughts(cell)
        if not (text := cell_text(cell, "claim")):
            advice = "; with --split it counts as an answer with no claim" * layout.answers
            raise ValueError(f"the claim (column {cells.found['claim']!r}) is empty{advice}")
        return [AssistantTurn(text)]

    def _question(self, cell: object) -> str:
        """A prompt may hold a whole pasted text, which is no cause to refuse its log."""
        text = cell_text(cell, "question", LONGEST_ROW if self._layout.answers else LONGEST_TEXT)
        if len(text) <= LONGEST_TEXT:
            return text
        self._notes[f"of a question over {LONGEST_TEXT:,} characters, the ends are kept"] = None
        return f"{text[:1000]} [...] {text[-1000:]}"


def _has_parts(cell: Mapping[str, Any] | list[Any]) -> bool:
    """Whether it is a message or a message's parts, and not a list of several answers."""
    return isinstance(cell, Mapping) or all(isinstance(p, Mapping) and "type" in p for p in cell)


def _passages(cell: Any) -> list[Any]:
    listed = unpacked(cell)
    # Text such as "[1]" or a whole JSON record is evidence as it stands.
    is_list = isinstance(listed, list) and not any(isinstance(p, int | float) for p in listed)
    return list(map(_passage, leaves(listed if is_list else cell)))


def _passage(part: object) -> object:
    """A retriever's object stands for its text, as a `Page` or LangChain's `Document` does."""
    for name in ("text", "page_content"):
        if isinstance(text := getattr(part, name, None), str):
            return text
    if not isinstance(part, str) and " at 0x" in str(part):  # It has no words of its own.
        raise ValueError(f"the context is a {type(part).__name__}; give a string, or several")
    return part


def _joined(passages: Iterable[object]) -> str:
    return "\n\n".join(filter(None, (cell_text(p, "context", LONGEST_ROW) for p in passages)))


def context_text(given: object) -> str:
    """One text from a context that is a string, or holds several."""
    check_size(given, "the context")
    return _joined(_passages(plain(given)))
