"""Cells that hold more than text: lists and objects, whether stored as such or written out."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from lmvlm.inputs.files.limits import check_size

_EMPTY = {"", "-", "--", "–", "—", "nan", "na", "n/a", "#n/a", "null", "none", "nil", "undefined"}
_ITEM_END = re.compile(
    r"""('(?:[^'\\]|\\.)*+'? | "(?:[^"\\]|\\.)*+"? | [})]) (\s+(?=['"{]|Document))?""", re.VERBOSE
)
"""A string or a closing bracket, and any gap between it and the next item."""


def is_empty(cell: object) -> bool:
    """Tell whether a cell is blank, or holds one of the usual spellings of "nothing"."""
    if isinstance(cell, list | Mapping):
        return not cell
    return str(cell).strip(" \t\n[]{}()<>'\".,").casefold() in _EMPTY


def unpacked(cell: Any) -> Any:
    """Decode a list or object that JSON, Python or NumPy wrote into a cell. Other cells stay."""
    if isinstance(cell, str) and cell.lstrip().startswith(("[", "{", "Document(")):
        for parse in (json.loads, _literal):
            with suppress(ValueError, SyntaxError, RecursionError, TypeError, MemoryError):
                if isinstance(value := parse(cell.strip()), list | dict):
                    check_size(value, "a list inside a cell")
                    return value
    return cell


def _literal(text: str) -> Any:
    """Read a Python literal. NumPy's ['a' 'b'] gets its commas back, or it would mean ['ab']."""
    source = _ITEM_END.sub(lambda end: end[1] if end[2] is None else f"{end[1]},", text)
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source, mode="eval")
    return ast.literal_eval(_Calls().visit(tree) if "page_content=" in text else tree)


class _Calls(ast.NodeTransformer):
    """Reads `Document(page_content=...)` as an object, and any other call as its own text."""

    def visit_Call(self, node: ast.Call) -> ast.expr:
        if node.args:
            return ast.Constant(ast.unparse(node))
        names: list[ast.expr | None] = [ast.Constant(each.arg) for each in node.keywords]
        return ast.Dict(names, [self.visit(each.value) for each in node.keywords])

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(node.id)  # Such as nan.


def field(row: Any, path: str) -> Any:
    """Give the value at a path such as `output.text` or `choices[0].message`, or None."""
    if isinstance(row, Mapping) and path in row:
        return row[path]
    name = ""
    for step in re.findall(r"[^.\[\]]+", path):
        row, name = unpacked(row), f"{name}.{step}" if name else step
        if isinstance(row, list | tuple) and re.fullmatch(r"-?\d+", name):
            row, name = row[int(step)] if -len(row) <= int(step) < len(row) else None, ""
        elif isinstance(row, Mapping) and name in row:  # A name may have dots of its own.
            row, name = row[name], ""
    return None if name else row


def fields(row: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    """Give the path and value of every field, at any depth of objects, the outermost first."""
    queue = [("", row)]
    for above, each in queue:
        for name, cell in each.items():
            value = unpacked(cell) if isinstance(cell, str) and cell.startswith("{") else cell
            yield f"{above}{name}", value
            if isinstance(value, Mapping):
                queue.append((f"{above}{name}.", value))
