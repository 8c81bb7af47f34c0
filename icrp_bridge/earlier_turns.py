"""Hold what a character says against what they said before."""

import re
from collections.abc import Sequence
from functools import lru_cache

from icrp_bridge.speech import statements
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.examination.weighers.assessment import log_odds, probability
from lmvlm.models.chat import ChatModel
from lmvlm.models.entailment.model import entail
from lmvlm.records.findings import Ruling
from lmvlm.support.words import stems

READ = 12
"""Earlier sentences that a new one is held against."""
CLASH, SIGN = 9.0, 2.0
"""Log odds that make a contradiction, and those that each sign of one subject adds."""

_ONESELF = re.compile(r"\b(?:i|me|my|mine|we|our)\b", re.IGNORECASE)


def what_was_said(name: str, answers: Sequence[str]) -> Index:
    """A character's earlier answers, as a record to hold the next one against."""
    return Index(
        [
            passage
            for turn, answer in enumerate(answers, 1)
            for passage in _passages(name, answer, turn)
        ]
    )


@lru_cache(maxsize=10_000)  # Every later turn of a chat reads this one again.
def _passages(name: str, answer: str, turn: int) -> list[Passage]:
    return [Passage(text=each.text, speaker=name, place=turn) for each in statements(answer, name)]


async def against_earlier(entailer: ChatModel, sentence: str, earlier: Index) -> Ruling:
    """Both sentences stay in the first person, as they have one speaker."""
    said = await earlier.best(sentence, READ)
    found = await entail(entailer, [(each.text, sentence) for each in said])
    clashes = [
        log_odds(each.contradicted) + SIGN * _signs(passage.text, sentence) - CLASH
        for passage, each in zip(said, found, strict=True)
    ]
    clash, support = max(clashes), max(each.entailed for each in found)
    ruling = Ruling(contradiction=probability(clash / 2), evidence=list(map(str, said)))
    if clash < 0:
        verdict = "supported" if support >= 0.5 else "unsupported"
        reason = "No earlier turn says otherwise."
        return ruling.model_copy(update={"verdict": verdict, "support": support, "reason": reason})
    passage = said[clashes.index(clash)]
    cited = {"quotation": passage.text, "place": passage.place, "support": 0.0}
    reason = f"Turn {passage.place} says otherwise: {passage.text}"
    return ruling.model_copy(update={"verdict": "contradicted", "reason": reason, **cited})


def _signs(first: str, second: str) -> int:
    """That two sentences have one subject: each is about its speaker, and they share words."""
    shared = len(set(stems(first)) & set(stems(second)))
    return sum(bool(_ONESELF.search(each)) for each in (first, second)) + min(shared, 2)
