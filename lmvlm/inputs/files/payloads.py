"""Find the words in a logged request or response, whether it is an object or JSON in a string."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from lmvlm.inputs.files.chats import AssistantTurn, is_chat, replies, text_of
from lmvlm.inputs.files.columns import ANSWERS, CHATS, key, leaf
from lmvlm.inputs.files.limits import LONGEST_ROW
from lmvlm.inputs.files.nested import fields, is_empty, unpacked
from lmvlm.inputs.files.tables import cell_text

_ANSWERS = [*ANSWERS, "result", "outputtext", *CHATS]
_QUESTIONS = ["question", "query", "userinput", "input", "prompt", *CHATS, "kwargs", "args"]
_REPLY = {"role", "choices", "toolcalls", "error"}
"""An object with one of these is a model's reply, even if it has no words."""


def answered(cell: Any) -> AssistantTurn:
    """Read an answer: text, a message, a whole response, or an object that holds one of them."""
    value = _inside(cell, _ANSWERS)
    if is_chat(value):
        return replies(value)[-1]
    if isinstance(value, Mapping):
        if (text := text_of(value)) or any(leaf(path) in _REPLY for path, _ in fields(value)):
            return AssistantTurn(text)
    # A message's parts, and not a list of several answers.
    elif isinstance(value, list) and all(isinstance(x, Mapping) and "type" in x for x in value):
        return AssistantTurn(text_of(value))
    return AssistantTurn(_text(value, cell, "claim"))


def asked(cell: Any) -> AssistantTurn:
    """Read a question. If it is a chat, its tools' results and system messages come with it."""
    value = _inside(cell, _QUESTIONS)
    if is_chat(value):
        return replies(value, last="...")[-1]
    return AssistantTurn("", _text(value, cell, "question"))


def is_question(cell: Any) -> bool:
    with suppress(ValueError):
        return bool(asked(cell).question)
    return False


def failure(row: Mapping[str, Any]) -> str | None:
    """Give the message of the error that a logged request ended in, if there is one."""
    errors = (cell for path, cell in fields(row) if leaf(path) == "error" and cell)
    return next((text_of(error) or str(error) for error in errors if not is_empty(error)), None)


def _inside(cell: Any, names: Sequence[str]) -> Any:
    """Decode a cell, and follow the usual names into it."""
    if isinstance(cell, str) and cell.startswith('"'):
        with suppress(ValueError):
            cell = json.loads(cell)
    if isinstance(value := unpacked(cell), Mapping):
        named = {key(str(name)): part for name, part in value.items() if part not in ({}, None)}
        if name := next((name for name in names if name in named), None):
            inner = named[name]
            return _inside(
                inner[0] if name == "args" and isinstance(inner, list) and inner else inner, names
            )
    return value


def _text(value: Any, cell: Any, kind: str) -> str:
    """JSON of another shape stays the text that it was."""
    return cell_text(cell if isinstance(value, Mapping | list) else value, kind, LONGEST_ROW)
