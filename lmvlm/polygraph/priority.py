"""How examinations keep out of the way of chats."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from lmvlm.models.chat import ChatModel, Reply, Request

T = TypeVar("T")

PACE = 0.01
"""Seconds between calls. Each takes a few ms of the event loop, which a burst would fill."""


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
class AfterChats:
    """A model whose calls wait until no chat is using it."""

    model: ChatModel
    priority: ChatPriority

    @property
    def name(self) -> str:
        return self.model.name

    async def complete(self, request: Request) -> Reply:
        return await self.priority.when_free(lambda: self.model.complete(request))


@dataclass
class Paced:
    """A model whose calls begin at least `PACE` after those of any other with the same lock."""

    model: ChatModel
    lock: asyncio.Lock

    @property
    def name(self) -> str:
        return self.model.name

    async def complete(self, request: Request) -> Reply:
        async with self.lock:
            await asyncio.sleep(PACE)
        return await self.model.complete(request)
