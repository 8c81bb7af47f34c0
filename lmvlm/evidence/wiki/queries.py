"""Turn a claim or a question into short queries, as a wiki wants every word of one to match."""

import re

from lmvlm.support.words import HAN, stems

_WORD = re.compile(rf"\b[A-Z]\.(?= [A-Z])|[{HAN}]|[^\W{HAN}]+(?:['’.-](?!s\b)[^\W{HAN}]+)*")
_CHINESE = re.compile(rf"[{HAN}]")


def _terms(text: str) -> list[str]:
    """The words that carry meaning. Capitalised words in a row are one term, as are Chinese."""
    spans: list[tuple[int, int]] = []
    for word in _WORD.finditer(text):
        if not stems(word[0]) and not word[0].endswith("."):
            continue
        start = word.start()
        if spans:
            last, gap = text[slice(*spans[-1])], text[spans[-1][1] : start]
            one_name = gap == " " and last[0].isupper() and word[0][0].isupper()
            if one_name or (not gap and _CHINESE.match(last) and _CHINESE.match(word[0])):
                start = spans.pop()[0]
        spans.append((start, word.end()))
    return list(dict.fromkeys(text[start:end] for start, end in spans))


def names(text: str) -> list[str]:
    """The capitalised terms. A lone first word comes last, as any word has a capital there."""
    found = [term for term in _terms(text) if term[0].isupper()]
    return sorted(found, key=lambda name: " " not in name and text.startswith(name))


def queries(text: str) -> list[str]:
    """The two most telling terms together, then each of the best three alone.

    Names tell most, then long words, which tend to be rare. A false claim's terms may never stand
    on one page, so each is also tried without the others.
    """
    best = list(dict.fromkeys([*names(text), *sorted(_terms(text), key=len, reverse=True)]))[:3]
    # Punctuation and upper case would be read as operators: -word, NOT.
    plain = [" ".join(re.findall(r"\w+", term.lower())) for term in best]
    return list(dict.fromkeys([" ".join(plain[:2]), *plain])) if plain else []
