"""The record that is held for a claim: its own context, or else files and what a search finds."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from lmvlm.errors import InputError
from lmvlm.evidence.lookup import Lookup
from lmvlm.evidence.passages import Passage, as_lines
from lmvlm.evidence.retriever import Page
from lmvlm.evidence.search import Index
from lmvlm.models.calls import Job
from lmvlm.readers.kinds import file_kind
from lmvlm.readers.prose import CONVERTED, read_paragraphs
from lmvlm.readers.text import decode, read_bytes
from lmvlm.records.findings import Claim, Row

logger = logging.getLogger(__name__)

SUFFIXES = (".txt", ".md", ".markdown", ".rst", *CONVERTED)
SHORT_RECORD = 25
"""Passages, of about 1,000 words in all. In so few, a claim's own words find the telling ones."""
FROM_FILES = 20
"""Passages of the files that compete with a search's pages."""

Record = Callable[[Sequence[str]], Awaitable[Index]]
"""Gives a claim's passages, with any that these questions about it lead to."""


class Case(NamedTuple):
    """A claim to examine. Its key changes with its evidence, so no stale finding stands."""

    key: Hashable
    claim: Claim
    context: str | None


class Evidence:
    """Finds the record for each claim. `how` stands for the way in which records are weighed."""

    def __init__(
        self, folder: Path | None, lookup: Lookup | None, how: str, grounded: bool
    ) -> None:
        self._shared = Index(list(_read(folder.expanduser()))) if folder else None
        self._lookup, self._how, self._grounded = lookup, _digest(how), grounded
        files = self._shared and _digest(as_lines(_markup(folder) or self._shared.passages))
        self._what = (files, lookup.name) if lookup else files

    @property
    def is_shared(self) -> bool:
        """Whether there is evidence for claims that have no context of their own."""
        return bool(self._what)

    def case(self, row: Row) -> Case:
        claim = row.to_claim()
        what = _digest(row.context) if row.context else self._what
        key = (claim.key, what, self._how) if what or self._grounded else claim.key
        return Case(key, claim, row.context)

    def bears_on(self, case: Case) -> bool:
        return bool(case.context) or self.is_shared

    def has_more(self, case: Case, first: Index) -> bool:
        """Whether a question could lead to passages that the claim itself did not."""
        return bool(self._lookup and not case.context) or len(first.passages) > SHORT_RECORD

    def record(self, case: Case, job: Job) -> Record | None:
        if self._lookup and not case.context:
            return partial(self._searched, self._lookup, case.claim, job)
        index = _index(case.context) if case.context else self._shared
        return fixed(index) if index and index.passages else None

    async def _searched(
        self, lookup: Lookup, claim: Claim, job: Job, questions: Sequence[str]
    ) -> Index:
        queries = [f"{claim.question or ''} {claim.text}".strip(), *questions]
        pages = dict.fromkeys([p for query in queries for p in await lookup.pages(query, job)])
        own = await self._shared.best(" ".join(queries), FROM_FILES) if self._shared else []
        # Long pages take a while to index, and the polygraph's chats share this loop.
        return await asyncio.to_thread(_index_of_pages, tuple(pages), tuple(own))


def fixed(index: Index) -> Record:
    """A record that no question adds to."""

    async def record(questions: Sequence[str]) -> Index:
        return index

    return record


@lru_cache(maxsize=16)  # Each step of a claim's trials asks for it.
def _index_of_pages(pages: tuple[Page, ...], others: tuple[Passage, ...]) -> Index:
    found = (passage for page in pages for passage in _passages(page.text, page.title, page.url))
    return Index([*others, *found])


@lru_cache(maxsize=16)  # Rows about one source come together.
def _index(context: str) -> Index:
    return Index(list(_passages(context)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _passages(text: str, source: str | None = None, url: str | None = None) -> Iterator[Passage]:
    for paragraph in re.split(r"\n\s*\n", text):
        yield from Passage(text=paragraph, source=source, url=url).parts()


def _markup(path: Path | None) -> list[Passage]:
    """Findings are keyed by a lone HTML file's source, as when that was taken for plain text."""
    with suppress(InputError):  # It is a folder, or is not in a usual encoding.
        if path and file_kind(*(file := read_bytes(path))) == "html":
            return list(_passages(decode(*file), path.name))
    return []


def _read(folder: Path) -> list[Passage]:
    if folder.is_dir():
        files = {path.relative_to(folder): path for path in sorted(folder.rglob("*"))}
        shown = {n: p for n, p in files.items() if p.is_file() and "/." not in f"/{n.as_posix()}"}
        files = {name: path for name, path in shown.items() if path.suffix.lower() in SUFFIXES}
        if files and (skipped := sorted(shown.keys() - files.keys())):
            logger.warning("--evidence skips %d files, such as %s", len(skipped), skipped[0])
    else:
        files = {Path(folder.name): folder}
    passages = []
    for name, path in files.items():
        try:
            passages += list(_file_passages(path, name.as_posix()))
        except InputError as error:
            if path == folder or path.suffix.lower() not in CONVERTED:
                raise
            logger.warning("--evidence skips a file: %s", error)  # One scan spoils no folder.
    if not passages:
        raise InputError(f"--evidence {folder} holds no text (in {', '.join(SUFFIXES)} files)")
    return passages


def _file_passages(path: Path, name: str) -> Iterator[Passage]:
    for text, where in read_paragraphs(path):
        yield from Passage(text=text, source=f"{name}, {where}" if where else name).parts()
