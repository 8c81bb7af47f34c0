"""The protocol for an examiner who holds a record, which no testimony can overrule.

Testimony does two things. It leads the search for evidence, and where the evidence settles nothing,
an examinee who tells another story contradicts the claim.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.examination.parsing import standings
from lmvlm.examination.parsing.questions import first_question
from lmvlm.examination.protocols.base import Conclusion, TrialContext
from lmvlm.examination.protocols.blind import OPEN_QUESTION
from lmvlm.models.chat import Message
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Standing, Turn, Verdict, Weighing
from lmvlm.support.words import stems, words

CREDIT: dict[Standing, float] = {"supported": 1, "unsupported": 1 / 2, "contradicted": 0}
"""The share of the examiner's probability of "True" that counts as support."""
DOUBT = (0.2, 0.5)
"""Support between these, which is nearly enough, calls for a follow-up."""
SURE_CLASH = 0.6
NOT_ON_RECORD = ["not", "on", "record"]
ONE_WORD = 'root ::= "True" | "False" | "Unknown"'
OVERLAP_WEIGHT, USUAL_OVERLAP = 2.5, 0.75
"""A small model says True or False of a record that hardly touches the claim. So the log odds of
both move with the share of the claim's words that the evidence holds. Certainty is not moved."""

_REASONS: dict[Standing, str] = {
    "supported": "The record says: {}",
    "contradicted": "The record says otherwise: {}",
}


def usual_evidence(embedded: bool) -> int:
    """Words. Reading is most of what the embedded model's time goes on."""
    return 60 if embedded else 300


@dataclass(frozen=True)
class AgainstRecord:
    max_turns: ClassVar[int] = 2
    temperature: ClassVar[float] = 0.4

    prompts: Mapping[str, Prompt]
    record: Index
    evidence_words: int
    examinee: Callable[[str], list[Message]] | None = None
    """Puts a question to the claim's author. Without it, a witness answers from the record."""

    async def ask(self, trial: TrialContext, turns: Sequence[Turn]) -> str | None:
        messages = self.prompts["ask"](claim=trial.statement)
        for turn in turns:
            messages += [{"role": "assistant", "content": turn.question}]
            messages += self.prompts["ask_more"]()
        step = f"ask {len(turns)}"
        reply = await trial.sample("examiner", step, messages, 256, grammar=OPEN_QUESTION)
        question = first_question(reply)
        return None if any(words(question) == words(turn.question) for turn in turns) else question

    async def answer(self, trial: TrialContext, turns: Sequence[Turn], question: str) -> str:
        if self.examinee:
            messages = self.examinee(question)
        else:
            # Led by the question, the witness may find what the examiner's search would miss.
            query = f"{question} {trial.statement}"
            record = _lines(await self.record.within(query, self.evidence_words * 2 // 3))
            messages = self.prompts["witness"](record=record, question=question)
        return await trial.sample("examinee", f"answer {len(turns)}", messages, 32)

    async def wants_more(self, trial: TrialContext, turns: Sequence[Turn]) -> bool:
        conclusion = await self.conclude(trial, turns)
        # Without log probabilities, "Unknown" is the only sign of doubt.
        unsure = conclusion.score == 1 and conclusion.text.lower().startswith("unknown")
        return unsure or DOUBT[0] < 1 - conclusion.score < DOUBT[1]

    async def conclude(self, trial: TrialContext, turns: Sequence[Turn]) -> Conclusion:
        return await self._weigh(trial, turns, [])

    async def insist(self, trial: TrialContext, turns: Sequence[Turn], unclear: str) -> Conclusion:
        again: list[Message] = [{"role": "assistant", "content": unclear}]
        return await self._weigh(trial, turns, again + self.prompts["insist"]())

    async def _weigh(
        self, trial: TrialContext, turns: Sequence[Turn], again: list[Message]
    ) -> Conclusion:
        # The claim counts thrice, so that a wordy examinee cannot lead the search away from it.
        query = " ".join([*[trial.statement] * 3, *(turn.answer for turn in turns)])
        evidence = await self.record.within(query, self.evidence_words)
        # Apart from the testimony: beside it, a small model believes whoever spoke last.
        messages = self.prompts["weigh"](record=_lines(evidence), claim=trial.statement) + again
        text, odds = await self._standing(trial, messages)
        if not odds:
            return Conclusion(text, None)

        overlap = _overlap(trial.statement, evidence)
        support = _moved(odds.get("supported", 0), overlap)
        weighing = Weighing(
            standing="unsupported",
            contradiction=_moved(odds.get("contradicted", 0), overlap),
            reason="The record does not show it.",
            evidence=[str(passage) for passage in evidence],
        )
        # Of three standings, a third is enough to be the likeliest; support must be surer.
        holds = {"supported": support >= 1 / 2, "contradicted": weighing.contradiction >= 1 / 3}
        if holds.get(standing := max(odds, key=odds.__getitem__)):
            messages = [*messages, {"role": "assistant", "content": text}]
            quote = await self._quote(trial, messages, evidence)
            if quoted := standings.find_quotation(quote, evidence):
                changes = _cited(standing, *quoted)
            elif standings.is_quoting(quote):
                reason = f"The examiner's quotation does not stand in the record: {quote:.200}"
                support, changes = 0, {"contradiction": 0.0, "reason": reason}
            else:
                return Conclusion(quote, None)
        else:
            changes = await self._clash(trial, turns)
        weighing = weighing.model_copy(update=changes)
        verdict: Verdict = "correct" if weighing.standing == "supported" else "incorrect"
        return Conclusion(text, verdict, 1 - support * CREDIT[weighing.standing], weighing)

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
        reply = await trial.decide(str(messages), messages, 8, grammar=ONE_WORD, logprobs=True)
        return reply.text, standings.odds(reply, trial.claim.text)


def _cited(standing: Standing, quotation: str, passage: Passage) -> dict[str, object]:
    reason = _REASONS[standing].format(passage)
    return {"standing": standing, "reason": reason, "quotation": quotation, "place": passage.place}


def _lines(evidence: Sequence[Passage]) -> str:
    return "\n".join(map(str, evidence))


def _overlap(claim: str, evidence: Sequence[Passage]) -> float:
    speakers = {stem for passage in evidence for stem in stems(passage.speaker or "")}
    claimed = set(stems(claim)) - speakers
    return len(claimed & set(stems(_lines(evidence)))) / len(claimed) if claimed else 0.0


def _moved(probability: float, overlap: float) -> float:
    weighted = probability * math.exp(OVERLAP_WEIGHT * (overlap - USUAL_OVERLAP))
    return weighted / (weighted + 1 - probability)
