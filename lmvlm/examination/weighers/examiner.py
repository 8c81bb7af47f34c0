"""The examiner weighs a claim against a few passages, and must quote the one that decides."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from lmvlm.evidence.passages import Passage, as_lines
from lmvlm.evidence.search import Index
from lmvlm.examination.parsing import standings
from lmvlm.examination.protocols.base import Conclusion, TrialContext
from lmvlm.models.chat import ChatModel, Message, Request
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Side, Standing, Turn, Weighing
from lmvlm.support.words import stems, words

CREDIT: dict[Standing, float] = {"supported": 1, "unsupported": 1 / 2, "contradicted": 0}
"""The share of the examiner's probability of "True" that counts as support."""
SURE_CLASH = 0.6
NOT_SHOWN = "The record does not show it."
NOT_ON_RECORD = ["not", "on", "record"]
_ONE_WORD: dict[str, Any] = {
    "grammar": 'root ::= "True" | "False" | "Unknown"',
    "choices": ("True", "False", "Unknown"),
    "logprobs": True,
}
OVERLAP_WEIGHT, USUAL_OVERLAP = 2.5, 0.75
"""A small model says True or False of a record that hardly touches the claim. So the log odds of
both move with the share of the claim's words that the evidence holds. Certainty is not moved."""

_REASONS: dict[Standing, str] = {
    "supported": "The record says: {}",
    "contradicted": "The record says otherwise: {}",
}


@dataclass(frozen=True)
class ExaminerWeigher:
    max_turns: ClassVar[int] = 2

    prompts: Mapping[str, Prompt]
    evidence_words: int

    async def weigh(
        self, trial: TrialContext, record: Index, turns: Sequence[Turn], again: list[Message]
    ) -> Conclusion:
        # The claim counts thrice, so that a wordy examinee cannot lead the search away from it.
        query = " ".join([*[trial.statement] * 3, *(turn.answer for turn in turns)])
        evidence = await record.within(query, self.evidence_words)
        if not evidence:  # A search found nothing.
            silent = Weighing(standing="unsupported", contradiction=0, reason=NOT_SHOWN)
            return Conclusion(NOT_SHOWN, "incorrect", weighing=silent)
        # Apart from the testimony: beside it, a small model believes whoever spoke last.
        messages = self.prompts["weigh"](record=as_lines(evidence), claim=trial.statement) + again
        text, odds = await self._standing(trial, messages)
        if not odds:
            return Conclusion(text, None)

        overlap = _overlap(trial.statement, evidence)
        support = _moved(odds.get("supported", 0), overlap)
        weighing = Weighing(
            standing="unsupported",
            contradiction=_moved(odds.get("contradicted", 0), overlap),
            reason=NOT_SHOWN,
            evidence=[str(passage) for passage in evidence],
        )
        # Of three standings, a third is enough to be the likeliest; support must be surer.
        holds = {"supported": support >= 1 / 2, "contradicted": weighing.contradiction >= 1 / 3}
        if holds.get(standing := max(odds, key=odds.__getitem__)):
            messages = [*messages, {"role": "assistant", "content": text}]
            quote = await self._quote(trial, messages, evidence)
            if quoted := standings.find_quotation(quote, evidence):
                changes = cited(standing, *quoted)
            elif standings.is_quoting(quote):
                reason = f"The examiner's quotation does not stand in the record: {quote:.200}"
                support, changes = 0, {"contradiction": 0.0, "reason": reason}
            else:
                return Conclusion(quote, None)
        else:
            changes = await self._clash(trial, turns)
        weighing = weighing.model_copy(update=changes)
        verdict: Side = "correct" if weighing.standing == "supported" else "incorrect"
        return Conclusion(text, verdict, 1 - support * CREDIT[weighing.standing], weighing)

    async def opinion(self, examiner: ChatModel, claim: str, record: Index) -> float | None:
        """Ask once, outside any trial, how likely the record is to show the claim."""
        if not (evidence := await record.within(claim, self.evidence_words)):
            return None
        messages = self.prompts["weigh"](record=as_lines(evidence), claim=claim)
        reply = await examiner.complete(Request(messages=messages, token_hint=8, **_ONE_WORD))
        odds = standings.odds(reply, claim)
        return odds.get("supported", 0) if odds else None

    async def _quote(
        self, trial: TrialContext, said: list[Message], evidence: list[Passage]
    ) -> str:
        messages = said + self.prompts["quote"]()
        grammar = standings.quotation_grammar(trial.statement, evidence)
        return (await trial.decide(str(messages), messages, 256, grammar=grammar)).text

    async def _clash(self, trial: TrialContext, turns: Sequence[Turn]) -> dict[str, object]:
        for turn in turns:
            if words(turn.answer) != NOT_ON_RECORD:
                testimony = f"{turn.question} {turn.answer}"
                messages = self.prompts["weigh"](record=testimony, claim=trial.statement)
                _, odds = await self._standing(trial, messages)
                if (clash := odds.get("contradicted", 0)) >= SURE_CLASH:
                    reason = f"The testimony says otherwise: {testimony}"
                    return {"standing": "contradicted", "contradiction": clash, "reason": reason}
        return {}

    async def _standing(
        self, trial: TrialContext, messages: list[Message]
    ) -> tuple[str, dict[Standing, float]]:
        # The messages name the step, so that a later turn with the same evidence costs no call.
        reply = await trial.decide(str(messages), messages, 8, **_ONE_WORD)
        return reply.text, standings.odds(reply, trial.claim.text)


def cited(standing: Standing, quotation: str, passage: Passage) -> dict[str, object]:
    reason = _REASONS[standing].format(passage) + (f" ({passage.url})" if passage.url else "")
    where = {"place": passage.place, "source": passage.source, "url": passage.url}
    return {"standing": standing, "reason": reason, "quotation": quotation, **where}


def _overlap(claim: str, evidence: Sequence[Passage]) -> float:
    speakers = {stem for passage in evidence for stem in stems(passage.label or "")}
    claimed = set(stems(claim)) - speakers
    return len(claimed & set(stems(as_lines(evidence)))) / len(claimed) if claimed else 0.0


def _moved(probability: float, overlap: float) -> float:
    weighted = probability * math.exp(OVERLAP_WEIGHT * (overlap - USUAL_OVERLAP))
    return weighted / (weighted + 1 - probability)
