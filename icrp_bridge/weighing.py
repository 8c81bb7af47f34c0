"""The entailment model weighs a claim against a story's record.

A story needs other rules than a document does. Its memories say "I", nearly every passage names
the character, and a standing fact may rule a claim out with no word in common. What a memory only
implies is beyond the model, so the examiner gives a second opinion on what is left unsupported.
That moves the support and never the ruling, as a small examiner finds any vague claim implied.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from icrp_bridge.persons import in_third_person
from icrp_bridge.speech import statements
from lmvlm.evidence.overlap import coverage, excerpt
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.examination.protocols.base import Conclusion, TrialContext
from lmvlm.examination.weighers.assessment import log_odds, probability
from lmvlm.examination.weighers.examiner import CREDIT, NOT_SHOWN, cited
from lmvlm.models.chat import ChatModel, Message
from lmvlm.models.entailment.model import entail
from lmvlm.records.findings import Ruling, Side, Turn, Weighing
from lmvlm.support.words import words

TOGETHER = 3
"""Passages read as one text."""
STANDING_FACTS, AMONG = 10, 30
"""Passages with no scene and no speaker that may rule a claim out, of so many best matches."""
LEAST_ENTAILED = 0.1
"""Below it nothing is supported, however many of its words the record has."""
CLASH = 6.0
"""Log odds. The model finds weaker contradictions between unrelated sentences."""
SHARED_WORDS = 4.0
"""Log odds that a claim gains, of support or of a clash, if a passage has all of its words."""
OPINION_WEIGHT, OPINION_BAR = 2.0, 1.0
"""The examiner's log odds of "True" are added to the support with this weight, less this bar."""


@dataclass(frozen=True)
class StoryWeigher:
    max_turns: ClassVar[int] = 1

    entailer: ChatModel
    name: str
    opinion: Callable[[str, Index], Awaitable[float | None]] | None = None
    """The examiner's probability that a record shows a claim."""

    async def first_look(self, claim: str, record: Index) -> Ruling:
        """What the record says with no question asked."""
        weighing, support = await self._assess(claim, record, "")
        return Ruling(**dict(weighing), verdict=weighing.standing, support=support)

    async def weigh(
        self, trial: TrialContext, record: Index, turns: Sequence[Turn], again: list[Message]
    ) -> Conclusion:
        claim = trial.claim.text
        weighing, support = await self._assess(claim, record, " ".join(t.answer for t in turns))
        for turn in turns if weighing.standing == "unsupported" else ():
            said = " ".join(each.text for each in statements(turn.answer, self.name))
            clash = await self._clash(claim, in_third_person(said, self.name), []) if said else -1
            if clash >= 0:
                reason = f"The testimony says otherwise: {turn.question} {turn.answer}"
                found = {"standing": "contradicted", "contradiction": probability(clash)}
                weighing, support = weighing.model_copy(update=found | {"reason": reason}), 0
        verdict: Side = "correct" if weighing.standing == "supported" else "incorrect"
        return Conclusion(weighing.reason, verdict, 1 - support, weighing)

    async def _assess(self, claim: str, record: Index, testimony: str) -> tuple[Weighing, float]:
        wording = self._unnamed(claim)
        # The claim counts twice, so that the testimony cannot lead the search away from it.
        query = f"{wording} {wording} {self._unnamed(testimony)}"
        best = await record.best(query, TOGETHER)
        weighing = Weighing(
            standing="unsupported", contradiction=0, reason=NOT_SHOWN, evidence=list(map(str, best))
        )
        if not best:
            return weighing, 0
        texts = [_told(claim, passage) for passage in best]
        (together,) = await entail(self.entailer, [(" ".join(texts), claim)])
        shared = [SHARED_WORDS * coverage(wording, text) for text in texts]
        support = probability(0.5 * log_odds(together.entailed) + max(shared) - 1.5)
        if support >= 0.5 and together.entailed >= LEAST_ENTAILED:
            alone = await entail(self.entailer, [(text, claim) for text in texts])
            signs = [log_odds(each.entailed) + n for each, n in zip(alone, shared, strict=True)]
            passage = best[signs.index(max(signs))]
            return weighing.model_copy(update=cited("supported", passage.text, passage)), support

        others = (p for p in await record.best(query, AMONG) if p not in best)
        standing = [p for p in others if p.place is None and not p.speaker][:STANDING_FACTS]
        clashes = {p: await self._clash(claim, _told(claim, p), texts) for p in best + standing}
        passage = max(clashes, key=clashes.__getitem__)
        found: dict[str, object] = {"contradiction": probability(clashes[passage])}
        ask = self.opinion
        if clashes[passage] >= 0:
            found |= cited("contradicted", passage.text, passage)
            found["evidence"] = list(map(str, dict.fromkeys([*best, passage])))
        # With no word in common, a small examiner would credit even "Indeed!".
        elif ask and max(shared) and (shown := await ask(claim, record)) is not None:
            gain = OPINION_WEIGHT * log_odds(shown) - OPINION_BAR
            support = probability(log_odds(support) + gain)
            if support >= 0.5:
                found["reason"] = f"{NOT_SHOWN} The examiner thinks that it may be implied."
        weighing = weighing.model_copy(update=found)
        return weighing, support * CREDIT[weighing.standing]

    async def _clash(self, claim: str, text: str, beside: list[str]) -> float:
        """Log odds. A real contradiction holds both ways round, and among other passages too."""
        among = " ".join(beside if text in beside else [*beside[: TOGETHER - 1], text])
        least, shared = float("inf"), SHARED_WORDS * coverage(self._unnamed(claim), text)
        for pair in ((text, claim), (claim, text), (among, claim)):
            (found,) = await entail(self.entailer, [pair])
            if (least := min(least, log_odds(found.contradicted) + shared - CLASH)) < 0:
                break
        return least

    def _unnamed(self, text: str) -> str:
        return " ".join(word for word in words(text) if word not in words(self.name))


def _told(claim: str, passage: Passage) -> str:
    text = excerpt(claim, passage.text)
    return in_third_person(text, passage.speaker) if passage.speaker else text
