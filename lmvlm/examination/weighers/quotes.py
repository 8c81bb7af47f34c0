"""Find the sentences of the evidence to give as the reason for a standing."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from lmvlm.evidence.overlap import coverage, excerpt
from lmvlm.evidence.passages import Passage
from lmvlm.extraction.sentences import sentences
from lmvlm.support.words import stems, words


class Quote(NamedTuple):
    sentence: str
    passage: Passage


async def deciding(
    claim: str, passage: Passage, shares: Callable[[list[str]], Awaitable[list[float]]]
) -> Quote:
    """The sentence that adds most to a standing. `shares` gives its probability for each text.

    Each sentence is read after those before it, which tell what its "it" or "he" is.
    """
    quotes = _quotes(claim, [passage])
    if len(quotes) == 1:
        return quotes[0]
    openings = accumulate((quote.sentence for quote in quotes), "{} {}".format)
    gains = [after - before for before, after in pairwise([0.0, *await shares(list(openings))])]
    return quotes[gains.index(max(gains))]


def closest(claim: str, passages: Sequence[Passage]) -> list[Quote]:
    """The sentence with most of the claim's words, and that with most of the rest, if any has."""
    quotes = _quotes(claim, passages)
    first = max(quotes, key=lambda quote: coverage(claim, quote.sentence))
    found = set(stems(first.sentence))
    rest = " ".join(word for word in words(claim) if not found.issuperset(stems(word)))
    second = max(quotes, key=lambda quote: coverage(rest, quote.sentence))
    return [first, second] if coverage(rest, second.sentence) else [first]


def _quotes(claim: str, passages: Sequence[Passage]) -> list[Quote]:
    return [
        Quote(sentence.text, passage)
        for passage in passages
        for sentence in sentences(excerpt(claim, passage.text))
    ] or [Quote(passages[0].text, passages[0])]
