"""The one queue of exchanges to examine. It is bounded, and says what it skipped."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from lmvlm.engine import Engine
from lmvlm.errors import InputError
from lmvlm.models.endpoint import LentKey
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
    key: LentKey | None = None
    backlog: bool = False
    """From before a restart. It waits for all newer work, and takes none of its room."""
    over: asyncio.Event = field(default_factory=asyncio.Event)


class ExchangeQueue:
    def __init__(self, models: ExchangeModels, engine: Engine, store: Store, size: int) -> None:
        self._models, self._store, self._method_name = models, store, engine.options.method
        self._method = engine.entry.build(engine.prompts, engine.options)
        self._queue = asyncio.PriorityQueue[tuple[bool, int, _Entry]]()
        self._turns = count()
        self._size, self._workers = size, 1 if models.embedded else HOSTED_WORKERS
        self._open: dict[str, _Entry] = {}
        self.skipped = 0

    @property
    def pending(self) -> int:
        return len(self._open)

    def add(self, exchange: Exchange, key: LentKey | None) -> asyncio.Event:
        """Queue an exchange. The event is set once it is done or skipped, or the server stops."""
        entry = _Entry(exchange, key)
        exchange.examiner = self._models.name("examiner", exchange.model)
        exchange.examinee = self._models.name("examinee", exchange.model)
        exchange.method = self._method_name
        if not exchange.answer:
            exchange.status = "done"
        elif stopped := self._stopped():
            self._skip(exchange, stopped)
        elif sum(not each.backlog for each in self._open.values()) >= self._size:
            self._skip(exchange, f"The queue was full (--queue {self._size}).")
        else:
            self._put(entry)
            return entry.over
        self._store.save(exchange)
        entry.over.set()
        return entry.over

    def try_again(
        self, exchange: Exchange, key: LentKey | None = None, backlog: bool = False
    ) -> str | None:
        """Queue what a stored exchange still lacks, or say why that cannot be."""
        if exchange.examinee != self._models.name("examinee", exchange.model):
            return "The server was restarted with another model."
        if stopped := self._stopped():
            return stopped
        if exchange.id not in self._open:
            # Verdicts stay, and so do the names of what gave them.
            kept = any(claim.verdict for claim in exchange.claims)
            examiner = self._models.name("examiner", exchange.model)
            exchange.examiner = _both(exchange.examiner, examiner) if kept else examiner
            method = self._method_name
            exchange.method = _both(exchange.method, method) if kept else method
            self._put(_Entry(exchange, key, backlog))
        return None

    def _stopped(self) -> str | None:
        cap = self._models.pool.budget.refusal
        return cap and f"Examinations have stopped: {cap}."

    def _put(self, entry: _Entry) -> None:
        entry.exchange.status, entry.exchange.skipped = "waiting", []
        self._store.save(entry.exchange)
        self._open[entry.exchange.id] = entry
        self._queue.put_nowait((entry.backlog, next(self._turns), entry))

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        for exchange in self._store.unfinished():
            if cause := self.try_again(exchange, backlog=True):
                self._skip(exchange, cause)
                self._store.save(exchange)
        for exchange in self._store.failed():
            self.try_again(exchange, backlog=True)
        workers = [asyncio.create_task(self._work()) for _ in range(self._workers)]
        workers.append(asyncio.create_task(self._models.delays.keep_logging()))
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
            *_, entry = await self._queue.get()
            try:
                await self._examine(entry.exchange, entry.key)
            except InputError as error:
                self._skip(entry.exchange, f"{error}.")
            except Exception as error:  # One odd reply must not cost the server a worker.
                self._skip(entry.exchange, f"The examination broke: {error!r}.")
            self._store.save(entry.exchange)
            self._open.pop(entry.exchange.id).over.set()

    async def _examine(self, exchange: Exchange, key: LentKey | None) -> None:
        exchange.status = "examining"
        self._store.save(exchange)
        async with self._models.engine(exchange.model, key) as engine:
            changed = partial(self._store.save, exchange)
            await examine_exchange(engine, self._method, exchange, changed)
        exchange.status = "done"

    def _skip(self, exchange: Exchange, why: str) -> None:
        self.skipped += 1
        logger.warning("skipped exchange %s. %s", exchange.id, why)
        exchange.status, exchange.skipped = "skipped", [why]
        exchange.claims = [
            each if each.verdict or each.error else each.model_copy(update={"error": why})
            for each in exchange.claims
        ]


def _both(earlier: str, name: str) -> str:
    return earlier if f", {name}, " in f", {earlier}, " else f"{earlier}, {name}"
