"""Find the pages of a wiki that bear on a claim, and read them."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Self
from urllib.parse import quote

from lmvlm.errors import CallFailed
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.retriever import Page
from lmvlm.evidence.search import Index
from lmvlm.evidence.wiki.address import address
from lmvlm.evidence.wiki.client import Client, Missing, Parameters
from lmvlm.evidence.wiki.prose import prose
from lmvlm.evidence.wiki.queries import names, queries

Remember = Callable[[Hashable, Callable[[], Awaitable[str]]], Awaitable[str]]
"""Gives the text stored under a key of JSON values, or else fetches and stores it."""

HITS = 50
"""The most pages that the API takes in one request, and enough to choose from."""
SHORT = 3000
"""Bytes. Pages this short are cheap to fetch in bulk, so they are ranked by their own words."""
PAGES, LONG_PAGES = 5, 3
"""Pages read for a search, and how many of them may be long while short ones are left."""

Hit = tuple[str, int, int]
"""A page's title, id and size."""


class Wiki:
    """A `Retriever` for `wikipedia`, `wikipedia:LANG` or an address; usable inside `async with`."""

    def __init__(self, where: str, remember: Remember) -> None:
        self._url, self._remember = address(where), remember
        self.name = self._url.human_repr()

    async def __aenter__(self) -> Self:
        self._client, self._turn = Client(self._url), asyncio.Lock()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def search(self, query: str) -> list[Page]:
        try:
            # One search at a time: requests go in series, and no two fetch the same page.
            async with self._turn:
                return await self._search(query)
        except CallFailed as error:
            raise type(error)(f"{self.name}: {error}") from error
        except (LookupError, TypeError, AttributeError) as error:
            raise CallFailed(f"{self.name}: a reply is not as MediaWiki's ({error!r})") from error

    async def _search(self, query: str) -> list[Page]:
        self._api, articles = await self._once("site", self._client.locate, self._url)
        named = await self._once("named", self._named, "|".join(names(query)[:2]))
        hits: dict[str, Hit] = {}
        for words in queries(query):
            if len(hits) < HITS:
                hits |= {hit[0]: hit for hit in await self._once("hits", self._hits, words)}
        pages = []
        for title in await self._choose(query, named, list(hits.values())):
            title, text = await self._once("page", self._page, title)
            url = articles.replace("$1", quote(title.replace(" ", "_"), safe="/:(),"))
            pages.append(Page(text=text, title=title, url=url))
        return [page for page in dict.fromkeys(pages) if page.text]

    async def _choose(self, query: str, named: list[str], hits: list[Hit]) -> list[str]:
        """The titles to read: pages that the query names, long pages in the wiki's order, and
        short pages in our own, as some wikis do not rank their hits at all."""
        long = [title for title, _, size in hits if size > SHORT]
        short = sorted(number for _, number, size in hits if size <= SHORT)
        sources: dict[str, str] = {}
        for start in range(0, len(short), HITS):
            numbers = "|".join(map(str, short[start : start + HITS]))
            sources |= await self._once("sources", self._sources, numbers)
        first = list(dict.fromkeys(named + long))
        index = Index([Passage(text=title, keywords=text) for title, text in sources.items()])
        best = await index.best(query, PAGES - len(first[:LONG_PAGES]))
        titles = [*first[:LONG_PAGES], *(passage.text for passage in best), *first]
        return list(dict.fromkeys(titles))[:PAGES]

    async def _once(self, kind: str, fetch: Callable[[Any], Awaitable[Any]], what: object) -> Any:
        async def as_text() -> str:
            return json.dumps(await fetch(what), ensure_ascii=False)

        return json.loads(await self._remember((self.name, kind, str(what)), as_text))

    async def _named(self, titles: str) -> list[str]:
        """The articles that have these titles, or that these redirect to."""
        if not titles:
            return []
        asked: Parameters = {
            "titles": titles,
            "redirects": 1,
            "prop": "pageprops",
            "ppprop": "disambiguation",
        }
        return [
            page["title"]
            async for batch in self._client.query(self._api, asked)
            for page in batch.get("pages", [])
            if "pageid" in page and "pageprops" not in page
        ]

    async def _hits(self, words: str) -> list[Hit]:
        # Without `srwhat`, a wiki with the built-in search looks at titles only.
        asked = {"list": "search", "srsearch": words, "srwhat": "text", "srprop": "size"}
        hits: list[Hit] = []
        async for batch in self._client.query(self._api, {**asked, "srlimit": HITS}):
            hits += [(hit["title"], hit["pageid"], hit["size"]) for hit in batch["search"]]
            if len(hits) >= HITS:
                break
        return hits[:HITS]

    async def _sources(self, numbers: str) -> dict[str, str]:
        """Wikitext by title. Good for ranking, but not for reading: templates hide facts."""
        asked = {"pageids": numbers, "prop": "revisions", "rvprop": "content", "rvslots": "main"}
        return {
            page["title"]: revision["slots"]["main"].get("content", "")
            async for batch in self._client.query(self._api, asked)
            for page in batch["pages"]
            for revision in page.get("revisions", [])
        }

    async def _page(self, title: str) -> tuple[str, str]:
        """The title after redirects, and the text."""
        asked: Parameters = {"page": title, "redirects": 1, "prop": "text", "disablelimitreport": 1}
        try:
            page = (await self._client.call(self._api, "parse", asked))["parse"]
        except Missing:  # Deleted since the search, or the end of a broken redirect.
            return title, ""
        return page["title"], prose(page["text"])
