"""Send requests to a MediaWiki's API, and say what its refusals mean."""

import asyncio
import json
import logging
import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import version
from typing import Any, NamedTuple

import aiohttp
from selectolax.lexbor import LexborHTMLParser
from yarl import URL

from lmvlm.errors import CallFailed, InputError, RunStopped
from lmvlm.models.client import LOOPBACK
from lmvlm.models.faults import (
    LONGEST_WAIT,
    Throttled,
    TimedOut,
    Transient,
    Unreachable,
    retry_after,
)
from lmvlm.models.retries import Retrier

logger = logging.getLogger(__name__)

TIMEOUT = 60
"""Seconds for a whole reply."""
EVERY_REQUEST = {"format": "json", "formatversion": "2", "maxlag": "5"}
WITH_CONTACT, WITHOUT_CONTACT = 200, 10
"""The requests a minute that Wikimedia allows a client, by what its User-Agent gives."""
_CONTACT = re.compile(r"\S@\S+\.\w|https?://\w")
_WIKIMEDIA = re.compile(
    r"(^|\.)(wiki([pm]edia|books|data|news|quote|source|versity|voyage)|wiktionary|mediawiki)\.org$"
)

Parameters = Mapping[str, str | int]


def address(value: str) -> URL:
    """The wiki's api.php, or else a page of it."""
    value = value.strip()
    if named := re.fullmatch(r"wikipedia(?::([a-z]{2,}(?:-[a-z]+)*))?", value.lower()):
        return URL(f"https://{named[1] or 'en'}.wikipedia.org/w/api.php")
    # The address is stored with the run, so it is not even echoed if it may hold a password.
    if re.match(r"(\w+://)?[^/]*@", value):
        raise InputError("the address of a wiki cannot hold a user name or a password")
    with suppress(ValueError):
        url = URL(value)
        if url.scheme in ("http", "https") and url.host and url.port:
            return url.with_query(None).with_fragment(None)
    raise InputError(
        "--search takes wikipedia, wikipedia:LANG (as in wikipedia:de), "
        "or the address of a MediaWiki, beginning with https:// or http://"
    )


class Missing(CallFailed):
    """The wiki has no such page."""


class Response(NamedTuple):
    url: URL
    body: str
    status: int
    wait: float | None


def user_agent(contact: str | None) -> str:
    """Name this program and its operator, in the form that Wikimedia's policy asks for."""
    contact = (contact or os.environ.get("LMVLM_CONTACT", "")).strip()
    if contact and not (contact.isprintable() and _CONTACT.search(contact)):
        raise InputError(f"the contact {contact!r} is neither an e-mail address nor a URL")
    about = contact or "open-source fact-checker"
    return f"lmvlm/{version('lmvlm')} ({about}) aiohttp/{aiohttp.__version__}"


def interval(url: URL, agent: str) -> float:
    """Give the seconds between two requests. Other wikis than Wikimedia's set no limit."""
    if not _WIKIMEDIA.search(url.host or ""):
        return 0
    if _CONTACT.search(agent):
        return 60 / WITH_CONTACT
    note = "%s allows %d requests a minute; for %d, put your e-mail in --contact or LMVLM_CONTACT"
    logger.warning(note, url.host, WITHOUT_CONTACT, WITH_CONTACT)
    return 60 / WITHOUT_CONTACT


class Client:
    """Its caller sends one request at a time."""

    def __init__(self, url: URL, agent: str) -> None:
        self._retrier, self._interval, self._next = Retrier(), interval(url, agent), 0.0
        self._session = aiohttp.ClientSession(
            headers={"User-Agent": agent},
            timeout=aiohttp.ClientTimeout(total=TIMEOUT),
            trust_env=url.host not in LOOPBACK,
        )

    async def close(self) -> None:
        await self._session.close()

    async def locate(self, url: URL) -> tuple[str, str]:
        """The address of the API of the wiki at `url`, and that of an article, with `$1` in it.

        Only these requests follow redirects, as they hold no word of a claim.
        """
        if not url.path.endswith("/api.php"):
            url = _linked_api(await self._retrier.run(lambda: self._get(url, {}, follow=True)))

        async def attempt() -> tuple[str, str]:
            parameters = {"action": "query", "meta": "siteinfo", **EVERY_REQUEST}
            response = await self._get(url, parameters, follow=True)
            site = _read(response, "query", otherwise=RunStopped)["query"]["general"]
            server = response.url.join(URL(site["server"]))  # It may have no scheme.
            return str(response.url.with_query(None)), f"{server}{site['articlepath']}"

        return await self._retrier.run(attempt)

    async def call(self, api: str, action: str, parameters: Parameters) -> Any:
        async def attempt() -> Any:
            response = await self._get(URL(api), {"action": action, **parameters, **EVERY_REQUEST})
            return _read(response, "parse" if action == "parse" else "batchcomplete continue")

        return await self._retrier.run(attempt)

    async def _get(self, url: URL, parameters: Parameters, *, follow: bool = False) -> Response:
        await asyncio.sleep(max(0, self._next - time.monotonic()))
        self._next = time.monotonic() + self._interval
        try:
            async with self._session.get(url, params=parameters, allow_redirects=follow) as reply:
                body = await reply.text(errors="replace")
        except TimeoutError:
            raise TimedOut(f"no whole reply in {TIMEOUT} s") from None
        except aiohttp.ClientConnectorError as error:
            raise Unreachable(f"cannot connect; is --search right? ({error})") from None
        except aiohttp.ClientError as error:
            raise Transient(f"the connection broke ({type(error).__name__})") from None
        headers = {name.lower(): value for name, value in reply.headers.items()}
        status, wait = reply.status, retry_after(headers)
        if wait is not None and wait > LONGEST_WAIT:
            raise RunStopped(f"the wiki asks for a pause of {wait:.0f} s (HTTP {status})")
        if status == 429:
            raise Throttled("rate limited (HTTP 429)", wait)
        if status == 408 or status >= 500:
            raise Transient(f"HTTP {status}", wait)
        return Response(reply.url, body, status, wait)


def _linked_api(page: Response) -> URL:
    """Every page of a MediaWiki links to its API, even one that is missing or wants a login."""
    link = LexborHTMLParser(page.body).css_first("link[rel=EditURI][href*='api.php']")
    if not link:
        raise RunStopped(
            f"this is no page of a MediaWiki, or programs may not read it (HTTP {page.status}); "
            "give the address of its api.php, which the wiki's page Special:Version shows"
        )
    # Only the path: claims go to no other host than the one that served the page.
    return page.url.with_path(page.url.join(URL(link.attributes["href"] or "")).path)


def _read(response: Response, expected: str, otherwise: type[Exception] = Transient) -> Any:
    """The reply, which must have one of the `expected` keys. The API's errors come as HTTP 200."""
    if response.status in (401, 403):
        raise RunStopped(f"the wiki needs a login, or refuses programs (HTTP {response.status})")
    if response.status in (404, 405, 410) or 300 <= response.status < 400:
        raise RunStopped(f"no MediaWiki API is at this address (HTTP {response.status})")
    with suppress(ValueError, LookupError, TypeError):
        reply = json.loads(response.body)
        if "error" in reply:
            raise _fault(reply["error"]["code"], reply["error"]["info"], response.wait)
        if any(key in reply for key in expected.split()):
            return reply
    raise otherwise(f"the reply is not that of a MediaWiki API (HTTP {response.status})")


def _fault(code: str, info: str, wait: float | None) -> Exception:
    said = f"{code}: {info[:300]}"
    if code in ("maxlag", "ratelimited"):
        return Throttled(f"the wiki is too busy ({said})", wait)
    if code == "readapidenied":
        return RunStopped(f"the wiki needs a login, which lmvlm cannot give ({said})")
    if code in ("search-text-disabled", "moduledisabled"):
        return RunStopped(f"the wiki has turned off what a search needs ({said})")
    if code.startswith(("internal_api_error", "cirrussearch-backend", "cirrussearch-too-busy")):
        return Transient(said, wait)
    return Missing(said) if code == "missingtitle" else CallFailed(said)
