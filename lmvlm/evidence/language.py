"""Whether the NLI model can read an answer and its evidence."""

from collections.abc import Sequence

from lmvlm.evidence.passages import Passage
from lmvlm.support.language import is_english, looks_foreign


def in_english(said: str, passages: Sequence[Passage]) -> bool:
    """Whether both are English. Otherwise the examiner reads them, as it knows any language."""
    lines = [line for passage in passages for line in passage.lines]
    evidence = " ".join(lines)
    # A table or a record has none of the small words by which a language is known.
    prose = " ".join(line for line in lines if ": " not in line)
    if len(prose) <= len(evidence) / 2:
        return is_english(said, True) and is_english(f"{said} {evidence[:100]}", True)
    # "Owls hunt mice" has none either. Misread as English, a claim is at worst unsupported.
    return (is_english(said) or not looks_foreign(said)) and is_english(evidence)
