"""The words in OpenAI's two formats. The bytes are others', so any shape is put up with."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from lmvlm.models.completion import is_whole

Json = dict[str, Any]


@dataclass
class Message:
    role: object = "assistant"
    pieces: list[str] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    call_ids: list[str] = field(default_factory=list)
    finished: bool = False
    """Whether the server said that the reply came to its end."""
    response_id: str = ""

    @property
    def text(self) -> str:
        return storable("".join(self.pieces)).strip()

    def add_call(self, name: object, call_id: object) -> None:
        if name:
            self.tools.append(storable(name))
        if call_id and storable(call_id) not in self.call_ids:
            self.call_ids.append(storable(call_id))


class Format(Protocol):
    def messages(self, request: Json) -> Iterator[Message]:
        """The conversation that a request holds."""

    def read(self, event: Json, reply: Message) -> None:
        """Add a stream's event, or a whole response, to the reply."""


class ChatCompletions:
    def messages(self, request: Json) -> Iterator[Message]:
        for given in _objects(request.get("messages")):
            self._add(given, message := Message(given.get("role")))
            yield message

    def read(self, event: Json, reply: Message) -> None:
        for choice in _objects(event.get("choices")):
            if choice.get("index"):
                continue
            if finish := choice.get("finish_reason"):
                reply.finished = is_whole(finish) or finish in ("tool_calls", "function_call")
            self._add(_object(choice.get("delta") or choice.get("message")), reply)

    def _add(self, given: Json, message: Message) -> None:
        message.pieces.append(_text(given))
        for call in _objects(given.get("tool_calls")):
            message.add_call(_object(call.get("function")).get("name"), call.get("id"))


class Responses:
    def messages(self, request: Json) -> Iterator[Message]:
        if isinstance(given := request.get("input"), str):
            yield Message("user", [given])
        reply = Message()  # It comes back as several items.
        for item in _objects(given):
            role = "tool" if str(item.get("type")).endswith("_output") else item.get("role")
            if role in (None, "assistant"):
                self._add(item, reply)
                continue
            if reply.pieces or reply.tools:
                yield reply
                reply = Message()
            yield Message(role, [_text(item)])

    def read(self, event: Json, reply: Message) -> None:
        response = _object(event.get("response")) or event
        if "output" in response:
            reply.response_id = storable(response.get("id") or "")
            reply.finished = response.get("status") == "completed"
        if output := _objects(response.get("output")):  # The last event repeats all the others.
            reply.pieces, reply.tools = [], []
            for item in output:
                self._add(item, reply)
        match event:
            case {"type": "response.output_text.delta", "delta": str(delta)}:
                reply.pieces.append(delta)
            case {"type": "response.output_item.added", "item": dict(item)}:
                self._add({**item, "content": ""}, reply)

    def _add(self, item: Json, reply: Message) -> None:
        if (kind := str(item.get("type", "message"))) == "message":
            reply.pieces += ["\n\n", _text(item)]
        elif kind.endswith("_call"):
            reply.add_call(item.get("name") or kind.removesuffix("_call"), item.get("call_id"))


def parsed(body: bytes | bytearray) -> Json:
    try:
        return _object(json.loads(body))
    except (ValueError, RecursionError):
        return {}


def storable(value: object) -> str:
    """Join the halves of an emoji that a stream has parted, as a lone half cannot be stored."""
    return str(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _object(item: object) -> Json:
    return item if isinstance(item, dict) else {}


def _objects(items: object) -> list[Json]:
    return [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []


def _text(message: Json) -> str:
    if isinstance(content := message.get("content", message.get("output")), str):
        return content
    kinds = ("text", "input_text", "output_text")
    return "\n".join(str(p.get("text", "")) for p in _objects(content) if p.get("type") in kinds)
