"""What was said in a proxied call. The bytes are others', so any shape is put up with."""

import json
from typing import Any

from lmvlm.models.completion import is_whole
from lmvlm.polygraph.records import Exchange, new_id
from lmvlm.support.reasoning import without_thoughts

LONGEST_QUESTION = 32_000
MOST_BYTES = 64 << 20
"""Of a reply. What follows is passed on unheard."""


class Listener:
    """Collects the text of a completion's first choice, streamed or whole."""

    def __init__(self, request: bytes) -> None:
        self.id = new_id()
        self._request, self._unread, self._size = request, bytearray(), 0
        self._pieces: list[str] = []
        self._tools: list[str] = []
        self._finish: object = None

    def hear(self, chunk: bytes, streamed: bool) -> None:
        self._size += len(chunk)
        if self._size > MOST_BYTES:
            return
        self._unread += chunk
        if streamed and b"\n" in chunk:
            *lines, self._unread = self._unread.split(b"\n")
            for line in lines:
                self._read(line)

    def exchange(self) -> tuple[Exchange, tuple[str, str] | None] | None:
        """The exchange, with the question and answer before it. None if the model said nothing."""
        self._read(self._unread)
        answer = without_thoughts(_whole("".join(self._pieces)))
        if not (answer or self._tools):
            return None
        request, question, previous = _parsed(self._request), "", None
        for message in _objects(request.get("messages")):
            if message.get("role") == "user":
                question = _whole(_text(message)).strip()[-LONGEST_QUESTION:]
            elif message.get("role") == "assistant":
                previous = question, without_thoughts(_whole(_text(message)))
        exchange = Exchange(
            id=self.id,
            source="chat",
            model=_whole(str(request.get("model") or "")),
            question=question,
            answer=answer,
            tools=self._tools,
            cut_off=not (is_whole(self._finish) or self._finish in ("tool_calls", "function_call")),
        )
        return exchange, previous

    def _read(self, line: bytearray) -> None:
        for choice in _objects(_parsed(line.removeprefix(b"data:")).get("choices")):
            if choice.get("index"):
                continue
            self._finish = choice.get("finish_reason") or self._finish
            for message in _objects([choice.get("delta") or choice.get("message")]):
                self._pieces.append(_text(message))
                calls = [call.get("function") for call in _objects(message.get("tool_calls"))]
                names = (function.get("name") for function in _objects(calls))
                self._tools += [_whole(str(name)) for name in names if name]


def _parsed(body: bytes | bytearray) -> dict[str, Any]:
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return document if isinstance(document, dict) else {}


def _objects(items: object) -> list[dict[str, Any]]:
    return [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []


def _text(message: dict[str, Any]) -> str:
    if isinstance(content := message.get("content"), str):
        return content
    return "\n".join(str(p.get("text", "")) for p in _objects(content) if p.get("type") == "text")


def _whole(text: str) -> str:
    """Join the halves of an emoji that a stream has parted, as a lone half cannot be stored."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
