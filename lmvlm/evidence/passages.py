"""The pieces of a record, and the test of a quotation."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from pydantic import Field

from lmvlm.records.base import Data
from lmvlm.support.words import stems, words

LONGEST = 50
"""Words. A longer passage is searched and shown in parts."""

# Where a passage may be cut. It is rough, but stored findings are keyed by it, so it stays.
_CUT = re.compile(
    r"""[。！？]+[”’」』]* | \n
    | (?: [!?][!?.]* | (?<!\b[A-Z]) (?<!\b(?:[MDJS]r|St|Mt|Lt|Ms|vs)) (?<!\bMrs) (?<!\bCapt)
        (?<!\b[a-z]\.[a-z]) (?<!\.) \.(?!\.) | (?<=\bI)\. ) ["'”’)*]* (?=\s|$)""",
    re.VERBOSE,
)


class Passage(Data):
    """One piece of a record."""

    text: str
    speaker: str | None = None
    """Who "I" is, in a passage in the first person."""
    place: int | None = None
    """Its scene or turn."""
    keywords: str = ""
    """Searched, but never shown."""
    source: str | None = Field(default=None, exclude=True)
    """The file or page that it is from."""
    url: str | None = Field(default=None, exclude=True)

    @property
    def label(self) -> str | None:
        """What stands before the text when a model reads it."""
        return self.speaker or self.source

    @property
    def citation(self) -> str:
        cited = ", ".join(filter(None, [self.source, self.url]))
        return f"({cited})" if cited else ""

    def __str__(self) -> str:
        text = " ".join(self.text.split())
        return f"{self.label}: {text}" if self.label else text

    def parts(self) -> Iterator["Passage"]:
        """Cut it between sentences, into passages of about `LONGEST` words at most."""
        part, cuts = "", [0, *(cut.end() for cut in _CUT.finditer(self.text)), len(self.text)]
        pieces = (" ".join(self.text[start:end].split()) for start, end in pairwise(cuts))
        for sentence in filter(re.compile(r"[^\W_]").search, pieces):
            if part and len(words(f"{part} {sentence}")) > LONGEST:
                yield self.model_copy(update={"text": part})
                part = ""
            part = f"{part} {sentence}".strip()
        if part:
            yield self.model_copy(update={"text": part})


def as_lines(passages: Iterable[Passage]) -> str:
    return "\n".join(map(str, passages))


def source_of(quotation: str, passages: Iterable[Passage]) -> Passage | None:
    """The passage that holds these very words, case and punctuation aside.

    A quotation must say something: a name or "I was" stands in almost any record.
    """
    quoted = f" {' '.join(words(quotation))} "
    for passage in passages:
        whole = quoted.split() == words(passage.text)
        if (whole or len(stems(quotation)) > 1) and quoted in f" {' '.join(words(passage.text))} ":
            return passage
    return None
