"""The models that examine a reply. The one that spoke is the examinee."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from lmvlm.config import Options
from lmvlm.errors import InputError
from lmvlm.models.budget import Budget, Price, read_prices
from lmvlm.models.calls import JournalledModel
from lmvlm.models.chat import ChatModel
from lmvlm.models.client import OpenAIModel
from lmvlm.models.embedded.model import EmbeddedModel
from lmvlm.models.endpoint import Endpoint, find_key, find_url
from lmvlm.models.journal import Journal
from lmvlm.models.pool import ModelPool
from lmvlm.models.spec import HOSTED_TIMEOUT
from lmvlm.polygraph.priority import ChatPriority, Lasting, Paced
from lmvlm.support.progress import Progress

MOST_CLIENTS = 16
"""One is kept for each model and key that chats bring. Beyond this, they go when idle."""


class ExchangeModels:
    def __init__(self, roles: Mapping[str, Endpoint], options: Options, progress: Progress) -> None:
        self._roles, self._options = roles, options
        self._cast = ModelPool(roles, options, progress)
        self._prices: dict[str, Price] = {}
        self._clients: dict[tuple[str, str, str | None], ChatModel] = {}
        self._open_clients, self._sittings = AsyncExitStack(), 0
        self.floor, self._turnstile = ChatPriority(), asyncio.Lock()
        self.concurrency = self._cast.concurrency
        self.gate = Budget(options, self._prices, self._cast.calls_in_flight)
        self.embedded = {
            role: model
            for role, model in self._cast.models.items()
            if isinstance(model, EmbeddedModel)
        }
        chatting = self.embedded.get("examinee")
        self.model = chatting.name if chatting else roles["examinee"].model
        """The chat's model, unless a request names another."""
        for role in roles:
            self._price(role, self.name(role, ""))

    @asynccontextmanager
    async def started(self, journal: Journal) -> AsyncIterator[None]:
        self._journal = journal
        self._journalled = {
            model.name: self._in_background(model, self.floor) for model in self.embedded.values()
        }
        async with self._cast.started():
            try:
                yield
            finally:
                await self._open_clients.aclose()

    @property
    def upstream(self) -> tuple[str, str | None]:
        """The address and key of the server that chats go to."""
        if embedded := self.embedded.get("examinee"):
            return embedded.url, embedded.key
        return find_url(self._roles["examinee"]), find_key(self._roles["examinee"])

    def name(self, role: str, spoke: str) -> str:
        if role in self.embedded:
            return self.embedded[role].name
        return f"{self._hosted(role, spoke)} at {find_url(self._roles[role])}"

    @asynccontextmanager
    async def sitting(self, spoke: str, key: str | None) -> AsyncIterator[dict[str, ChatModel]]:
        """`key` is the client's own, if that is what its chat was sent with."""
        self._sittings += 1
        try:
            yield {role: await self._seat(role, spoke, key) for role in self._roles}
        finally:
            self._sittings -= 1
            if not self._sittings and len(self._clients) > MOST_CLIENTS:
                self._clients.clear()
                await self._open_clients.pop_all().aclose()

    def _hosted(self, role: str, spoke: str) -> str:
        return spoke if role == "examinee" and spoke else self._roles[role].model

    async def _seat(self, role: str, spoke: str, lent: str | None) -> ChatModel:
        if role in self.embedded:
            return self._journalled[self.name(role, spoke)]
        endpoint, options = self._roles[role], self._options
        url = find_url(endpoint)
        # A client's key goes only to the server that the client sent it to.
        key = find_key(endpoint) or (lent if url == self.upstream[0] else None)
        if (seat := (self._hosted(role, spoke), url, key)) not in self._clients:
            timeout = options.timeout or HOSTED_TIMEOUT
            client = OpenAIModel(*seat, timeout=timeout, max_tokens=options.max_tokens)
            self._price(role, client.name)
            await self._open_clients.enter_async_context(client)
            self._clients[seat] = self._in_background(client)
        return self._clients[seat]

    def _in_background(self, model: ChatModel, floor: ChatPriority | None = None) -> ChatModel:
        journalled = JournalledModel(Lasting(model, floor), self._journal, self.gate)
        return Paced(journalled, self._turnstile)

    def _price(self, role: str, name: str) -> None:
        stated = self._options.price
        given = [stated] if isinstance(stated, str) else stated or []
        # A price may be for a model that no chat has used yet.
        expected = [each.replace(" ", "").rpartition("=")[0] for each in given]
        self._prices |= read_prices(given, [name, *expected], [name] * (role in self.embedded))
        if self._options.max_cost and name not in self._prices:
            raise InputError(f"--max-cost needs a --price for {name}")
