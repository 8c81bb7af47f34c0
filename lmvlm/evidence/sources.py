"""The record that the examiner holds for a claim: its own context, or a folder of text."""

import hashlib
import logging
import re
from collections.abc import Hashable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from lmvlm.errors import InputError
from lmvlm.evidence.passages import Passage, as_lines
from lmvlm.evidence.search import Index
from lmvlm.readers.prose import CONVERTED, read_paragraphs
from lmvlm.records.findings import Claim, Row

logger = logging.getLogger(__name__)

SUFFIXES = (".txt", ".md", ".markdown", ".rst", *CONVERTED)


class Case(NamedTuple):
    """A claim to examine. Its key changes with its evidence, so no stale finding stands."""

    key: Hashable
    claim: Claim
    context: str | None


class Evidence:
    """Finds the record for each claim. `how` stands for the way in which records are weighed."""

    def __init__(self, folder: Path | None, how: str) -> None:
        self._shared = Index(list(_read(folder.expanduser()))) if folder else None
        self._how = _digest(how)
        self._what = self._shared and _digest(as_lines(self._shared.passages))

    def case(self, row: Row) -> Case:
        claim = row.to_claim()
        what = _digest(row.context) if row.context else self._what
        return Case((claim.key, what, self._how) if what else claim.key, claim, row.context)

    def bears_on(self, case: Case) -> bool:
        return bool(case.context or self._shared)

    def record(self, case: Case) -> Index | None:
        record = _index(case.context) if case.context else self._shared
        return record if record and record.passages else None


@lru_cache(maxsize=16)  # Rows about one source come together.
def _index(context: str) -> Index:
    return Index(list(_passages(context)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _passages(text: str, source: str | None = None) -> Iterator[Passage]:
    for paragraph in re.split(r"\n\s*\n", text):
        yield from Passage(text=paragraph, speaker=source).parts()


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
    for text, pages in read_paragraphs(path):
        where = ""
        if pages:
            where = (
                f", page {pages[0]}" if pages[0] == pages[1] else f", pages {pages[0]}-{pages[1]}"
            )
        yield from Passage(text=text, speaker=name + where).parts()
