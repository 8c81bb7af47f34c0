"""Whether the entailment model can read a claim and its evidence."""

from collections.abc import Sequence

from lmvlm.evidence.passages import Passage
from lmvlm.records.findings import Claim
from lmvlm.support.language import is_english
from lmvlm.support.words import stems


def in_english(claim: Claim, passages: Sequence[Passage]) -> bool:
    """Whether both are English. In doubt the answer is no, as the examiner reads any language."""
    asserted = f"{claim.question or ''} {claim.text}"
    evidence = " ".join(passage.text for passage in passages)
    if not passages:
        return is_english(asserted)
    if not is_english(evidence):
        return False
    # "Owls hunt mice" has no small word, but English evidence vouches for the words that it has.
    # Names prove nothing, as they are the same in every language.
    common = set(stems(" ".join(filter(str.islower, asserted.split()))))
    vouched = bool(common) and 2 * len(common.intersection(stems(evidence))) >= len(common)
    return is_english(asserted, vouched)
