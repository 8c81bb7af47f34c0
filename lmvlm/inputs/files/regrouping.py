"""Regroup a table of spans, of single messages or of pairs, so that a row is an answer or chat."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from lmvlm.inputs.files.chats import is_chat, is_message
from lmvlm.inputs.files.columns import PAIRED, Columns, key, leaf
from lmvlm.inputs.files.formats import Entry
from lmvlm.inputs.files.nested import field, fields, is_empty
from lmvlm.inputs.files.tables import Table
from lmvlm.support.spool import Spool

Span = dict[str, Any]
_SPAN_PARTS = {
    "trace": ("traceid",),
    "id": ("spanid", "id"),
    "parent": ("parentid", "parentspanid", "parentobservationid", "parentrunid"),
    "kind": ("spankind", "runtype", "type"),
    "name": ("name",),
    "output": ("output", "outputs"),
    "documents": ("documents",),
}
"""What Phoenix, Langfuse and LangSmith call the parts of a span."""


def regrouped(table: Table, columns: Columns) -> Table:
    leaves = {leaf(path) for row in islice(table.rows, 20) for path, _ in fields(row)}
    main = columns.claim or next(iter(columns.matches("claim", table.names)), "")
    entries: Iterable[Entry]
    if all(leaves.intersection(_SPAN_PARTS[x]) for x in ("trace", "parent", "kind", "output")):
        entries = _traces(table, columns.claim)
    elif not main and table.entries and is_chat(table.entries[0].value):
        entries = (Entry(place, {"messages": chat}) for place, chat in table.entries)
    elif not main and any(map(is_message, islice(table.rows, 3))):
        entries = _chats(table)
    elif not columns.claim and f"right_{PAIRED.get(key(main))}" in table.names:
        entries = _pairs(table, columns, main)
    else:
        return table
    return Table(Spool(entries), table.source)


def _chats(table: Table) -> Iterator[Entry]:
    """Gather the messages of each chat."""
    names = [name for name in table.names if re.match("(conversation|chat|session)id", key(name))]
    chats: dict[str, list[Any]] = {}
    for _, message in table.entries:
        chat = field(message, names[0]) if names else None
        chats.setdefault("" if chat is None else str(chat), []).append(message)
    return (Entry(table.source, {"id": name, "messages": chat}) for name, chat in chats.items())


def _pairs(table: Table, columns: Columns, wrong: str) -> Iterator[Entry]:
    """Give the right and the hallucinated answer of each row of HaluEval a labelled row."""
    kind, named = PAIRED[key(wrong)], next(iter(columns.matches("id", table.names)), "id")
    for number, (place, value) in enumerate(table.entries, 1):
        row = dict(value) if isinstance(value, Mapping) else {}
        texts = {"right": row.pop(f"right_{kind}", None), "hallucinated": row.pop(wrong, None)}
        for side, text in texts.items():
            name = f"{row.get(named, number)}/{side}"
            yield Entry(place, {**row, named: name, kind: text, "label": side == "right"})


def _traces(table: Table, column: str | None) -> Iterator[Entry]:
    """Give each trace's outermost spans that have an answer, with what the trace retrieved."""
    traces: dict[str, dict[str, Span]] = {}
    for span in map(_span, table.entries):
        traces.setdefault(str(span["trace"]), {})[str(span["id"] or span["place"])] = span
    for trace, spans in traces.items():
        found = {n: x["documents"] or x["output"] for n, x in spans.items() if _retrieves(x, spans)}
        outputs = {n: field(x["row"], column) if column else x["output"] for n, x in spans.items()}
        said = {name: spans[name] for name in spans if outputs[name] and name not in found}
        outermost = [span for span in said.values() if said.keys().isdisjoint(_above(span, spans))]
        for span in outermost:
            row = {**span["row"], "id": span["id"], "retrieved_contexts": list(found.values())}
            if field(row.get("context"), "trace_id"):  # It holds the span's IDs, and no evidence.
                row["span_context"] = row.pop("context")
            yield Entry(span["place"], row)
        if not outermost:
            yield Entry(table.source, {"id": trace, "error": "the trace has no answer"})


def _span(entry: Entry) -> Span:
    cells: dict[str, Any] = {}
    for path, cell in fields(entry.value if isinstance(entry.value, Mapping) else {}):
        cells.setdefault(leaf(path), None if is_empty(cell) else cell)
    span = {"place": entry.place, "row": entry.value}
    for part, names in _SPAN_PARTS.items():
        span[part] = next((cells[name] for name in names if name in cells), None)
    return span


def _retrieves(span: Span, spans: dict[str, Span]) -> bool:
    """Tell whether a span gave evidence. A plain one is told by name, unless it wraps others."""
    if (kind := str(span["kind"]).lower()) == "span" and "retriev" in str(span["name"]).lower():
        return all(other["parent"] != span["id"] for other in spans.values())
    return kind in ("retriever", "tool")


def _above(span: Span, spans: dict[str, Span]) -> Iterator[str]:
    for _ in spans:  # Bounded, as a damaged export may hold a loop.
        if (parent := str(span["parent"])) in spans:
            yield parent
            span = spans[parent]
