"""The chat's server. Bodies go there and back as bytes, unchanged and unbuffered."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Self
from urllib.parse import urlsplit

import aiohttp
from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from lmvlm.errors import InputError
from lmvlm.models.client import LOOPBACK
from lmvlm.models.endpoint import LentKey
from lmvlm.polygraph.guard import keys_in, refusal
from lmvlm.polygraph.listener import Listener
from lmvlm.polygraph.models import ExchangeModels

logger = logging.getLogger(__name__)

_SENT = (
    *("accept", "content-type", "content-encoding", "user-agent", "idempotency-key"),
    *("openai-beta", "anthropic-beta", "http-referer", "x-title"),
)
_CREDENTIALS = ("authorization", "api-key", "openai-organization", "openai-project")
_NOT_RETURNED = (
    *(b"connection", b"keep-alive", b"transfer-encoding", b"upgrade", b"trailer", b"proxy-"),
    # These would speak for our origin, or describe the body before it was decompressed.
    *(b"set-cookie", b"access-control-", b"alt-svc", b"strict-transport-security"),
    *(b"date", b"server", b"content-encoding", b"content-length"),
)


class Upstream:
    def __init__(self, models: ExchangeModels, has_token: bool, headers: dict[str, str]) -> None:
        self._models, self._headers = models, headers
        self._lends = not (models.upstream[1] or has_token)

    @property
    def url(self) -> str:
        return self._models.upstream[0]

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            # How long to wait is the client's choice: when it leaves, its call is dropped.
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=10),
            cookie_jar=aiohttp.DummyCookieJar(),
            trust_env=urlsplit(self.url).hostname not in LOOPBACK,
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    def lent_key(self, request: Request) -> LentKey | None:
        """The client's own key, where that is what goes upstream."""
        keys = keys_in(request.headers)
        return keys[-1] if keys and self._lends else None

    async def open(self, request: Request, body: bytes) -> aiohttp.ClientResponse:
        await self._models.start("examinee")
        url, key = self._models.upstream
        names = _SENT + _CREDENTIALS if self._lends else _SENT
        headers = {name: request.headers[name] for name in names if name in request.headers}
        if key:
            headers["authorization"] = f"Bearer {key}"
        headers |= {name.lower(): value for name, value in self._headers.items()}
        headers["accept-encoding"] = "identity"  # A compressor would hold tokens back.
        path = request.scope["path"].removeprefix("/v1")
        return await self._session.request(
            request.method,
            url + path,
            params=request.query_params.multi_items(),
            data=body or None,
            headers=headers,
            allow_redirects=False,
        )


class Relay(Response):
    """The upstream's answer to a request. `during` lasts until it ends or the client leaves."""

    def __init__(
        self,
        upstream: Upstream,
        request: Request,
        body: bytes = b"",
        during: Callable[[], AbstractContextManager[Listener | None]] = nullcontext,
    ) -> None:
        super().__init__()
        self._upstream, self._request, self._body, self._during = upstream, request, body, during

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with asyncio.TaskGroup() as group:
            passing = group.create_task(self._pass(scope, receive, send))
            watching = group.create_task(_client_left(receive))
            passing.add_done_callback(lambda _: watching.cancel())
            watching.add_done_callback(lambda _: passing.cancel())

    async def _pass(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._during() as listener:
            try:
                reply = await self._upstream.open(self._request, self._body)
            except aiohttp.ClientError as error:
                # Some of these errors quote the request, so only their kind is told.
                cause = f"no answer from {self._upstream.url} ({type(error).__name__})"
                await refusal(502, f"{cause}; is the server up?")(scope, receive, send)
                return
            except InputError as error:  # The embedded server died, and does not start again.
                await refusal(502, str(error))(scope, receive, send)
                return
            async with reply:
                await _stream(reply, send, listener if reply.status == 200 else None)


async def _stream(reply: aiohttp.ClientResponse, send: Send, listener: Listener | None) -> None:
    received = ((name.lower(), value) for name, value in reply.raw_headers)
    headers = [(name, value) for name, value in received if not name.startswith(_NOT_RETURNED)]
    if listener:
        headers.append((b"lmvlm-exchange", listener.id.encode()))
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    try:
        async for chunk in reply.content.iter_any():
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            if listener:
                listener.hear(chunk, streamed=reply.content_type == "text/event-stream")
    except aiohttp.ClientError:
        # Left unfinished, the client's connection breaks too, so a part cannot pass for the whole.
        logger.warning("the chat's server broke off a reply")
        return
    await send({"type": "http.response.body", "body": b""})


async def _client_left(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
