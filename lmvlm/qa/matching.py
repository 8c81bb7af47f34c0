"""Label a claim against gold answers."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from lmvlm.words import words

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_ARTICLES = {"a", "an", "the"}


def _normal(text: str) -> str:
    """Spaced words, without case, accents, punctuation, articles or a plural's s."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    found = words(re.sub(r"(?<=\d),(?=\d{3})|['’]s\b|(?<=\b[A-Z])\.", "", bare))
    kept = [word for word in found if word not in _ARTICLES] or found
    return "".join(f" {_SPELLINGS.get(w) or re.sub(r'(?<=[a-z]{3})s$', '', w)} " for w in kept)


def by_words(claim: str, answers: Iterable[str], question: str) -> bool:
    """Whether the claim holds an answer as whole words, beyond repeating the question."""
    said, asked = _normal(claim), _normal(question)
    offers_choice = " or " in asked
    return any(
        said == alias or said.count(alias) > (0 if offers_choice else asked.count(alias))
        for alias in filter(None, map(_normal, answers))
    )


def by_substring(claim: str, answers: Iterable[str], question: str) -> bool:
    """The paper's rule, which finds "pol" in "Napoleon"."""
    return any(answer.casefold() in claim.casefold() for answer in answers)


MATCHERS: dict[str, Callable[[str, Iterable[str], str], bool]] = {
    "words": by_words,
    "substring": by_substring,
}
