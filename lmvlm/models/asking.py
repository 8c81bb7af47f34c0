"""A reply that must be read, and a second chance if it cannot be."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from lmvlm.errors import LmvlmError
from lmvlm.models.chat import ChatModel, Message, Reply, Request

T = TypeVar("T")


class Unreadable(LmvlmError):
    """The model answered, but not what was asked. Unlike a failed call, that is final."""


def partition_json(text: str) -> tuple[str, dict[str, Any], str]:
    """What precedes a text's first JSON object, its fields, and what follows it."""
    try:
        fields, end = json.JSONDecoder(strict=False).raw_decode(text, start := text.index("{"))
    except (ValueError, RecursionError):
        return text, {}, ""
    return text[:start], fields, text[end:]


def json_fields(text: str) -> dict[str, Any]:
    """The first JSON object in a text, past any prose or code fence. Empty if there is none."""
    return partition_json(text)[1]


async def ask_until_read(
    model: ChatModel, request: Request, read: Callable[[Reply], T | None], again: list[Message]
) -> T:
    """What `read` makes of the reply. If that is None, the model is asked once `again`."""
    reply = await model.complete(request)
    if (value := read(reply)) is None:
        messages = [*request.messages, {"role": "assistant", "content": reply.text}, *again]
        reply = await model.complete(request.model_copy(update={"messages": messages}))
        if (value := read(reply)) is None:
            raise Unreadable(
                f"the reply could not be read, even when asked again: {reply.text:.200}"
            )
    return value
