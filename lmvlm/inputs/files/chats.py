"""Find what was asked and answered in logged chats, requests and responses."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from lmvlm.inputs.files.columns import ANSWERS, CHATS, key, leaf
from lmvlm.inputs.files.nested import fields, is_empty, unpacked

ROLES = {
    **dict.fromkeys(["user", "human"], "user"),
    **dict.fromkeys(["assistant", "gpt", "chatgpt", "bard", "bing", "model", "ai", "bot"], "bot"),
    **dict.fromkeys(["tool", "function", "observation", "ipython"], "tool"),
    **dict.fromkeys(["tool_response", "function_response", "function_call_output"], "tool"),
    **dict.fromkeys(["system", "developer", "reasoning", "function_call", "tool_call"], "other"),
}
_CONTENT = ("content", "value", "text", "parts", "output", "refusal", "body", "choices", "message")
_UNSAID = ("thinking", "reasoning", "reasoning_text", "redacted_thinking", "tool_result")
_ANSWERS = [*ANSWERS, "result", "outputtext", *CHATS]
_QUESTIONS = ["question", "query", "userinput", "input", "prompt", *CHATS, "kwargs", "args"]
_REPLY = {"role", "choices", "toolcalls", "error"}
"""An object with one of these is a model's reply, even if it has no words."""


class Turn(NamedTuple):
    """One answer of the assistant, with its question and the tool and system messages so far."""

    answer: Any
    question: Any = ""
    tool_results: Sequence[Any] = ()
    instructions: str = ""


def is_message(value: object) -> bool:
    return isinstance(value, Mapping) and _role(value) in ROLES and any(map(value.get, _CONTENT))


def is_chat(cell: object) -> bool:
    return isinstance(messages := unpacked(cell), list) and any(map(is_message, messages))


def turns_of(chat: object, last: Any = "") -> list[Turn]:
    """List a chat's turns, or an empty one. A log of requests has the `last` answer apart."""
    messages = unpacked(chat) or []
    if not isinstance(messages, list) or not all(isinstance(each, Mapping) for each in messages):
        raise ValueError("a chat must be a list of objects with a role and content")
    said = [each for message in messages for each in _said(message)]
    if last and not (said and said[-1][0] == "bot"):
        said.append(("bot", last))
    turns: list[Turn] = []
    question, answered, results, system = "", True, [], []
    for role, text in said:
        if role == "user":
            question, answered = text if answered else f"{question}\n{text}", False
        elif role == "tool":
            results.append(text)
        elif role == "system":
            system.append(text)
        elif role == "bot":
            turns.append(Turn(text, question, tuple(results), "\n\n".join(system)))
            answered = True
    return turns or [Turn("", question)]


def response_in(cell: Any) -> Turn:
    """Read an answer: text, a message, a whole response, or an object that holds one of them."""
    value = _inside(cell, _ANSWERS)
    if is_chat(value):
        return turns_of(value)[-1]
    if isinstance(value, Mapping):
        is_reply = text_of(value) or any(leaf(path) in _REPLY for path, _ in fields(value))
    elif isinstance(value, list):  # A message's parts, and not a list of several answers.
        is_reply = all(isinstance(part, Mapping) and "type" in part for part in value)
    else:
        return Turn(value)
    return Turn(text_of(value) if is_reply else cell)


def request_in(cell: Any) -> Turn:
    """Read a question. If it is a chat, its tool and system messages come with it."""
    value = _inside(cell, _QUESTIONS)
    if is_chat(value):
        return turns_of(value, last="...")[-1]
    return Turn("", cell if isinstance(value, Mapping | list) else value)


def failure(row: Mapping[str, Any]) -> str | None:
    """Give the message of the error that a logged request ended in, if there is one."""
    errors = (cell for path, cell in fields(row) if leaf(path) == "error" and cell)
    return next((text_of(error) or str(error) for error in errors if not is_empty(error)), None)


def text_of(content: Any) -> str:
    """Give the words of a message or of its parts, without reasoning, images or tool calls."""
    if isinstance(content, list):
        return "\n\n".join(filter(None, map(text_of, content)))
    if not isinstance(content, Mapping):
        return "" if content is None else str(content).strip()
    unsaid = content.get("type") in _UNSAID or content.get("thought") is True
    return "" if unsaid else text_of(_content(content))


def _role(message: Mapping[str, Any]) -> str:
    return str(message.get("role") or message.get("from") or message.get("type")).strip().casefold()


def _content(message: Mapping[str, Any]) -> Any:
    return next((part for part in map(message.get, _CONTENT) if part not in (None, "")), None)


def _said(message: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Give the role and content of a message, and of each tool result inside it."""
    if (role := ROLES.get(_role(message))) is None:
        raise ValueError(f"a message has the role {_role(message)!r:.40}; use user or assistant")
    content = _content(message)
    parts = [x for x in content if isinstance(x, Mapping)] if isinstance(content, list) else []
    yield from (("tool", x.get("content")) for x in parts if x.get("type") == "tool_result")
    calls = [message.get("tool_calls"), message.get("function_call")]
    calls += [part for part in parts if part.get("type") == "tool_use"]
    if role == "tool":
        yield role, content
    elif (text := text_of(content)) or (role == "bot" and not any(calls)):
        yield "system" if _role(message) in ("system", "developer") else role, text


def _inside(cell: Any, names: Sequence[str]) -> Any:
    """Decode a cell, and follow the usual names into it."""
    if isinstance(cell, str) and cell.startswith('"'):
        with suppress(ValueError):
            cell = json.loads(cell)
    if isinstance(value := unpacked(cell), Mapping):
        named = {key(str(name)): part for name, part in value.items() if part not in ({}, None)}
        if isinstance(args := named.get("args"), list) and args:
            named["args"] = args[0]
        if name := next((name for name in names if name in named), None):
            return _inside(named[name], names)
    return value
