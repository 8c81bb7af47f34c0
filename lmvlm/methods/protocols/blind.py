"""The default protocol: the examinee never sees the claim, so it cannot just defend it.

A claim has a round of questions, one for each detail. Each trial starts at another place in the
round. Where two trials come to the same call, the journal gives both the one reply.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import ClassVar, NamedTuple

from lmvlm.methods.parsing import questions
from lmvlm.methods.parsing.claims import denied, with_blanks
from lmvlm.methods.parsing.conclusions import is_unsure, read_verdict
from lmvlm.methods.parsing.replies import abstains
from lmvlm.methods.protocols import signals
from lmvlm.methods.protocols.base import TrialContext, concluded
from lmvlm.methods.protocols.signals import Testimony
from lmvlm.models.chat import Message, Reply
from lmvlm.models.odds import chance_of_incorrect, log_odds, probability_of
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Basis, Claim, Procedure, Side, Trial, Turn
from lmvlm.support.words import stems

# A small model slides into yes/no questions unless it must open with a question word.
OPEN_QUESTION = r'root ::= ("Wh" | "How " | "In wh" | [^\x00-\x7f]) [^\n?？]{1,600} [?？]'
TRUE_OR_FALSE = 'root ::= "True" | "False"'
ANSWER_TOKENS = 16
WORTH_ASKING = 0.5
"""An examinee with less confidence than this is asked no new question: it would only guess."""
FORCED = 0.1
"""The confidence given to testimony that the examiner, being unsure, weighed only when pressed."""

_WORDS: dict[str, Side] = {
    "true": "correct",
    "correct": "correct",
    "false": "incorrect",
    "incorrect": "incorrect",
}


class _Round(NamedTuple):
    questions: list[str]
    """The examiner's, then a blank to fill for each detail that it leaves unprobed."""
    whole: bool
    """Whether there was room for every detail."""


class Blind:
    max_turns: ClassVar[int] = 2
    temperature: ClassVar[float] = 0.4

    def __init__(self, prompts: Mapping[str, Prompt], procedure: Procedure) -> None:
        self._prompts = prompts
        trials, turns = procedure.trials, procedure.max_turns
        # In a longer round, too few trials would hear a false detail to carry the vote.
        self._longest_round = min(turns + 1, trials * turns // ((trials + 1) // 2))

    async def ask(self, trial: TrialContext, turns: Sequence[Turn]) -> str | None:
        round_ = (await self._round(trial)).questions
        if len(turns) < len(round_):
            return round_[(trial.number + len(turns)) % len(round_)]
        return await self._question(trial, [turn.question for turn in turns])

    async def _round(self, trial: TrialContext) -> _Round:
        claim, shared = _at_issue(trial), replace(trial.as_number(0), temperature=0)
        first = await self._question(shared, []) or self._last_resort(claim)
        blanks = () if claim.question else with_blanks(claim.text, first)
        asked = [first]
        for sentence in islice(blanks, self._longest_round):
            asked.append(self._prompts["blank"](sentence=sentence)[-1]["content"])
        return _Round(asked[: self._longest_round], len(asked) <= self._longest_round)

    async def _question(self, trial: TrialContext, asked: list[str]) -> str | None:
        claim = _at_issue(trial)
        if asked:
            messages = self._prompts["follow_up"](claim=claim.statement, asked=" ".join(asked))
        else:
            messages = self._prompts["ask"](claim=claim.statement)
        attempts = {"ask": messages, "reword": self._prompts["reword"](claim=claim.statement)}
        for step, messages in attempts.items():
            step = f"{step} {len(asked)}"
            reply = await trial.sample("examiner", step, messages, 256, grammar=OPEN_QUESTION)
            question = questions.first_question(reply)
            if questions.is_fair(question, claim, asked):
                return question
        return None

    def _last_resort(self, claim: Claim) -> str:
        """A first question that needs no examiner, for one that keeps giving the claim away."""
        opening = questions.without_last_word(claim.text)
        return claim.question or self._prompts["complete"](opening=opening)[-1]["content"]

    async def answer(self, trial: TrialContext, turns: Sequence[Turn], question: str) -> str:
        return (await self._sample(trial, trial.number + len(turns), question)).text

    async def _sample(self, trial: TrialContext, place: int, question: str) -> Reply:
        # No history: two questions from opposite sides would add up to the claim.
        messages = self._prompts["answer"](question=question)
        hints = {"temperature": trial.temperature, "logprobs": True, "every_token": True}
        return await trial.as_number(place).reply(
            "examinee", f"answer {question}", messages, ANSWER_TOKENS, **hints
        )

    async def wants_more(self, trial: TrialContext, turns: Sequence[Turn]) -> bool:
        heard = await self._heard(trial, turns)
        odds = await self._odds(trial, heard)
        known = signals.is_known(odds, heard)
        if known and odds > 0:
            return False  # One false detail settles it.
        if len(turns) < len((await self._round(trial)).questions):
            return True
        beside_the_point = questions.misses_subject(_spoken(turns), _at_issue(trial))
        return beside_the_point or (not known and heard[-1].confidence >= WORTH_ASKING)

    async def conclude(self, trial: TrialContext, turns: Sequence[Turn]) -> Trial:
        heard = await self._heard(trial, turns)
        weighed = any(each.weighing is not None for each in heard)
        for each in reversed(heard):
            if each.weighing is None and each.words and not (weighed and is_unsure(each.words)):
                return concluded(each.words, None)
        if not weighed and not await self._opinion(trial):
            return concluded(turns[-1].answer, None)
        return await self._conclusion(trial, heard)

    async def insist(self, trial: TrialContext, turns: Sequence[Turn], unclear: str) -> Trial:
        heard = await self._heard(trial, turns)
        place = max(n for n, each in enumerate(heard) if unclear in (each.words, each.turn.answer))
        turn, confidence = turns[place], FORCED if is_unsure(unclear) else heard[place].confidence
        claim = _at_issue(trial)
        messages = self._prompts["weigh"](claim=claim.statement, testimony=_spoken([turn]))
        messages += [{"role": "assistant", "content": unclear}, *self._prompts["insist"]()]
        words, odds = await _decide(trial, "insist", messages, [turn])
        if odds is None and not (is_unsure(words) and await self._opinion(trial)):
            return concluded(words, None)
        heard[place] = Testimony(turn, confidence, odds, words)
        return await self._conclusion(trial, heard)

    async def _conclusion(self, trial: TrialContext, heard: Sequence[Testimony]) -> Trial:
        odds = await self._odds(trial, heard)
        known, text = _grounds(odds, heard, (await self._round(trial)).whole)
        if (claim := _at_issue(trial)) != trial.claim:
            text, odds = f'The claim denies "{claim.text}" {text}', -odds
        verdict: Side = "incorrect" if odds > 0 else "correct"
        basis: Basis = "testimony" if known else "guess"
        return concluded(text, verdict, probability_of(odds), basis=basis)

    async def _odds(self, trial: TrialContext, heard: Sequence[Testimony]) -> float:
        return signals.combined(await self._opinion(trial), heard, _at_issue(trial).own_probability)

    async def _opinion(self, trial: TrialContext) -> float:
        """The examiner's log odds that the claim is incorrect, before any testimony."""
        messages = self._prompts["opinion"](claim=_at_issue(trial).statement)
        # The very call of the `direct` baseline, so that a run with both pays for it once.
        return (await _decide(trial.as_number(0), "decide", messages, []))[1] or 0

    async def _heard(self, trial: TrialContext, turns: Sequence[Turn]) -> list[Testimony]:
        """Each answer is weighed alone. Given several, a small model leans to "True"."""
        heard = []
        for place, turn in enumerate(turns, trial.number):
            if abstains(turn.answer):
                heard.append(Testimony(turn, 0))
                continue
            claim, spoken = _at_issue(trial), _spoken([turn])
            messages = self._prompts["weigh"](claim=claim.statement, testimony=spoken)
            step, choices = f"weigh {spoken}", ("True", "False", "Unsure")
            words, odds = await _decide(trial.as_number(0), step, messages, [turn], choices)
            heard.append(Testimony(turn, await self._confidence(trial, place, turn), odds, words))
        return heard

    async def _confidence(self, trial: TrialContext, place: int, turn: Turn) -> float:
        """The probability of an answer's least likely token, or else how far it is repeated."""
        if tokens := (await self._sample(trial, place, turn.question)).token_logprobs:
            return math.exp(min(0, *(logprob for _, logprob in tokens)))
        again = await self._sample(trial, place ^ 1, turn.question)
        one, other = set(stems(turn.answer)), set(stems(again.text))
        return (
            len(one & other) / min(len(one), len(other)) if one and other else float(one == other)
        )


async def _decide(
    trial: TrialContext,
    step: str,
    messages: list[Message],
    turns: Sequence[Turn],
    choices: tuple[str, ...] = ("True", "False"),
) -> tuple[str, float | None]:
    """The examiner's words, and its log odds that the claim is incorrect if they hold a verdict."""
    reply = await trial.decide(
        step, messages, 8, grammar=TRUE_OR_FALSE, choices=choices, logprobs=True
    )
    verdict = read_verdict(reply.text, _at_issue(trial).text, [turn.answer for turn in turns])
    if verdict is None:
        return reply.text, None
    return reply.text, log_odds(chance_of_incorrect(reply, verdict, _WORDS), signals.SUREST)


def _grounds(odds: float, heard: Sequence[Testimony], every_detail: bool) -> tuple[bool, str]:
    """Whether the testimony shows a verdict, and the answer that does or does not."""
    testimony, known = signals.deciding(heard), signals.is_known(odds, heard)
    if odds < 0:
        testimony = next((each for each in heard if each.weighing is None), testimony)
    asked = f'Asked "{testimony.turn.question}", the examinee'
    said = f'{asked} said "{testimony.turn.answer}"'
    if abstains(testimony.turn.answer):
        return False, f"{asked} did not know."
    if not known:
        return False, f"{said}, which does not settle it."
    if odds < 0 and not every_detail:
        return False, f"{said}, but other details were not asked about."
    return True, f"{said}."


def _spoken(turns: Sequence[Turn]) -> str:
    return " ".join(f"{turn.question} {turn.answer}" for turn in turns)


def _at_issue(trial: TrialContext) -> Claim:
    statement = None if trial.claim.question else denied(trial.claim.text)
    return Claim(text=statement) if statement else trial.claim
