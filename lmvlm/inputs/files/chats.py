"""Chat logs, as OpenAI, Anthropic and ShareGPT write them, to the assistant's answers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from lmvlm.inputs.files.nested import unpacked

ROLES = {
    **dict.fromkeys(["user", "human"], "user"),
    **dict.fromkeys(["assistant", "gpt", "chatgpt", "bard", "bing", "model", "ai", "bot"], "bot"),
    **dict.fromkeys(["tool", "function", "observation", "ipython"], "tool"),
    **dict.fromkeys(["tool_response", "function_response", "function_call_output"], "tool"),
    **dict.fromkeys(["system", "developer", "reasoning", "function_call", "tool_call"], "other"),
}
_ROLE = ("role", "from", "type")
_CONTENT = ("content", "value", "text", "parts", "output", "refusal", "body", "choices", "message")
_REASONING = ("thinking", "reasoning", "reasoning_text", "redacted_thinking")


class AssistantTurn(NamedTuple):
    """What the assistant said in one turn of a chat."""

    text: str
    question: str = ""
    tool_results: Sequence[Any] = ()
    """All that the chat has had so far, as a reply may lean on an earlier one."""
    instructions: str = ""
    """The system messages so far."""


def is_message(value: object) -> bool:
    return isinstance(value, Mapping) and _role(value) in ROLES and any(map(value.get, _CONTENT))


def is_chat(cell: object) -> bool:
    return isinstance(messages := unpacked(cell), list) and any(map(is_message, messages))


def replies(chat: object, last: str = "") -> list[AssistantTurn]:
    """Each turn of the assistant, with what the user had asked; one empty reply if there is none.

    A log of requests keeps the `last` reply outside the messages.
    """
    messages = unpacked(chat) or []
    if not isinstance(messages, list) or not all(isinstance(each, Mapping) for each in messages):
        raise ValueError("a chat must be a list of objects with a role and content")
    turns = [turn for message in messages for turn in _turns(message)]
    if last and not (turns and turns[-1][0] == "bot"):
        turns.append(("bot", last))
    found: list[AssistantTurn] = []
    question, answered, results, system = "", True, [], []
    for role, text in turns:
        if role == "user":
            question, answered = text if answered else f"{question}\n{text}", False
        elif role == "tool":
            results.append(text)
        elif role == "system":
            system.append(text)
        elif role == "bot":
            found.append(AssistantTurn(text, question, tuple(results), "\n\n".join(system)))
            answered = True
    return found or [AssistantTurn("", question)]


def text_of(content: Any) -> str:
    """The words of a message or of its parts, without reasoning, images or calls of tools."""
    if isinstance(content, list):
        return "\n\n".join(filter(None, map(text_of, content)))
    if not isinstance(content, Mapping):
        return "" if content is None else str(content).strip()
    if content.get("type") in (*_REASONING, "tool_result") or content.get("thought") is True:
        return ""
    return text_of(_content(content))


def _role(message: Mapping[str, Any]) -> str:
    return str(next(filter(None, map(message.get, _ROLE)), None)).strip().casefold()


def _content(message: Mapping[str, Any]) -> Any:
    return next((part for part in map(message.get, _CONTENT) if part not in (None, "")), None)


def _turns(message: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    if (role := ROLES.get(_role(message))) is None:
        raise ValueError(f"a message has the role {_role(message)!r:.40}; use user or assistant")
    content = _content(message)
    parts = content if isinstance(content, list) else []
    kinds = [part.get("type") if isinstance(part, Mapping) else None for part in parts]
    for part, kind in zip(parts, kinds, strict=True):
        if kind == "tool_result":
            yield "tool", part.get("content")
    calls = message.get("tool_calls") or message.get("function_call") or "tool_use" in kinds
    if role == "tool":
        yield role, content
    elif (text := text_of(content)) or (role == "bot" and not calls):
        yield "system" if _role(message) in ("system", "developer") else role, text
