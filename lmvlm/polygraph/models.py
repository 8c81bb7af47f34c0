"""The models that examine a reply. The one that spoke is the examinee."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace

from lmvlm.engine import Engine
from lmvlm.models.chat import ChatModel
from lmvlm.models.embedded.model import EmbeddedModel
from lmvlm.models.endpoint import Endpoint, LentKey, ServedModel, find_key, find_name, find_url
from lmvlm.polygraph.traffic import AfterChats, ChatPriority, Delays, Paced, Watched

MOST_CLIENTS = 16
"""One is kept for each model and key that chats bring. Beyond this, they go when idle."""


class ExchangeModels:
    def __init__(self, engine: Engine, roles: Mapping[str, Endpoint]) -> None:
        self._engine, self._roles, self.pool = engine, roles, engine.pool
        self._in_use, self._pace, self.priority = 0, asyncio.Lock(), ChatPriority()
        self.embedded = {r: m for r, m in self.pool.roles.items() if isinstance(m, EmbeddedModel)}
        self.delays, self.pool.around = Delays(), self._around
        chatting = self.embedded.get("examinee")
        self.model = chatting.name if chatting else roles["examinee"].model
        """The chat's model, unless a request names another."""
        self.timeout = engine.options.timeout or (600 if chatting else 120)
        """Seconds of silence after which the page gives up a reply."""

    @property
    def upstream(self) -> tuple[str, str | None]:
        """The address and key of the server that chats go to."""
        if embedded := self.embedded.get("examinee"):
            return embedded.url, embedded.key
        return find_url(self._roles["examinee"]), find_key(self._roles["examinee"])

    async def start(self, role: str) -> None:
        """Start the role's embedded server, if it is not running. Its address and key are new."""
        if model := self.embedded.get(role):
            async with self.pool.lock(model):
                await self.pool.load(model)

    def name(self, role: str, spoke: str) -> str:
        if role in self.embedded:
            return self.embedded[role].name
        return find_name(self._endpoint(role, spoke))

    @asynccontextmanager
    async def engine(self, spoke: str, key: LentKey | None) -> AsyncIterator[Engine]:
        """A job for one exchange. `key` is the client's own, if its chat was sent with that."""
        hosted = self._roles.keys() - self.embedded
        job = self._engine.new_job(**{role: self._hosted(role, spoke, key) for role in hosted})
        self._in_use += 1
        try:
            yield job.using({role: Paced(model, self._pace) for role, model in job.models.items()})
        finally:
            self._in_use -= 1
            if not self._in_use:
                await self.pool.drop_extras(MOST_CLIENTS)

    def _endpoint(self, role: str, spoke: str) -> Endpoint:
        endpoint = self._roles[role]
        return replace(endpoint, model=spoke) if role == "examinee" and spoke else endpoint

    def _hosted(self, role: str, spoke: str, key: LentKey | None) -> ChatModel:
        endpoint = self._endpoint(role, spoke)
        # A client's key goes only to the server that the client sent it to.
        lent = key if find_url(endpoint) == self.upstream[0] else None
        return self.pool.model(ServedModel(**vars(endpoint)), lent)

    def _around(self, model: ChatModel) -> ChatModel:
        watched = Watched(model, self.delays)
        return AfterChats(watched, self.priority) if isinstance(model, EmbeddedModel) else watched
