"""Sentences, with their places in the text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_END = re.compile(
    r"""[。！？]+[”’」』]* | \n
    | (?: [!?][!?.]* | (?<!\b[A-Z]) (?<!\b(?:[MDJS]r|St|Mt|Lt|Ms|vs)) (?<!\bMrs) (?<!\bCapt)
        (?<!\b[a-z]\.[a-z]) (?<!\.) \.(?!\.) | (?<=\bI)\. ) ["'”’)*]* (?=\s|$)""",
    re.VERBOSE,
)


class Sentence(NamedTuple):
    start: int
    end: int
    text: str

    @property
    def is_question(self) -> bool:
        """A tag question ("You left, didn't you?") still asserts."""
        asks = self.text.endswith(("?", "？", "?!"))
        return asks and not re.search(r",\s*(?:right|remember|\w+n['’]t \w+)\W*$", self.text)


def sentences(text: str) -> Iterator[Sentence]:
    start = 0
    for end in [*(match.end() for match in _END.finditer(text)), len(text)]:
        piece = text[start:end]
        if re.search(r"[^\W_]", piece):
            indent = len(piece) - len(piece.lstrip())
            yield Sentence(start + indent, start + len(piece.rstrip()), " ".join(piece.split()))
        start = end
