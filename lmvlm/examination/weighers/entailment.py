"""The entailment model as a weigher: before any trial, and at the end of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from lmvlm.evidence.search import Index
from lmvlm.examination.protocols.base import Conclusion, TrialContext
from lmvlm.examination.weighers.assessment import Assessment, assess
from lmvlm.models.chat import ChatModel, Message
from lmvlm.records.findings import Claim, Finding, Side, Standing, Turn, Weighing

_OPENINGS: dict[Standing, str] = {
    "supported": "The evidence says",
    "contradicted": "The evidence says otherwise",
    "unsupported": "The evidence does not show it. The closest it comes",
}


@dataclass(frozen=True)
class EntailmentWeigher:
    max_turns: ClassVar[int] = 1
    """A second question doubles the cost, and leads to the same passages."""

    entailer: ChatModel
    grounded: bool

    async def first_look(self, claim: Claim, record: Index) -> tuple[Finding, bool]:
        """What the first passages say with no question asked, and whether that settles it."""
        found = await assess(self.entailer, claim, record, grounded=self.grounded)
        weighing = _weighing(found)
        finding = Finding(
            verdict=found.verdict,
            score=found.score,
            reason=f"No trial was run. {weighing.reason}",
            standing=found.standing,
            basis="evidence",
            cited=weighing,
        )
        return finding, found.settled

    async def weigh(
        self, trial: TrialContext, record: Index, turns: Sequence[Turn], again: list[Message]
    ) -> Conclusion:
        # The claim counts twice, so that the testimony cannot lead the search away from it.
        said = [*[trial.statement] * 2, *(f"{turn.question} {turn.answer}" for turn in turns)]
        found = await assess(
            self.entailer, trial.claim, record, grounded=self.grounded, query=" ".join(said)
        )
        weighing = _weighing(found)
        verdict: Side = "correct" if found.standing == "supported" else "incorrect"
        return Conclusion(weighing.reason, verdict, found.score, weighing)


def _weighing(found: Assessment) -> Weighing:
    weighing = Weighing(
        standing=found.standing,
        contradiction=found.contradiction,
        reason="The evidence has nothing on it.",
        evidence=list(map(str, found.passages)),
    )
    if not found.quotes:
        return weighing
    quoted = (f'"{sentence}" {passage.citation}'.strip() for sentence, passage in found.quotes)
    reason, (sentence, passage) = (
        f"{_OPENINGS[found.standing]}: {' '.join(quoted)}",
        found.quotes[0],
    )
    cited = {"quotation": sentence, "source": passage.source, "url": passage.url}
    return weighing.model_copy(update={"reason": reason, **cited})
