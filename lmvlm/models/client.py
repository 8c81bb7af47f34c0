"""The one client, for hosted servers, self-hosted ones and the embedded one."""

import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2

from lmvlm.errors import CallFailed, Refused, RunStopped
from lmvlm.models import faults
from lmvlm.models.chat import Reply, Request
from lmvlm.models.completion import Completion
from lmvlm.models.dialect import Dialect
from lmvlm.models.endpoint import Endpoint, LentKey, credentials, find_name, find_url
from lmvlm.models.faults import RejectedField, ServerError, Transient, Unexplained
from lmvlm.models.odds import first_word_odds
from lmvlm.models.retries import Retrier

logger = logging.getLogger(__name__)

T = TypeVar("T")

LOOPBACK = ("localhost", "127.0.0.1", "::1")
SUSPICIOUS = 3
"""After so many 5xx errors for one call, its request is suspected of causing them."""


class Connection:
    """The way to one model on an OpenAI-compatible server, usable inside `async with`."""

    def __init__(self, endpoint: Endpoint, *, timeout: float, key: LentKey | None = None) -> None:
        """`key` is sent if the endpoint has none of its own."""
        self.name, self._url = find_name(endpoint), find_url(endpoint)
        self._endpoint, self._key, self._timeout = endpoint, key, timeout

    def read_secrets(self) -> None:
        """Take the key and the headers from the environment. An estimate needs neither."""
        self._headers, self._secrets = credentials(self._endpoint, self._key)

    async def __aenter__(self) -> Self:
        self.read_secrets()
        self._retrier = Retrier()  # It is tied to one event loop.
        self._session = aiohttp.ClientSession(
            # Unlike Python's default, this context trusts the system's certificates on macOS.
            connector=aiohttp.TCPConnector(limit=0, ssl=httpx2.create_ssl_context()),
            headers={"User-Agent": "lmvlm", **self._headers},
            proxy=_proxy_for(self._url),
            timeout=aiohttp.ClientTimeout(total=self._timeout),
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def _retry(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Repeat an attempt while its faults may pass. A failure names the model."""
        try:
            return await self._retrier.run(attempt)
        except CallFailed as error:
            raise type(error)(f"{self.name}: {error}") from error

    async def _post(
        self,
        path: str,
        fields: Mapping[str, Any],
        read: Callable[[bytes], T | None],
        blamable: Collection[str] = (),
    ) -> T:
        """Send one request and `read` its reply. `blamable` is what a server may reject by name."""
        try:
            async with self._session.post(
                f"{self._url}/{path}",
                json={"model": self._endpoint.model, **fields},
                # A redirect drops this header, but would take any other to another server.
                allow_redirects=self._headers.keys() <= {"Authorization"},
            ) as response:
                body = await response.read()
        except TimeoutError:
            raise faults.TimedOut(
                f"no whole reply in {self._timeout:g} s; raise --timeout"
            ) from None
        except aiohttp.ClientConnectorError as error:
            advice = "is the server up and --base-url right?"
            raise faults.Unreachable(f"cannot connect; {advice} ({error})") from None
        except aiohttp.ClientError as error:
            raise Transient(f"the connection broke ({type(error).__name__})") from None
        with suppress(ValueError, RecursionError):
            if response.ok and (reply := read(body)):
                return reply
        text = body.decode(errors="replace")
        raise faults.classify(response.status, text, response.headers, self._secrets, blamable)


def _proxy_for(url: str) -> str | None:
    """The environment's proxy. aiohttp's `trust_env` would also send the passwords of .netrc."""
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or parts.hostname in LOOPBACK or proxy_bypass(parts.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


@dataclass
class _Call:
    """A request, and what has come of the attempts to send it."""

    request: Request
    extra_fields: dict[str, Any]
    server_errors: int = 0
    broken_off: list[Reply] = field(default_factory=list)

    @property
    def lost_tokens(self) -> tuple[int, int]:
        prompt = sum(reply.prompt_tokens or 0 for reply in self.broken_off)
        return prompt, sum(reply.completion_tokens or 0 for reply in self.broken_off)


class OpenAIModel(Connection):
    """A `ChatModel` on an OpenAI-compatible server."""

    def __init__(self, endpoint: Endpoint, *, max_tokens: int | None, **connection: Any) -> None:
        super().__init__(endpoint, **connection)
        self._dialect = Dialect(max_tokens, endpoint.fields)
        self.rejected_fields = self._dialect.rejected
        self._notes: set[str] = set()

    async def complete(self, request: Request, **extra_fields: Any) -> Reply:
        call = _Call(request, extra_fields)
        try:
            reply = await self._retry(lambda: self._attempt(call))
        except CallFailed as error:
            if isinstance(error, RunStopped) or not any(call.lost_tokens):
                raise
            # Not raised, as only a reply is charged.
            reply = Reply(
                text=str(error),
                finish="refused" if isinstance(error, Refused) else "broken",
                prompt_tokens=0,
                completion_tokens=0,
            )
        if request.choices and not request.explained and reply.finish == "stop":
            self._note_grading(reply, request.choices)
        return reply.model_copy(update={"lost_tokens": call.lost_tokens})

    async def _attempt(self, call: _Call) -> Reply:
        """Send a call. If it fails for no stated cause, see whether a plainer one works."""
        body = self._dialect.body(call.request)
        try:
            return await self._send(call)
        except (ServerError, Unexplained) as fault:
            call.server_errors += 1
            if isinstance(fault, ServerError) and call.server_errors < SUSPICIOUS:
                raise
            for parts in self._dialect.suspects(body):
                if self._dialect.body(call.request) != body:  # Another call has found the cause.
                    return await self._attempt(call)
                with suppress(ServerError, Unexplained):
                    reply = await self._send(call, without=parts)
                    self._dialect.reject(self.name, *parts)
                    return reply
            raise

    async def _send(self, call: _Call, without: Collection[str] = ()) -> Reply:
        """Send a call, and again without each parameter that the server rejects by name."""

        def read(content: bytes) -> Reply | None:
            completion = Completion.read(content)
            reply = completion.to_reply(call.request)
            if not completion.is_interrupted:
                return reply
            call.broken_off.append(reply)
            if reply.finish == "broken":
                raise Transient(reply.text)
            return None

        while True:
            body = self._dialect.body(call.request, without)
            sent, blamable = body | call.extra_fields, self._dialect.blamable(body)
            try:
                reply = await self._post("chat/completions", sent, read, blamable)
            except RejectedField as rejection:
                if (part := rejection.field) in self._endpoint.fields:
                    message = f"the server rejects {part}, which you set ({rejection})"
                    raise RunStopped(message) from None
                self._dialect.reject(self.name, part)
            else:
                self._dialect.accept(body)
                return reply

    def _note_grading(self, decision: Reply, choices: Collection[str]) -> None:
        """Say once where scores come from, if not from log probabilities."""
        if first_word_odds(decision, {choice.lower(): choice for choice in choices}):
            return
        note = "its scores rest on the confidence that it states"
        if decision.confidence is None:
            note = "stated no confidence either, so a decision counts as certain and ranks poorly"
        if note not in self._notes:
            self._notes.add(note)
            logger.warning("%s gave a verdict without log probabilities, and %s", self.name, note)
