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
        """ "You left, didn't you?" and "Did you know that I left?" still assert."""
        asserts = r",\s*(?:right|remember|\w+n['’]t \w+)\W*$|(?i:did you know (?:that|I)\b)"
        return self.text.endswith(("?", "？", "?!")) and not re.search(asserts, self.text)


def sentences(text: str) -> Iterator[Sentence]:
    start = 0
    for end in [*(match.end() for match in _END.finditer(text)), len(text)]:
        piece = text[start:end]
        if re.search(r"[^\W_]", piece):
            indent = len(piece) - len(piece.lstrip())
            yield Sentence(start + indent, start + len(piece.rstrip()), " ".join(piece.split()))
        start = end
