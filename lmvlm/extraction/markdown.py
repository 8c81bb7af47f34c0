"""The statements of a text, plain or Markdown, without its code and markup."""

from collections.abc import Iterator
from typing import NamedTuple

from lmvlm.extraction.parts import parts
from lmvlm.extraction.sentences import Sentence


class Statement(NamedTuple):
    sentence: Sentence
    before: str
    """What led up to it, from the last heading on."""


def statements(text: str, before: str = "") -> Iterator[Statement]:
    for part in parts(text, before):
        if not part.skipped:
            yield Statement(Sentence(part.start, part.end, part.text), part.before)
