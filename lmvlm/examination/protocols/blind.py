"""The default protocol: the examinee never sees the claim, so it cannot just defend it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from lmvlm.examination.parsing import questions
from lmvlm.examination.parsing.conclusions import is_unsure, read_verdict
from lmvlm.examination.parsing.denials import denied
from lmvlm.examination.protocols.base import Conclusion, TrialContext
from lmvlm.models.chat import Message, Reply
from lmvlm.models.odds import chance_of_incorrect
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Claim, Turn, Verdict

# A small model slides into yes/no questions unless it must open with a question word.
OPEN_QUESTION = r'root ::= ("Wh" | "How " | "In wh" | [^\x00-\x7f]) [^\n?？]{1,600} [?？]'
TRUE_OR_FALSE = 'root ::= "True" | "False"'
DOUBT = (0.3, 0.7)
"""A probability of being incorrect between these calls for a follow-up."""
GUESS = 0.4
"""The share of a weighing's log odds that stands even if the answer was a pure guess."""
FORCED = 0.2
"""The share of a score's distance from one half that stands if the examiner was unsure before."""

_WORDS: dict[str, Verdict] = {
    "true": "correct",
    "correct": "correct",
    "false": "incorrect",
    "incorrect": "incorrect",
}


class Blind:
    max_turns: ClassVar[int] = 2
    temperature: ClassVar[float] = 0.4

    def __init__(self, prompts: Mapping[str, Prompt]) -> None:
        self._prompts = prompts

    async def ask(self, trial: TrialContext, turns: Sequence[Turn]) -> str | None:
        claim, asked = _at_issue(trial), [turn.question for turn in turns]
        if turns:
            messages = self._prompts["follow_up"](claim=claim.statement, asked=" ".join(asked))
        else:
            messages = self._prompts["ask"](claim=claim.statement)
        attempts = {"ask": messages, "reword": self._prompts["reword"](claim=claim.statement)}
        for step, messages in attempts.items():
            step = f"{step} {len(turns)}"
            reply = await trial.sample("examiner", step, messages, 256, grammar=OPEN_QUESTION)
            question = questions.first_question(reply)
            if questions.is_fair(question, claim, asked):
                return question
        return None if turns else self._last_resort(claim)

    def _last_resort(self, claim: Claim) -> str:
        """A first question that needs no examiner, for one that keeps giving the claim away."""
        opening = questions.without_last_word(claim.text)
        return claim.question or self._prompts["complete"](opening=opening)[-1]["content"]

    async def answer(self, trial: TrialContext, turns: Sequence[Turn], question: str) -> str:
        return (await self._testimony(trial, len(turns), question)).text

    async def _testimony(self, trial: TrialContext, turn: int, question: str) -> Reply:
        # No history: two questions from opposite sides would add up to the claim.
        messages = self._prompts["answer"](question=question)
        hints = {"temperature": trial.temperature, "logprobs": True, "every_token": True}
        return await trial.reply("examinee", f"answer {turn}", messages, 64, **hints)

    async def wants_more(self, trial: TrialContext, turns: Sequence[Turn]) -> bool:
        if not _on_subject(turns, trial.claim):
            return True
        _, conclusion = await self._surest(trial, turns)
        return DOUBT[0] < conclusion.score < DOUBT[1]

    async def conclude(self, trial: TrialContext, turns: Sequence[Turn]) -> Conclusion:
        turn, conclusion = await self._surest(trial, turns)
        testimony = await self._testimony(trial, turn, turns[turn].question)
        return replace(conclusion, probability=_discounted(conclusion.probability, testimony))

    async def _surest(self, trial: TrialContext, turns: Sequence[Turn]) -> tuple[int, Conclusion]:
        """Each answer is weighed alone. Given several, a small model leans to "True"."""
        weighings = [
            (turn, await self._weigh(trial, [turns[turn]], f"weigh {turn}", []))
            for turn in map(turns.index, _on_subject(turns, trial.claim) or turns)
        ]
        return max(reversed(weighings), key=lambda weighing: abs(weighing[1].score - 0.5))

    async def insist(self, trial: TrialContext, turns: Sequence[Turn], unclear: str) -> Conclusion:
        again: list[Message] = [{"role": "assistant", "content": unclear}]
        conclusion = await self._weigh(trial, turns, "insist", again + self._prompts["insist"]())
        if not is_unsure(unclear):
            return conclusion
        return replace(conclusion, probability=0.5 + FORCED * (conclusion.score - 0.5))

    async def _weigh(
        self, trial: TrialContext, turns: Sequence[Turn], step: str, again: list[Message]
    ) -> Conclusion:
        claim, answers = _at_issue(trial), [turn.answer for turn in turns]
        testimony = " ".join(answers)
        messages = self._prompts["weigh"](claim=claim.statement, testimony=testimony) + again
        choices = ("True", "False") if again else ("True", "False", "Unsure")
        reply = await trial.decide(
            step, messages, 8, grammar=TRUE_OR_FALSE, choices=choices, logprobs=True
        )
        verdict = read_verdict(reply.text, claim.text, answers)
        probability = chance_of_incorrect(reply, verdict, _WORDS) if verdict else None
        if claim == trial.claim or not verdict:
            return Conclusion(reply.text, verdict, probability)
        return Conclusion(
            f'The claim denies "{claim.text}", which is {verdict} by the testimony: {testimony}',
            "correct" if verdict == "incorrect" else "incorrect",
            None if probability is None else 1 - probability,
        )


def _at_issue(trial: TrialContext) -> Claim:
    statement = None if trial.claim.question else denied(trial.claim.text)
    return Claim(text=statement) if statement else trial.claim


def _discounted(probability: float | None, testimony: Reply) -> float | None:
    """A guess proves less than knowledge, and its least likely word gives it away.

    The score moves toward one half, and never across it.
    """
    if probability is None or not testimony.token_logprobs:
        return probability
    least = math.exp(min(0, *(logprob for _, logprob in testimony.token_logprobs)))
    weight = min(1, GUESS + least)
    against, in_favour = math.pow(probability, weight), math.pow(max(0, 1 - probability), weight)
    return against / (against + in_favour)


def _on_subject(turns: Sequence[Turn], claim: Claim) -> list[Turn]:
    """An answer to "Who plays jazz?" says little about any one player."""
    return [
        turn
        for turn in turns
        if not questions.misses_subject(f"{turn.question} {turn.answer}", claim)
    ]
