"""The details of a claim that can be probed one by one: its numbers and names."""

import re
from itertools import groupby

from lmvlm.support.words import stems, words

BLANK = "___"

_NUMBER = re.compile(r"(?<![A-Za-z\d.,:-])\d++(?:[.,:]\d++)*+(?:st|nd|rd|th|s)?(?![A-Za-z])")
_WORD_OR_MARK = re.compile(r"[^\W\d][\w'’&-]*+(?:(?<=\b\w)\.)?|\S")
_JOINTS = ("of", "the", "for", "de", "da", "dos", "van", "von")
"""Words in lower case that a name may hold."""

Span = tuple[int, int]


def _names(claim: str) -> list[Span]:
    """Where the claim has runs of capitalised words."""
    names = []
    pieces = _WORD_OR_MARK.finditer(claim)
    for _, run in groupby(pieces, lambda word: word[0][0].isupper() or word[0] in _JOINTS):
        if named := [word for word in run if word[0][0].isupper() and stems(word[0])]:
            names.append((named[0].start(), named[-1].end()))
    return names


def with_blanks(claim: str, question: str, most: int) -> list[str]:
    """The claim with one detail left blank, for each that the question does not ask for.

    Numbers come first. The first name stays, as it says what the claim is about.
    """
    numbers = sorted((each.span() for each in _NUMBER.finditer(claim)), key=lambda s: s[0] - s[1])
    granted = set(words(question))
    details = [claim[slice(*span)] for span in [*numbers, *_names(claim)[:0:-1]]]
    asked_for = [each for each in details if not granted.issuperset(words(each))][:1]
    open_details = [each for each in dict.fromkeys(details) if each not in asked_for]
    return [
        re.sub(rf"(?<![A-Za-z\d]){re.escape(detail)}(?![A-Za-z\d])", BLANK, claim)
        for detail in open_details[:most]
    ]
