"""Wait for a coroutine from ordinary code, even inside a running event loop."""

import asyncio
import functools
import signal
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec, TypeVar

from anyio.from_thread import start_blocking_portal

P = ParamSpec("P")
T = TypeVar("T")


def blocking(function: Callable[P, Coroutine[Any, Any, T]]) -> Callable[P, T]:
    """Make the blocking form of an async function: `check` from `acheck`."""

    @functools.wraps(function, assigned=("__module__", "__doc__", "__annotations__"))
    def wait(*args: P.args, **kwargs: P.kwargs) -> T:
        coroutine = function(*args, **kwargs)
        if not running_loop():
            return asyncio.run(coroutine)
        with start_blocking_portal() as portal:  # A notebook's loop cannot be re-entered.
            # After Ctrl-C the portal would cancel every await, also those that clean up.
            return portal.call(asyncio.shield, coroutine)

    wait.__name__ = wait.__qualname__ = function.__name__.removeprefix("a")
    return wait


def run_until_signalled(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run a command's coroutine, which SIGTERM ends as tidily as Ctrl-C does."""

    async def main() -> T:
        task, loop = asyncio.create_task(coroutine), asyncio.get_running_loop()
        previous = signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
        try:
            return await task
        finally:
            signal.signal(signal.SIGTERM, previous)

    try:
        return asyncio.run(main())
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
