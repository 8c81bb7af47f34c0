"""Join the spans of a tracing tool's export, so that each answer has what its trace retrieved."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from lmvlm.inputs.files.columns import leaf
from lmvlm.inputs.files.formats import Entry
from lmvlm.inputs.files.nested import field, fields, is_empty
from lmvlm.inputs.files.tables import Table

_NAMES = {
    "trace": ("traceid",),
    "id": ("spanid", "id"),
    "parent": ("parentid", "parentspanid", "parentobservationid", "parentrunid"),
    "kind": ("spankind", "runtype", "type"),
    "name": ("name",),
    "output": ("output", "outputs"),
    "documents": ("documents",),
}
"""What Phoenix, Langfuse and LangSmith call the parts of a span."""


class _Span(NamedTuple):
    entry: Entry
    trace: Any
    id: Any
    parent: Any
    kind: Any
    name: Any
    output: Any
    documents: Any


def has_spans(table: Table) -> bool:
    names = {leaf(path) for row in islice(table.rows, 20) for path, _ in fields(row)}
    return all(names.intersection(_NAMES[part]) for part in ("trace", "parent", "kind", "output"))


def answers_of_traces(table: Table, column: str | None) -> Iterator[Entry]:
    """Give the outermost spans that have an output, or a cell in the `column` that was named."""
    traces: dict[str, dict[str, _Span]] = {}
    for span in map(_span, table.entries):
        traces.setdefault(str(span.trace), {})[str(span.id or span.entry.place)] = span
    for trace, spans in traces.items():
        found = {id_: x.documents or x.output for id_, x in spans.items() if _retrieves(x, spans)}
        said = {
            id_: span
            for id_, span in spans.items()
            if id_ not in found and (field(span.entry.value, column) if column else span.output)
        }
        outermost = [span for span in said.values() if said.keys().isdisjoint(_above(span, spans))]
        for span in outermost:
            place, row = span.entry
            yield Entry(place, {**row, "id": span.id, "retrieved_contexts": list(found.values())})
        if not outermost:
            yield Entry(table.source, {"id": trace, "error": "the trace has no answer"})


def _span(entry: Entry) -> _Span:
    cells: dict[str, Any] = {}
    for path, cell in fields(entry.value if isinstance(entry.value, Mapping) else {}):
        cells.setdefault(leaf(path), None if is_empty(cell) else cell)
    parts = (next((cells[x] for x in names if x in cells), None) for names in _NAMES.values())
    return _Span(entry, *parts)


def _retrieves(span: _Span, spans: dict[str, _Span]) -> bool:
    """A span of no special kind is told by its name, unless it only wraps others."""
    if (kind := str(span.kind).lower()) == "span" and "retriev" in str(span.name).lower():
        return all(other.parent != span.id for other in spans.values())
    return kind in ("retriever", "tool")


def _above(span: _Span, spans: dict[str, _Span]) -> Iterator[str]:
    for _ in spans:  # Bounded, as a damaged export may hold a loop.
        if (parent := str(span.parent)) not in spans:
            return
        yield parent
        span = spans[parent]
