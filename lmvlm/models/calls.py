"""The one door for a run's calls: replayed if journalled, else budgeted, vetted and stored."""

import asyncio
from dataclasses import dataclass
from weakref import WeakValueDictionary

from lmvlm.errors import CallFailed, RunStopped
from lmvlm.models.budget import Budget
from lmvlm.models.chat import ChatModel, Reply, Request
from lmvlm.models.journal import Journal, call_key
from lmvlm.models.vetting import vet


class JournalledModel:
    def __init__(self, model: ChatModel, journal: Journal, gate: Budget) -> None:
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
        self._gate.charge(self.name, reply)
        try:
            usable = vet(reply)
        except CallFailed:
            self._journal.add_reply(self.name, None, reply)
            raise
        self._journal.add_reply(self.name, key, usable)
        return usable


@dataclass
class Metered:
    """Keeps every reply, replayed ones too, to tell what a method would cost by itself."""

    model: ChatModel
    replies: list[Reply]

    @property
    def name(self) -> str:
        return self.model.name

    async def complete(self, request: Request) -> Reply:
        self.replies.append(reply := await self.model.complete(request))
        return reply
