"""One call whose reply must be read, with a second chance."""

from collections.abc import Callable
from typing import TypeVar

from lmvlm.errors import LmvlmError
from lmvlm.models.chat import ChatModel, Message, Reply, Request

T = TypeVar("T")


class Unreadable(LmvlmError):
    """The model answered, but not what was asked. Unlike a failed call, that is final."""


async def ask_until_read(
    model: ChatModel, request: Request, read: Callable[[Reply], T | None], again: list[Message]
) -> T:
    reply = await model.complete(request)
    if (value := read(reply)) is None:
        messages = [*request.messages, {"role": "assistant", "content": reply.text}, *again]
        reply = await model.complete(request.model_copy(update={"messages": messages}))
        if (value := read(reply)) is None:
            raise Unreadable(
                f"the reply could not be read, even when asked again: {reply.text:.200}"
            )
    return value
