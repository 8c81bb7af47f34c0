"""The one door for a run's calls: replayed if journalled, else budgeted, vetted and stored."""

from dataclasses import dataclass

from lmvlm.errors import CallFailed, RunStopped
from lmvlm.models.chat import ChatModel, Reply, Request
from lmvlm.models.vetting import vet
from lmvlm.runs.journal import Journal, call_key


@dataclass
class Gate:
    """Once stopped, it lets no new call out, while those in flight land and are journalled."""

    max_calls: int | None
    sent: int = 0
    stopped: str | None = None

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

    async def complete(self, request: Request) -> Reply:
        key = call_key(self.name, request)
        if replayed := self._journal.reply(key):
            return replayed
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
