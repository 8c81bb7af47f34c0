"""Narrative faithfulness: split an answer into story claims, and cross-examine each."""

import asyncio
from collections.abc import Mapping, Sequence
from statistics import fmean

from icrp_bridge.persons import in_third_person
from icrp_bridge.records import StoryClaim
from icrp_bridge.speech import statements
from lmvlm.checker import Checker
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.evidence.sources import fixed
from lmvlm.examination.rulings import rule
from lmvlm.models.chat import Message
from lmvlm.records.findings import Claim, Ruling

Span = tuple[int, int]


async def claims_of(checker: Checker, name: str, question: str, answer: str) -> dict[str, Span]:
    """Find an answer's claims, each with the place of its sentence. A repeat counts once."""
    claims: dict[str, Span] = {}
    for sentence in statements(answer, name):
        before = f"{question} {in_third_person(answer[: sentence.start], name)}".strip()
        for claim in await checker.claims_in(in_third_person(sentence.text, name), before):
            # Pronouns may have come back from the question.
            claims.setdefault(in_third_person(claim, name), (sentence.start, sentence.end))
    return claims


async def examine(
    checker: Checker, claim: str, record: Index, briefing: Sequence[Message] = ()
) -> Ruling:
    """Rule on a claim. With the actor's briefing, the actor is questioned, and else a witness."""

    def put_to_actor(question: str) -> list[Message]:
        return [*briefing, *checker.prompts.within("roleplay")["question_actor"](question=question)]

    if briefing:
        checker = checker.using({"examinee": checker.models["actor"]})
    examinee = put_to_actor if briefing else None
    return rule(await checker.judge_by_record(Claim(text=claim), fixed(record), examinee))


async def story_claims(
    checker: Checker,
    claims: Mapping[str, Span],
    record: Index,
    later: Index,
    earlier: Index,
    briefing: Sequence[Message],
) -> list[StoryClaim]:
    """Rule on each claim against the record, the earlier turns and the later scenes."""

    async def story_claim(claim: str, span: Span) -> StoryClaim:
        ruling = await examine(checker, claim, record, briefing)
        unbacked = ruling.verdict in ("unsupported", "contradicted")
        return StoryClaim(
            **dict(ruling),
            claim=claim,
            span=span,
            earlier_turns=await examine(checker, claim, earlier) if earlier.passages else None,
            later_scenes=await examine(checker, claim, later)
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
