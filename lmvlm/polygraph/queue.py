"""The one queue of exchanges to examine. It is bounded, and says what it skipped."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from lmvlm.errors import InputError
from lmvlm.polygraph.examining import Inquiry
from lmvlm.polygraph.models import ExchangeModels
from lmvlm.polygraph.records import Exchange
from lmvlm.polygraph.store import Store

logger = logging.getLogger(__name__)

HOSTED_WORKERS = 4
"""Exchanges examined at once. The embedded model is slow, so it takes them one by one."""


@dataclass
class _Case:
    exchange: Exchange
    key: str | None = field(repr=False)
    over: asyncio.Event


class ExchangeQueue:
    def __init__(self, panel: ExchangeModels, inquiry: Inquiry, store: Store, size: int) -> None:
        self._panel, self._inquiry, self._store = panel, inquiry, store
        self._queue: asyncio.Queue[_Case] = asyncio.Queue()
        self._size, self._workers = size, 1 if panel.embedded else HOSTED_WORKERS
        self._open: dict[str, _Case] = {}
        self.skipped = 0

    @property
    def pending(self) -> int:
        return len(self._open)

    def add(self, exchange: Exchange, key: str | None) -> asyncio.Event:
        """The event is set once the exchange is done or skipped, or the server stops."""
        case = _Case(exchange, key, asyncio.Event())
        exchange.examiner = self._panel.name("examiner", exchange.model)
        exchange.examinee = self._panel.name("examinee", exchange.model)
        exchange.method, exchange.status = self._inquiry.name, "waiting"
        if not exchange.answer:
            exchange.status = "done"
        elif stopped := self._panel.gate.stopped:
            self._skip(exchange, f"Examinations have stopped: {stopped}.")
        elif self.pending >= self._size:
            self._skip(exchange, f"The queue was full (--queue {self._size}).")
        self._store.save(exchange)
        if exchange.status == "waiting":
            self._open[exchange.id] = case
            self._queue.put_nowait(case)
        else:
            case.over.set()
        return case.over

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        for exchange in self._store.unfinished():
            if exchange.examinee == self._panel.name("examinee", exchange.model):
                self.add(exchange, None)
            else:
                self._skip(exchange, "The server was restarted with another model.")
                self._store.save(exchange)
        workers = [asyncio.create_task(self._work()) for _ in range(self._workers)]
        try:
            yield
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)
            for case in self._open.values():
                case.over.set()

    async def _work(self) -> None:
        while True:
            case = await self._queue.get()
            try:
                await self._examine(case.exchange, case.key)
            except InputError as error:
                self._skip(case.exchange, f"{error}.")
            except Exception as error:  # One odd reply must not cost the server a worker.
                self._skip(case.exchange, f"The examination broke: {error!r}.")
            self._store.save(case.exchange)
            self._open.pop(case.exchange.id).over.set()

    async def _examine(self, exchange: Exchange, key: str | None) -> None:
        exchange.status = "examining"
        self._store.save(exchange)
        async with self._panel.sitting(exchange.model, key) as models:
            at_once = self._panel.concurrency
            await self._inquiry.hold(exchange, models, at_once, lambda: self._store.save(exchange))
        exchange.status = "done"

    def _skip(self, exchange: Exchange, why: str) -> None:
        self.skipped += 1
        logger.warning("skipped exchange %s. %s", exchange.id, why)
        exchange.status, exchange.skipped = "skipped", [why]
        exchange.claims = [
            each if each.verdict or each.error else each.model_copy(update={"error": why})
            for each in exchange.claims
        ]
