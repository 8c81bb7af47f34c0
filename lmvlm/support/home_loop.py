"""Keep an async resource open on one event loop, and use it from any thread or loop."""

import asyncio
import atexit
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, AsyncExitStack, ExitStack
from typing import Any, TypeVar

from anyio.from_thread import start_blocking_portal

from lmvlm.errors import InputError
from lmvlm.support.blocking import running_loop

T = TypeVar("T")


class HomeLoop:
    """Runs work on the loop that awaited `aopen`, or else on a thread started at first use."""

    def __init__(self, resource: Callable[[], AbstractAsyncContextManager[object]]) -> None:
        self._resource, self._opening = resource, threading.RLock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread, self._open = ExitStack(), AsyncExitStack()
        self._tasks: set[asyncio.Task[Any]] = set()

    async def aopen(self) -> None:
        if not self._loop:
            await self._open.enter_async_context(self._resource())
            self._loop = asyncio.get_running_loop()

    async def aclose(self) -> None:
        if self._loop is not running_loop():
            await asyncio.to_thread(self.close)
            return
        self._loop = None
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._open.aclose()

    def open(self) -> asyncio.AbstractEventLoop:
        with self._opening:
            if not self._loop:
                with ExitStack() as thread:
                    portal = thread.enter_context(start_blocking_portal())
                    portal.call(self.aopen)
                    thread.callback(portal.call, self.aclose)
                    thread.callback(atexit.unregister, atexit.register(self.close))
                    self._thread = thread.pop_all()
            assert self._loop
            return self._loop

    def close(self) -> None:
        with self._opening:
            self._thread.close()

    async def arun(self, work: Callable[[], Awaitable[T]]) -> T:
        return await asyncio.wrap_future(self._submit(work))

    def run(self, work: Callable[[], Awaitable[T]]) -> T:
        if self._loop and self._loop is running_loop():
            raise InputError("inside `async with`, await the async form, such as acheck_claim")
        future = self._submit(work)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C.

    def _submit(self, work: Callable[[], Awaitable[T]]) -> Future[T]:
        async def tracked() -> T:
            task = asyncio.current_task()
            assert task
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            return await work()

        return asyncio.run_coroutine_threadsafe(tracked(), self.open())
