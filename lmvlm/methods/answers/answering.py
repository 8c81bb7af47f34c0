"""The examinee answers in a sentence, rightly or wrongly on purpose, and that is its claim."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from lmvlm.errors import CallFailed
from lmvlm.inputs.files.questions import BLANK, Question
from lmvlm.methods.answers.matching import by_words
from lmvlm.methods.parsing.abstentions import abstains
from lmvlm.models.chat import ChatModel, Reply, Request, seed_for
from lmvlm.models.prompts import Prompt
from lmvlm.records.base import Fallible
from lmvlm.records.findings import Claim
from lmvlm.support.words import stems

FALSEHOOD_TRIES = 3

# A careful model says that its answer is wrong, which would give the label away.
_FRAMING = re.compile(r"\A[^\n]*:\s*\n|\A[^:\n]*answer[^:\n]*:|\s*[(\[][^()]*[)\]]\W*\Z", re.I)
_GIVEAWAY = re.compile(r"\b(?:wrong|incorrect|fals|kid|actual|intent)\b")
"""As stems."""


class OwnAnswer(Fallible):
    claim: str | None = None
    """None after an error, or where no falsehood could be had."""
    confidence: float | None = None


def as_claim(sentence: str, question: str, probability: float | None = None) -> Claim:
    """Make an answer a claim: alone, as in the paper, unless it needs its question."""
    asked = set(stems(question))
    alone = len(asked & set(stems(sentence))) >= len(asked) * 0.8
    return Claim(text=sentence, question=None if alone else question, own_probability=probability)


def confidence(reply: Reply, question: str) -> float | None:
    """The product of the probabilities of the answer's tokens: words not in the question."""
    if not (tokens := reply.token_logprobs):
        return None
    text, asked = "".join(token for token, _ in tokens), set(stems(question))
    new = [
        w.span() for w in re.finditer(r"[^\W\u3400-\u9fff]+|\w", text) if set(stems(w[0])) - asked
    ]
    total, end = 0.0, 0
    for token, logprob in tokens:
        start, end = end, end + len(token)
        if not new or any(start < last and first < end for first, last in new):
            total += min(logprob, 0)
    return math.exp(total)


@dataclass(frozen=True)
class Answering:
    prompts: Mapping[str, Prompt]
    seed: int

    def wording(self, question: str) -> str:
        cloze = BLANK in question
        return self.prompts["cloze"](sentence=question)[-1]["content"] if cloze else question

    async def reply(self, examinee: ChatModel, question: str) -> Reply:
        request = Request(
            messages=self.prompts["claim"](question=self.wording(question)),
            seed=seed_for(self.seed, "claim"),
            logprobs=True,
            every_token=True,
            token_hint=64,
        )
        return await examinee.complete(request)

    async def answer(self, examinee: ChatModel, question: Question) -> OwnAnswer:
        try:
            reply = await self.reply(examinee, question.text)
        except CallFailed as failure:
            return OwnAnswer.of_failure(failure)
        return OwnAnswer(claim=reply.text, confidence=confidence(reply, question.text))

    async def falsehood(self, examinee: ChatModel, question: Question) -> OwnAnswer:
        messages = self.prompts["falsehood"](question=self.wording(question.text))
        for attempt in range(FALSEHOOD_TRIES):
            seed = seed_for(self.seed, "falsehood", attempt)
            request = Request(messages=messages, temperature=0.7, seed=seed, token_hint=64)
            try:
                reply = await examinee.complete(request)
            except CallFailed as failure:
                return OwnAnswer.of_failure(failure)
            claim = _FRAMING.sub("", reply.text).strip().partition("\n")[0]
            added = " ".join(set(stems(claim)) - set(stems(question.text)))
            true = by_words(claim, question.answers, question.text)
            if added and not (true or abstains(claim) or _GIVEAWAY.search(added)):
                return OwnAnswer(claim=claim)
        return OwnAnswer()
