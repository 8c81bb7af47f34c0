"""What was said in a proxied call."""

from lmvlm.polygraph.formats import Format, Message, parsed, storable
from lmvlm.polygraph.records import Exchange, digest, new_id
from lmvlm.polygraph.store import History
from lmvlm.support.reasoning import thoughts_in, without_thoughts

LONGEST_QUESTION = 32_000
MOST_BYTES = 64 << 20
"""Of a reply. What follows is passed on unheard."""

LONGEST_CONTEXT = 200_000
"""Characters of the latest tool results, which are the evidence for a reply."""


class Listener:
    """Collects the text of a reply, streamed or whole."""

    def __init__(self, request: bytes, form: Format) -> None:
        self.id = new_id()
        self._request, self._unread, self._size = request, bytearray(), 0
        self._format, self._reply = form, Message()

    def hear(self, chunk: bytes, streamed: bool) -> None:
        self._size += len(chunk)
        if self._size > MOST_BYTES:
            return
        self._unread += chunk
        if streamed and b"\n" in chunk:
            *lines, self._unread = self._unread.split(b"\n")
            for line in lines:
                self._read(line)

    def exchange(self) -> tuple[Exchange, History] | None:
        """The exchange, with what its request says came before. None if the model said nothing."""
        self._read(self._unread)
        reply, text = self._reply, self._reply.text
        if not (text or reply.tools):
            return None
        request, question, results = parsed(self._request), "", []
        history = History(response_id=storable(request.get("previous_response_id") or ""))
        for message in self._format.messages(request):
            if message.role == "user":
                question = message.text[-LONGEST_QUESTION:]
            elif message.role == "tool":
                results.append(message.text)
            elif message.role == "assistant":
                history.digests.append(digest(question, without_thoughts(message.text)))
                history.call_ids = message.call_ids
        exchange = Exchange(
            id=self.id,
            source="chat",
            model=storable(request.get("model") or ""),
            question=question,
            answer=without_thoughts(text),
            reasoning="\n\n".join(thoughts_in(text)),
            context="\n\n".join(results)[-LONGEST_CONTEXT:].strip() or None,
            tools=reply.tools,
            call_ids=reply.call_ids,
            response_id=reply.response_id,
            cut_off=not reply.finished,
        )
        return exchange, history

    def _read(self, line: bytearray) -> None:
        self._format.read(parsed(line.removeprefix(b"data:")), self._reply)
