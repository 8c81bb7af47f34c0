"""The chat has the floor: on the embedded model, examinations give way to it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class Floor:
    def __init__(self) -> None:
        self._chats = 0
        self._free = asyncio.Event()
        self._free.set()
        self._calls: set[asyncio.Timeout] = set()

    @contextmanager
    def taken(self) -> Iterator[None]:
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
        """A call that a chat interrupts is dropped and sent again, which here costs nothing."""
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
