"""The pieces of a record, and the test of a quotation."""

from collections.abc import Iterable, Iterator

from lmvlm.extraction.sentences import sentences
from lmvlm.records.base import Data
from lmvlm.support.words import stems, words

LONGEST = 50
"""Words. A longer passage is searched and shown in parts."""


class Passage(Data):
    text: str
    speaker: str | None = None
    """Who "I" is, in a passage in the first person."""
    place: int | None = None
    """Its scene or turn."""
    keywords: str = ""
    """Searched, but never shown."""

    def __str__(self) -> str:
        text = " ".join(self.text.split())
        return f"{self.speaker}: {text}" if self.speaker else text

    def parts(self) -> Iterator["Passage"]:
        part = ""
        for sentence in sentences(self.text):
            if part and len(words(f"{part} {sentence.text}")) > LONGEST:
                yield self.model_copy(update={"text": part})
                part = ""
            part = f"{part} {sentence.text}".strip()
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
