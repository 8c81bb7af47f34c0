"""The one queue of exchanges to examine. It is bounded, and says what it skipped."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from lmvlm.checker import Checker
from lmvlm.errors import InputError
from lmvlm.polygraph.examining import examine_exchange
from lmvlm.polygraph.models import ExchangeModels
from lmvlm.polygraph.records import Exchange
from lmvlm.polygraph.store import Store

logger = logging.getLogger(__name__)

HOSTED_WORKERS = 4
"""Exchanges examined at once. The embedded model is slow, so it takes them one by one."""


@dataclass
class _Entry:
    exchange: Exchange
    key: str | None = field(repr=False)
    over: asyncio.Event


class ExchangeQueue:
    def __init__(self, models: ExchangeModels, checker: Checker, store: Store, size: int) -> None:
        self._models, self._store, self._method_name = models, store, checker.options.method
        self._method = checker.entry.build(checker.prompts, checker.options)
        self._queue: asyncio.Queue[_Entry] = asyncio.Queue()
        self._size, self._workers = size, 1 if models.embedded else HOSTED_WORKERS
        self._open: dict[str, _Entry] = {}
        self.skipped = 0

    @property
    def pending(self) -> int:
        return len(self._open)

    def add(self, exchange: Exchange, key: str | None) -> asyncio.Event:
        """Queue an exchange. The event is set once it is done or skipped, or the server stops."""
        entry = _Entry(exchange, key, asyncio.Event())
        exchange.examiner = self._models.name("examiner", exchange.model)
        exchange.examinee = self._models.name("examinee", exchange.model)
        exchange.method, exchange.status = self._method_name, "waiting"
        if not exchange.answer:
            exchange.status = "done"
        elif stopped := self._models.pool.budget.refusal:
            self._skip(exchange, f"Examinations have stopped: {stopped}.")
        elif self.pending >= self._size:
            self._skip(exchange, f"The queue was full (--queue {self._size}).")
        self._store.save(exchange)
        if exchange.status == "waiting":
            self._open[exchange.id] = entry
            self._queue.put_nowait(entry)
        else:
            entry.over.set()
        return entry.over

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        for exchange in self._store.unfinished():
            if exchange.examinee == self._models.name("examinee", exchange.model):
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
            for entry in self._open.values():
                entry.over.set()

    async def _work(self) -> None:
        while True:
            entry = await self._queue.get()
            try:
                await self._examine(entry.exchange, entry.key)
            except InputError as error:
                self._skip(entry.exchange, f"{error}.")
            except Exception as error:  # One odd reply must not cost the server a worker.
                self._skip(entry.exchange, f"The examination broke: {error!r}.")
            self._store.save(entry.exchange)
            self._open.pop(entry.exchange.id).over.set()

    async def _examine(self, exchange: Exchange, key: str | None) -> None:
        exchange.status = "examining"
        self._store.save(exchange)
        async with self._models.checker(exchange.model, key) as checker:
            changed = partial(self._store.save, exchange)
            await examine_exchange(checker, self._method, exchange, changed)
        exchange.status = "done"

    def _skip(self, exchange: Exchange, why: str) -> None:
        self.skipped += 1
        logger.warning("skipped exchange %s. %s", exchange.id, why)
        exchange.status, exchange.skipped = "skipped", [why]
        exchange.claims = [
            each if each.verdict or each.error else each.model_copy(update={"error": why})
            for each in exchange.claims
        ]
