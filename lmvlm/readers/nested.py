"""Cells that hold more than text: lists and objects, whether stored as such or written out."""

import ast
import io
import json
import re
import tokenize
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from lmvlm.readers.limits import check_size


def unpacked(cell: Any) -> Any:
    """The list or object that JSON, Python or NumPy wrote into a cell; or else the cell."""
    if isinstance(cell, str) and cell.lstrip().startswith(("[", "{")):
        for parse in (json.loads, _literal):
            with suppress(ValueError, SyntaxError, RecursionError, TypeError, MemoryError):
                if isinstance(value := parse(cell.strip()), list | dict):
                    check_size(value, "a list inside a cell")
                    return value
    return cell


def _literal(text: str) -> Any:
    """NumPy writes ['a' 'b'], which Python would take for ['ab'], so the commas are put back."""
    source, closed = [], False
    with suppress(tokenize.TokenError), warnings.catch_warnings(action="ignore"):
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if word := token.string.strip():
                is_text = token.type == tokenize.STRING
                source.append(f",{word}" if closed and (is_text or word == "{") else word)
                closed = is_text or word == "}"
        return ast.literal_eval(" ".join(source))
    return None


def field(row: Any, path: str) -> Any:
    """The value at a path such as `output.text` or `choices[0].message`, or None."""
    for step in re.findall(r"[^.\[\]]+", path):
        row = unpacked(row)
        if isinstance(row, Mapping):
            row = row.get(step)
        elif isinstance(row, list | tuple) and re.fullmatch(r"-?\d+", step):
            row = row[int(step)] if -len(row) <= int(step) < len(row) else None
        else:
            return None
    return row


def fields(row: Mapping[Any, Any], above: str = "") -> Iterator[tuple[str, Any]]:
    """The path and value of every field, at any depth of objects."""
    for name, cell in row.items():
        yield f"{above}{name}", cell
        if isinstance(cell, Mapping):
            yield from fields(cell, f"{above}{name}.")


def leaves(cell: Any) -> Iterator[Any]:
    """The values in a cell, at any depth of lists and objects."""
    if isinstance(cell, Mapping | list | tuple):
        for part in cell.values() if isinstance(cell, Mapping) else cell:
            yield from leaves(part)
    else:
        yield cell
