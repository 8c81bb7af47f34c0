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
from lmvlm.evidence.sources import Case, Record, fixed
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
    checker: Checker, claim: str, record: Index | Record, briefing: Sequence[Message] | None = None
) -> Ruling:
    """Rule on a claim. With the actor's briefing, the actor is questioned, and else a witness."""

    def put_to_actor(question: str) -> list[Message]:
        if not briefing:  # A deployed bot gets no word of ours.
            return [{"role": "user", "content": question}]
        return [*briefing, *checker.prompts.within("roleplay")["question_actor"](question=question)]

    if briefing is not None:
        checker = checker.using({"examinee": checker.models["actor"]})
    examinee = None if briefing is None else put_to_actor
    record = fixed(record) if isinstance(record, Index) else record
    return rule(await checker.judge_by_record(Claim(text=claim), record, examinee))


async def story_claims(
    checker: Checker,
    claims: Mapping[str, Span],
    record: Index,
    later: Index,
    earlier: Index,
    briefing: Sequence[Message] | None,
) -> list[StoryClaim]:
    """Rule on each claim against the record, the earlier turns and the later scenes."""

    async def story_claim(claim: str, span: Span) -> StoryClaim:
        ruling = await examine(checker, claim, record, briefing)
        unbacked = ruling.verdict in ("unsupported", "contradicted")
        from_later = await examine(checker, claim, later) if unbacked and later.passages else None
        # A wiki has no scenes, so it may not excuse what is known too early.
        early = from_later and from_later.verdict == "supported"
        wiki = checker.evidence.record(Case(claim, Claim(text=claim), None), checker.job)
        if wiki and unbacked and not (ruling.quotation or early):
            ruling = await examine(checker, claim, wiki, briefing)
        return StoryClaim(
            **dict(ruling),
            claim=claim,
            span=span,
            earlier_turns=await examine(checker, claim, earlier) if earlier.passages else None,
            later_scenes=from_later,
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
