"""The protocol for an examiner who holds a record, which no testimony can overrule.

Testimony does two things. It leads the search for evidence, and where the evidence settles nothing,
an examinee who tells another story contradicts the claim.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from lmvlm.evidence.passages import as_lines
from lmvlm.evidence.sources import Record
from lmvlm.examination.parsing.questions import first_question
from lmvlm.examination.protocols.base import Conclusion, TrialContext
from lmvlm.examination.protocols.blind import OPEN_QUESTION
from lmvlm.examination.weighers.base import Weigher
from lmvlm.models.chat import Message
from lmvlm.models.estimates import SENTENCE, Step, in_trials, tokens
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Procedure, Turn
from lmvlm.support.words import words

DOUBT = (0.2, 0.5)
"""Support between these, which is nearly enough, calls for a follow-up."""


def usual_evidence(embedded: bool) -> int:
    """How many words of evidence an examiner reads. An embedded one reads slowly."""
    return 60 if embedded else 300


@dataclass(frozen=True)
class AgainstRecord:
    temperature: ClassVar[float] = 0.4

    prompts: Mapping[str, Prompt]
    record: Record
    weigher: Weigher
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
            query, found = f"{question} {trial.statement}", await self.record([question])
            record = as_lines(await found.within(query, self.evidence_words * 2 // 3))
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
        found = await self.record([turn.question for turn in turns])
        return await self.weigher.weigh(trial, found, turns, again)


def estimate(
    prompts: Mapping[str, Prompt], procedure: Procedure, claim: float, held: float
) -> list[Step]:
    """The calls that a claim of so many tokens could take, with so many of evidence."""
    ask, witness, weigh = (tokens(prompts[name]) for name in ("ask", "witness", "weigh"))
    turns = procedure.max_turns
    steps = [
        Step("examiner", ask + claim, SENTENCE / 2, 1, turns),
        Step("examinee", witness + held + SENTENCE, SENTENCE, 1, turns),
        # The weighing, then a quotation or the weighing of the testimony.
        Step("examiner", weigh + held + claim, 8, 1, 3 * turns + 2),
    ]
    return in_trials(steps, procedure)
