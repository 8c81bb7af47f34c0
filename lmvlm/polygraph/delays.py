"""What holds up examinations just now: a call that is being sent again, or one that hangs."""

import asyncio
import logging
import time
from dataclasses import dataclass, field

from lmvlm.models.chat import ChatModel, Reply, Request
from lmvlm.models.retries import on_fault

logger = logging.getLogger(__name__)

SLOW = 15.0
"""Seconds without a reply, after which a call is said to be slow."""
REMINDER = 60.0
"""Seconds between the terminal's lines."""


@dataclass(eq=False)
class _Call:
    model: str
    began: float = field(default_factory=time.monotonic)
    fault: Exception | None = None


class Delays:
    def __init__(self) -> None:
        self.calls: list[_Call] = []
        """Those that await a reply, oldest first."""

    def describe(self) -> str | None:
        if not self.calls:
            return None
        call = next((each for each in self.calls if each.fault), self.calls[0])
        waited = time.monotonic() - call.began
        words = f"Waiting for {call.model} for {waited:.0f} s"
        if call.fault:
            return f"{words}, and trying again: {call.fault}"
        return f"{words}, with no reply yet" if waited >= SLOW else None

    async def keep_logging(self) -> None:
        while True:
            if delay := self.describe():
                logger.warning("%s", delay)
            await asyncio.sleep(REMINDER if delay else 1)


@dataclass
class Watched:
    """A model whose open calls are known to `delays`."""

    model: ChatModel
    delays: Delays

    @property
    def name(self) -> str:
        return self.model.name

    async def complete(self, request: Request) -> Reply:
        self.delays.calls.append(call := _Call(self.name))
        listening = on_fault.set(lambda fault: setattr(call, "fault", fault))
        try:
            return await self.model.complete(request)
        finally:
            on_fault.reset(listening)
            self.delays.calls.remove(call)
