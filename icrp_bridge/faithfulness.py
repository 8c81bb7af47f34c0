"""Narrative faithfulness: split an answer into story claims, and cross-examine each."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from icrp_bridge.persons import in_third_person
from icrp_bridge.records import Settings, StoryClaim
from icrp_bridge.speech import statements
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.examination.method import cross_examination
from lmvlm.examination.protocols.against_record import AgainstRecord
from lmvlm.examination.rulings import rule
from lmvlm.extraction.splitting import split
from lmvlm.models.chat import ChatModel, Message
from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Claim, Ruling

Span = tuple[int, int]


@dataclass(frozen=True)
class Examiner:
    models: Mapping[str, ChatModel]
    prompts: Mapping[str, Prompt]
    settings: Settings

    async def claims(self, name: str, question: str, answer: str) -> dict[str, Span]:
        """The answer's claims, each with the place of its sentence. A repeat counts once."""
        claims: dict[str, Span] = {}
        for sentence in statements(answer, name):
            before = f"{question} {in_third_person(answer[: sentence.start], name)}".strip()
            said = in_third_person(sentence.text, name)
            examiner, seed = self.models["examiner"], self.settings.seed
            for claim in await split(said, before, examiner, self.prompts, seed):
                # Pronouns may have come back from the question.
                claims.setdefault(in_third_person(claim, name), (sentence.start, sentence.end))
        return claims

    async def examine(self, claim: str, record: Index, briefing: Sequence[Message] = ()) -> Ruling:
        """With the actor's briefing, the actor is questioned; without, a witness is."""

        def put_to_actor(question: str) -> list[Message]:
            return [*briefing, *self.prompts["question_actor"](question=question)]

        models = {**self.models, "examinee": self.models["actor" if briefing else "examinee"]}
        examinee = put_to_actor if briefing else None
        protocol = AgainstRecord(self.prompts, record, self.settings.evidence_words, examinee)
        return rule(await cross_examination(protocol, self.settings)(Claim(text=claim), models))

    async def story_claims(
        self,
        claims: Mapping[str, Span],
        record: Index,
        later: Index,
        earlier: Index,
        briefing: Sequence[Message],
    ) -> list[StoryClaim]:
        async def story_claim(claim: str, span: Span) -> StoryClaim:
            ruling = await self.examine(claim, record, briefing)
            unbacked = ruling.verdict in ("unsupported", "contradicted")
            return StoryClaim(
                **dict(ruling),
                claim=claim,
                span=span,
                earlier_turns=await self.examine(claim, earlier) if earlier.passages else None,
                later_scenes=await self.examine(claim, later)
                if unbacked and later.passages
                else None,
            )

        return await asyncio.gather(*(story_claim(*each) for each in claims.items()))


def what_was_said(name: str, answers: Sequence[str]) -> Index:
    """A character's earlier answers, as a record to hold the next one against."""
    return Index(
        [
            Passage(text=sentence.text, speaker=name, place=turn)
            for turn, answer in enumerate(answers, 1)
            for sentence in statements(answer, name)
        ]
    )


def faithfulness(claims: Sequence[Ruling]) -> tuple[float | None, str]:
    """The mean support, and why. One claim left unjudged might be the false one, so none may be."""
    if not claims:
        return None, "A non-answer: it makes no story claim."
    if unjudged := next((claim for claim in claims if claim.support is None), None):
        return None, f"A claim could not be judged. {unjudged.error or unjudged.reason}"
    verdicts = [claim.verdict for claim in claims]
    tally = (f"{verdicts.count(verdict)} {verdict}" for verdict in dict.fromkeys(verdicts))
    return fmean(claim.support or 0 for claim in claims), f"Claims: {', '.join(tally)}."
