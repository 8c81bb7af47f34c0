"""The one door for a run's calls: replayed if journalled, else budgeted, vetted and stored."""

import asyncio
from weakref import WeakValueDictionary

from lmvlm.errors import CallFailed, RunStopped
from lmvlm.models.chat import ChatModel, Reply, Request
from lmvlm.models.vetting import vet
from lmvlm.runs.journal import Journal, call_key


class Gate:
    """Once stopped, it lets no new call out, while those in flight land and are journalled."""

    def __init__(self, max_calls: int | None, concurrency: int) -> None:
        self.max_calls, self.sent = max_calls, 0
        self.stopped: str | None = None
        self.room = asyncio.Semaphore(concurrency)

    def admit(self) -> None:
        if self.sent == self.max_calls:
            self.stop(f"--max-calls {self.max_calls} was reached")
        if self.stopped:
            raise RunStopped(self.stopped)
        self.sent += 1

    def stop(self, cause: str) -> None:
        self.stopped = self.stopped or cause


class JournalledModel:
    def __init__(self, model: ChatModel, journal: Journal, gate: Gate) -> None:
        self.name = model.name
        self._model, self._journal, self._gate = model, journal, gate
        self._pending: WeakValueDictionary[bytes, asyncio.Lock] = WeakValueDictionary()

    async def complete(self, request: Request) -> Reply:
        key = call_key(self.name, request)
        # A second asker of the same thing waits for the first one's reply.
        async with self._pending.setdefault(key, asyncio.Lock()):
            if replayed := self._journal.reply(key):
                return replayed
            async with self._gate.room:
                self._gate.admit()
                try:
                    return self._keep(key, await self._send(request))
                except RunStopped as stop:
                    self._gate.stop(str(stop))
                    raise

    async def _send(self, request: Request) -> Reply:
        try:
            reply: object = await self._model.complete(request)
        except CallFailed:
            raise
        except Exception as error:  # A user's own model may raise anything.
            raise CallFailed(f"{self.name} raised {error!r}") from error
        if not isinstance(reply, Reply):
            raise RunStopped(f"{self.name} returned a {type(reply).__name__}, not an lmvlm.Reply")
        return reply

    def _keep(self, key: bytes, reply: Reply) -> Reply:
        try:
            usable = vet(reply)
        except CallFailed:
            self._journal.add_reply(self.name, None, reply)
            raise
        self._journal.add_reply(self.name, key, usable)
        return usable
