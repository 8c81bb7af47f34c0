"""Tell English from other languages, by the small words that few sentences do without."""

import re
from collections.abc import Sequence

from lmvlm.evidence.passages import Passage
from lmvlm.records.findings import Claim
from lmvlm.support.words import stems, words

_ENGLISH = re.compile(
    "the|and|of|to|is|are|was|were|be|been|has|have|had|does|did|can|will|would|not|that|this|it"
    "|its|he|his|she|they|their|you|your|with|from|for|by|at|than|who|what|when|where|which|how"
)
_FOREIGN = re.compile(
    "de|het|een|van|en|op|niet|zijn|der|das|und|ist|ein|eine|von|nicht|im|ich|le|la|les|des|du|et"
    "|est|une?|el|los|las|del|es|que|una|il|di|che|è|é|em|um|uma|och|og|är|er|på|af|av|ett|ikke"
    "|jest|nie|się|na|je|se|az|és|egy"
)
"""Of the languages that also have words such as "is", "was", "of", "for" or "to"."""
_LETTER = re.compile(r"[^\W\d_]")


def in_english(claim: Claim, passages: Sequence[Passage]) -> bool:
    """Whether both are English. In doubt the answer is no, as the examiner reads any language."""
    asserted = f"{claim.question or ''} {claim.text}"
    evidence = " ".join(passage.text for passage in passages)
    if not passages:
        return _is_english(asserted)
    if not _is_english(evidence):
        return False
    # "Owls hunt mice" has no small word, but English evidence vouches for the words that it has.
    # Names prove nothing, as they are the same in every language.
    common = set(stems(" ".join(filter(str.islower, asserted.split()))))
    vouched = bool(common) and 2 * len(common.intersection(stems(evidence))) >= len(common)
    return _is_english(asserted, vouched)


def _is_english(text: str, vouched: bool = False) -> bool:
    letters, found = _LETTER.findall(text), words(text)
    english = sum(bool(_ENGLISH.fullmatch(word)) for word in found) + vouched
    foreign = sum(bool(_FOREIGN.fullmatch(word)) for word in found)
    latin = sum(map(str.isascii, letters)) >= 0.9 * len(letters)
    return latin and english > foreign and english >= len(found) / 30
