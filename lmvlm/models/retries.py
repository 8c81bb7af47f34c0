"""Retries with backoff, shared by all the calls to one model."""

import asyncio
import math
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import TypeVar

from lmvlm.errors import CallFailed, RunStopped
from lmvlm.models.faults import Crowded, Throttled, TooLong, Transient, Unreachable

T = TypeVar("T")

FIRST_DELAY = 0.5
LONGEST_DELAY = 30.0
TRUSTED = 3
"""Retries of a call after no more than the pause that the server asked for."""
FAILURES_IN_A_ROW = 16
"""So many calls given up, with no success between them, mean that the server is at fault."""

on_fault = ContextVar[Callable[[Transient], None]]("on_fault", default=lambda _: None)
"""Is told of each fault of this task's calls, for whoever wants to say why they take so long."""


class Retrier:
    """Sends a call again after a passing fault.

    A 429 or a crowded context pauses every call and halves the number in flight. Successes raise
    it again.
    """

    def __init__(self) -> None:
        self._allowed = math.inf
        self._in_flight = self._given_up = 0
        self._paused_until = 0.0
        self._room = asyncio.Event()

    async def run(self, attempt: Callable[[], Awaitable[T]]) -> T:
        faults: Counter[type[Transient]] = Counter()
        while True:
            try:
                return await self._in_turn(attempt, faults.total())
            except Transient as fault:
                on_fault.get()(fault)
                faults[type(fault)] += 1
                if faults[type(fault)] >= fault.attempts:
                    raise self._give_up(fault, faults.total()) from fault
                if not isinstance(fault, Throttled):
                    await asyncio.sleep(_delay(fault, faults.total() - 1))

    def _give_up(self, fault: Transient, tries: int) -> CallFailed:
        self._given_up += 1
        cause = f"{fault}; tried {tries} times" if tries > 1 else str(fault)
        if self._given_up >= FAILURES_IN_A_ROW:
            return RunStopped(f"{self._given_up} calls in a row failed, the last with {cause}")
        return RunStopped(cause) if type(fault) in (Throttled, Unreachable) else CallFailed(cause)

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]], retries: int) -> T:
        await self._wait_for_room()
        self._in_flight += 1
        alone = self._allowed < 2
        try:
            result = await attempt()
        except Throttled as fault:
            if alone and isinstance(fault, Crowded):
                raise TooLong(str(fault)) from None
            now = time.monotonic()
            if now >= self._paused_until:  # One burst of 429s halves the limit once.
                self._allowed = max(1, min(self._allowed, self._in_flight) / 2)
            self._paused_until = max(self._paused_until, now + _delay(fault, retries))
            raise
        else:
            self._given_up = 0
            self._allowed += max(0.25 / self._allowed, 0.05)
            return result
        finally:
            self._in_flight -= 1
            self._room.set()

    async def _wait_for_room(self) -> None:
        while True:
            if (pause := self._paused_until - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            elif self._in_flight + 1 > self._allowed:
                self._room.clear()
                await self._room.wait()
            else:
                return


def _delay(fault: Transient, retries: int) -> float:
    """The server's own pause, and a longer one once that has failed a few times."""
    if fault.wait and fault.wait > 0:
        return max(fault.wait, _backoff(retries - TRUSTED)) if retries >= TRUSTED else fault.wait
    return _backoff(retries)


def _backoff(retries: int) -> float:
    return min(LONGEST_DELAY, FIRST_DELAY * 2.0**retries) * random.uniform(0.5, 1)
