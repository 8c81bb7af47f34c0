"""The default protocol: the examinee never sees the claim, so it cannot just defend it."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from lmvlm.examination import questions
from lmvlm.examination.protocol import Conclusion, Hearing
from lmvlm.models.chat import Message, Reply
from lmvlm.models.odds import first_word_odds
from lmvlm.prompts import Prompt
from lmvlm.records import Claim, Turn, Verdict

# A small model slides into yes/no questions unless it must open with a question word.
OPEN_QUESTION = r'root ::= ("Wh" | "How " | "In wh" | [^\x00-\x7f]) [^\n?？]+ [?？]'
TRUE_OR_FALSE = 'root ::= "True" | "False"'
DOUBT = (0.3, 0.7)
"""A probability of being incorrect between these calls for a follow-up."""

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

    async def ask(self, hearing: Hearing, turns: Sequence[Turn]) -> str | None:
        claim, asked = hearing.statement, [turn.question for turn in turns]
        if turns:
            messages = self._prompts["follow_up"](claim=claim, asked=" ".join(asked))
        else:
            messages = self._prompts["ask"](claim=claim)
        attempts = {"ask": messages, "reword": self._prompts["reword"](claim=claim)}
        for step, messages in attempts.items():
            step = f"{step} {len(turns)}"
            reply = await hearing.sample("examiner", step, messages, 256, grammar=OPEN_QUESTION)
            question = questions.first_question(reply)
            if questions.is_fair(question, hearing.claim, asked):
                return question
        return None if turns else self._last_resort(hearing.claim)

    def _last_resort(self, claim: Claim) -> str:
        """A first question that needs no examiner, for one that keeps giving the claim away."""
        opening = questions.without_last_word(claim.text)
        return claim.question or self._prompts["complete"](opening=opening)[-1]["content"]

    async def answer(self, hearing: Hearing, turns: Sequence[Turn], question: str) -> str:
        # No history: two questions from opposite sides would add up to the claim.
        messages = self._prompts["answer"](question=question)
        return await hearing.sample("examinee", f"answer {len(turns)}", messages, 64)

    async def wants_more(self, hearing: Hearing, turns: Sequence[Turn]) -> bool:
        if not _on_subject(turns, hearing.claim):
            return True
        return DOUBT[0] < (await self.conclude(hearing, turns)).score < DOUBT[1]

    async def conclude(self, hearing: Hearing, turns: Sequence[Turn]) -> Conclusion:
        """The surest weighing of one answer. Given several, a small model leans to "True"."""
        weighings = [
            await self._weigh(hearing, [turn], f"weigh {turns.index(turn)}", [])
            for turn in _on_subject(turns, hearing.claim) or turns
        ]
        return max(reversed(weighings), key=lambda weighing: abs(weighing.score - 0.5))

    async def insist(self, hearing: Hearing, turns: Sequence[Turn], unclear: str) -> Conclusion:
        again: list[Message] = [{"role": "assistant", "content": unclear}]
        return await self._weigh(hearing, turns, "insist", again + self._prompts["insist"]())

    async def _weigh(
        self, hearing: Hearing, turns: Sequence[Turn], step: str, again: list[Message]
    ) -> Conclusion:
        testimony = " ".join(turn.answer for turn in turns)
        messages = self._prompts["weigh"](claim=hearing.statement, testimony=testimony) + again
        reply = await hearing.decide(step, messages, 8, grammar=TRUE_OR_FALSE, logprobs=True)
        verdict = hearing.read(reply.text, turns)
        return Conclusion(reply.text, verdict, _probability(reply, verdict))


def _on_subject(turns: Sequence[Turn], claim: Claim) -> list[Turn]:
    """An answer to "Who plays jazz?" says little about any one player."""
    return [
        turn
        for turn in turns
        if not questions.misses_subject(f"{turn.question} {turn.answer}", claim)
    ]


def _probability(reply: Reply, verdict: Verdict | None) -> float | None:
    """The first token's odds, which mean something only if the reply opens with its verdict."""
    opening = re.match("[a-z]+", reply.text.lower())
    if not (verdict and opening and _WORDS.get(opening[0]) == verdict):
        return None
    odds = first_word_odds(reply, _WORDS)
    return odds.get("incorrect", 0.0) if verdict in odds else None
