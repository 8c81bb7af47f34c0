"""The one client, for hosted servers, self-hosted ones and the embedded one."""

import asyncio
import logging
import os
from contextlib import suppress
from typing import Any, Self
from urllib.parse import urlsplit

import aiohttp
import httpx2
import openai

from lmvlm.errors import CallFailed
from lmvlm.models.chat import Reply, Request
from lmvlm.models.completion import Completion
from lmvlm.models.endpoint import is_openai
from lmvlm.models.faults import Complaint, RejectedField, TimedOut, Transient, Unreachable, classify
from lmvlm.models.retries import Retrier

logger = logging.getLogger(__name__)

LOOPBACK = ("localhost", "127.0.0.1", "::1")


class OpenAIModel:
    """A `ChatModel` on an OpenAI-compatible server, usable inside `async with`."""

    def __init__(
        self, model: str, url: str, key: str | None, *, timeout: float, max_tokens: int | None
    ) -> None:
        self.name = f"{model} at {url}"
        self.rejected_fields: set[str] = set()
        self._model, self._url, self._key = model, url, key
        self._timeout, self._max_tokens = timeout, max_tokens
        self._retrier = Retrier()

    async def __aenter__(self) -> Self:
        use_proxy = urlsplit(self._url).hostname not in LOOPBACK
        self._client = openai.AsyncOpenAI(
            base_url=self._url,
            api_key=self._key or "none",  # Given no key, the SDK would send OPENAI_API_KEY.
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAioHttpClient(trust_env=use_proxy),
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def complete(self, request: Request, **extra_fields: Any) -> Reply:
        try:
            while True:
                try:
                    return await self._retrier.run(lambda: self._send(request, extra_fields))
                except RejectedField as rejection:
                    self._stop_sending(rejection.field)
        except CallFailed as error:
            raise type(error)(f"{self.name}: {error}") from error

    def _stop_sending(self, field: str) -> None:
        if field not in self.rejected_fields:
            self.rejected_fields.add(field)
            instead = "as max_completion_tokens" if field == "max_tokens" else "no more"
            logger.warning("%s rejects %s, so it is sent %s", self.name, field, instead)

    def _optional_fields(self, request: Request) -> dict[str, Any]:
        fields: dict[str, Any] = {"temperature": request.temperature, "seed": request.seed}
        if request.logprobs and not self.rejected_fields & {"logprobs", "top_logprobs"}:
            fields |= {"logprobs": True, "top_logprobs": 5}
        if self._max_tokens:
            # The old name first: Ollama silently ignores the new one.
            renamed = "max_tokens" in self.rejected_fields
            fields["max_completion_tokens" if renamed else "max_tokens"] = self._max_tokens
        return {name: value for name, value in fields.items() if name not in self.rejected_fields}

    def _headers(self) -> dict[str, Any]:
        """The SDK adds headers from OPENAI_* variables whatever the server; take those out."""
        headers: dict[str, Any] = {}
        if not is_openai(self._url):
            custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
            names = [line.partition(":")[0].strip() for line in custom if ":" in line]
            headers = dict.fromkeys(["OpenAI-Organization", "OpenAI-Project", *names], openai.omit)
        return headers | {"Authorization": f"Bearer {self._key}" if self._key else openai.omit}

    async def _send(self, request: Request, extra_fields: dict[str, Any]) -> Reply:
        fields = self._optional_fields(request)
        try:
            # The SDK's own timeout is per read, so a dripping reply would never trip it.
            async with asyncio.timeout(self._timeout):
                response = await self._post(request, fields | extra_fields)
        except TimeoutError:
            raise TimedOut(f"no whole reply in {self._timeout:g} s; raise --timeout") from None
        except openai.APIStatusError as error:
            raise classify(self._complaint(error.response), fields) from None
        except (openai.APIConnectionError, aiohttp.ClientError) as error:
            raise _connection_fault(error) from None
        with suppress(ValueError, RecursionError):
            if reply := self._read(response.content, request):
                return reply
        raise classify(self._complaint(response), fields)

    async def _post(self, request: Request, fields: dict[str, Any]) -> Any:
        # `create` would walk through the types of every message.
        return await self._client.post(
            f"{self._url}/chat/completions",
            cast_to=httpx2.Response,
            body={"model": self._model, "messages": request.messages, **fields},
            options={"headers": self._headers(), "security": {"bearer_auth": True}},
        )

    def _read(self, body: bytes, request: Request) -> Reply | None:
        completion = Completion.read(body)
        aborted = completion.choices[0].finish_reason in ("error", "abort")
        return None if aborted else completion.to_reply(request.every_token)

    def _complaint(self, response: Any) -> Complaint:
        return Complaint.read(response.status_code, response.text, response.headers, self._key)


def _connection_fault(error: BaseException) -> Transient:
    # The SDK reports every aiohttp error as a timeout; the real cause lies further down.
    while not isinstance(error, aiohttp.ClientError) and error.__cause__:
        error = error.__cause__
    if isinstance(error, aiohttp.ClientConnectorError):
        return Unreachable(f"cannot connect; is the server up and --base-url right? ({error})")
    return Transient(f"the connection broke ({type(error).__name__})")
