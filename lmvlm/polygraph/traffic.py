"""How examinations keep out of the way of chats, and what holds them up just now."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from lmvlm.models.calls import Wrapper
from lmvlm.models.chat import Reply, Request
from lmvlm.models.retries import on_fault

T = TypeVar("T")

PACE = 0.01
"""Seconds between calls. Each takes a few ms of the event loop, which a burst would fill."""

logger = logging.getLogger(__name__)

SLOW = 15.0
"""Seconds without a reply, after which a call is said to be slow."""
REMINDER = 60.0
"""Seconds between the terminal's lines."""


class ChatPriority:
    """The embedded model serves a chat or examinations, and the chat comes first."""

    def __init__(self) -> None:
        self._chats = 0
        self._free = asyncio.Event()
        self._free.set()
        self._calls: set[asyncio.Timeout] = set()

    @contextmanager
    def chatting(self) -> Iterator[None]:
        self._chats += 1
        self._free.clear()
        while self._calls:
            self._calls.pop().reschedule(0)
        try:
            yield
        finally:
            self._chats -= 1
            if not self._chats:
                self._free.set()

    async def when_free(self, call: Callable[[], Awaitable[T]]) -> T:
        """Make a call while no chat is on. If one interrupts, it is sent again, at no cost."""
        while True:
            while self._chats:
                await self._free.wait()
            try:
                async with asyncio.timeout(None) as interruption:
                    self._calls.add(interruption)
                    return await call()
            except TimeoutError:
                if not interruption.expired():
                    raise
            finally:
                self._calls.discard(interruption)


@dataclass
class AfterChats(Wrapper):
    """A model whose calls wait until no chat is using it."""

    priority: ChatPriority

    async def complete(self, request: Request) -> Reply:
        return await self.priority.when_free(lambda: self.model.complete(request))


@dataclass
class Paced(Wrapper):
    """A model whose calls begin at least `PACE` after those of any other with the same lock."""

    lock: asyncio.Lock

    async def complete(self, request: Request) -> Reply:
        async with self.lock:
            await asyncio.sleep(PACE)
        return await self.model.complete(request)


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
class Watched(Wrapper):
    """A model whose open calls are known to `delays`."""

    delays: Delays

    async def complete(self, request: Request) -> Reply:
        self.delays.calls.append(call := _Call(self.name))
        listening = on_fault.set(lambda fault: setattr(call, "fault", fault))
        try:
            return await self.model.complete(request)
        finally:
            on_fault.reset(listening)
            self.delays.calls.remove(call)
