"""How much of a claim's wording a text has, and where."""

import re

from lmvlm.support.words import stems, words

LONGEST = 150
"""Words in an excerpt."""

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_CITATION = re.compile(r"\[\d+\]")
_SPELT = "zero one two three four five six seven eight nine ten eleven twelve"


def coverage(claim: str, text: str) -> float:
    """The share of the claim's meaningful words that the text has."""
    claimed = set(stems(claim))
    return len(claimed.intersection(stems(text))) / max(1, len(claimed))


def lacks_a_number(claim: str, text: str) -> bool:
    """Whether the claim has a figure, such as a year or a price, that the text does not."""
    found = set(words(text))
    spelt = {value for value, word in enumerate(_SPELT.split()) if word in found}
    return bool(_numbers(claim) - _numbers(text) - spelt)


def _numbers(text: str) -> set[float]:
    return {float(each.replace(",", "")) for each in _NUMBER.findall(_CITATION.sub("", text))}


def excerpt(claim: str, text: str) -> str:
    """A short text whole. Of a long one, such as a table with no full stop, the closest stretch."""
    units, step = text.split(), LONGEST // 2
    starts = range(0, max(1, len(units) - step), step)
    stretches = (" ".join(units[start : start + LONGEST]) for start in starts)
    return max(stretches, key=lambda each: coverage(claim, each))
