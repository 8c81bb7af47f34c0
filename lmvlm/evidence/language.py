"""Whether the NLI model can read an answer and its evidence."""

from collections.abc import Sequence

from lmvlm.evidence.passages import Passage
from lmvlm.support.language import is_english
from lmvlm.support.words import stems


def in_english(said: str, passages: Sequence[Passage]) -> bool:
    """Whether both are English. In doubt the answer is no, as the examiner reads any language."""
    lines = [line for passage in passages for line in passage.lines]
    evidence = " ".join(lines)
    # A table or a record has none of the small words by which a language is known.
    prose = " ".join(line for line in lines if ": " not in line)
    known = set(stems(evidence))
    # "Owls hunt mice" has none either, but the evidence vouches for the words that it has.
    # Names prove nothing, as they are the same in every language.
    common = set(stems(" ".join(filter(str.islower, said.split()))))
    vouched = 2 * len(common & known) >= len(common) - 1 and bool(common & known or not common)
    if not passages or len(prose) > len(evidence) / 2:
        return is_english(said, vouched) and (not passages or is_english(evidence))
    return is_english(said, True) and is_english(f"{said} {evidence[:100]}", True)
