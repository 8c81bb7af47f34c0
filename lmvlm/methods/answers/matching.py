"""Label a claim against gold answers."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from lmvlm.support.words import normalised, stems, words

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_REWRITES = {
    r"(?<=\d),(?=\d{3})|['’]s\b|(?<=\d)(?:st|nd|rd|th)\b": "",
    r"(?<=\b[A-Z])\.(?: (?=[A-Z]\.))?": "",  # Initials
    r"(?<=\d)\.(?=\d)": "point",
    rf"\b(\d\d?) (?:of )?({_MONTH})": r"\2 \1",
    r"(?i)\b(?:an?|the) (?=\w)": "",  # Not the A of "vitamin A".
}


def _normal(text: str) -> str:
    """Spaced words, without case, accents, punctuation, articles or a plural's s."""
    text = "".join(c for c in normalised(text, "NFKD") if not unicodedata.combining(c))
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    spelt = (_SPELLINGS.get(word) or re.sub(r"(?<=[a-z]{3})s$", "", word) for word in words(text))
    return "".join(f" {word} " for word in spelt)


def by_words(claim: str, answers: Iterable[str], question: str) -> bool:
    """Whether the claim holds an answer as whole words, beyond repeating the question."""
    said, asked = _normal(claim), _normal(question)

    def holds(answer: str) -> bool:
        if not stems(answer):  # "IT" and "The Who" are common words, but for their case.
            return bool(re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", claim))
        alias = _normal(answer)
        offered = " or " in asked or stems(claim) == stems(answer)
        return said.count(alias) > (0 if offered else asked.count(alias))

    return any(map(holds, answers))


def by_substring(claim: str, answers: Iterable[str], question: str) -> bool:
    """The paper's rule, which finds "pol" in "Napoleon"."""
    return any(answer.casefold() in claim.casefold() for answer in answers)


MATCHERS: dict[str, Callable[[str, Iterable[str], str], bool]] = {
    "words": by_words,
    "substring": by_substring,
}
