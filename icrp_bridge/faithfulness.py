"""Narrative faithfulness: split an answer into story claims, and rule on each."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from icrp_bridge.earlier_turns import against_earlier
from icrp_bridge.persons import in_third_person
from icrp_bridge.records import StoryClaim
from icrp_bridge.speech import statements
from icrp_bridge.weighing import StoryWeigher
from lmvlm.checker import Checker
from lmvlm.evidence.search import Index
from lmvlm.evidence.sources import Case, Record, fixed
from lmvlm.examination.rulings import rule
from lmvlm.examination.weighers.examiner import ExaminerWeigher
from lmvlm.extraction.sentences import Sentence
from lmvlm.models.calls import JournalledModel
from lmvlm.models.chat import Message
from lmvlm.records.findings import Claim, Ruling
from lmvlm.support.language import is_english

WHOLLY_SUPPORTED = 0.9
"""A sentence with so much support is not split."""
NOTHING = Index([])


@dataclass(frozen=True)
class Examination:
    """Of one answer. With the actor's briefing, the actor is questioned, and else a witness."""

    checker: Checker
    name: str
    question: str
    answer: str
    record: Index
    later: Index = NOTHING
    earlier: Index = NOTHING
    briefing: Sequence[Message] | None = None

    @cached_property
    def weigher(self) -> StoryWeigher | None:
        """None where the examiner weighs, as it does in any language but English."""
        checker, story = self.checker, " ".join(each.text for each in self.record.passages[:20])
        # An answer may be too short to show its language, but must show no other.
        english = all(is_english(text, vouched=True) for text in (self.answer, story) if text)
        if not (checker.entailer and english):
            return None
        entailer = JournalledModel(checker.entailer, checker.pool, checker.job)
        return StoryWeigher(entailer, self.name, self._opinion)

    async def claims(self) -> dict[str, Sentence]:
        """Each claim with its sentence. A repeat counts once."""
        claims: dict[str, Sentence] = {}
        for sentence in statements(self.answer, self.name):
            found = [whole := in_third_person(sentence.text, self.name)]
            if not await self._stands_whole(sentence, whole):
                said = in_third_person(self.answer[: sentence.start], self.name)
                found = await self.checker.claims_in(whole, f"{self.question} {said}".strip())
            for claim in found:  # Pronouns may have come back from the question.
                claims.setdefault(in_third_person(claim, self.name), sentence)
        return claims

    async def rulings(self, claims: dict[str, Sentence]) -> list[StoryClaim]:
        """Rule on each claim against the record, the earlier turns and the later scenes."""
        return await asyncio.gather(*(self._story_claim(*each) for each in claims.items()))

    async def against_earlier(self, claim: str, sentence: Sentence) -> Ruling | None:
        if not self.earlier.passages:
            return None
        if self.weigher:
            return await against_earlier(self.weigher.entailer, sentence.text, self.earlier)
        return await self._examine(claim, fixed(self.earlier), None)

    async def _stands_whole(self, sentence: Sentence, claim: str) -> bool:
        """Whether the entailment model settles it, which spares the splitter's call."""
        if not self.weigher:
            return False
        look = await replace(self.weigher, opinion=None).first_look(claim, self.record)
        if look.verdict == "contradicted" or (look.support or 0) >= WHOLLY_SUPPORTED:
            return True
        earlier = await self.against_earlier(claim, sentence)
        return bool(earlier and earlier.verdict == "contradicted")

    async def _opinion(self, claim: str, record: Index) -> float | None:
        checker = self.checker
        examiner = ExaminerWeigher(checker.prompts.within("record"), checker.evidence_words)
        return await examiner.opinion(checker.models["examiner"], claim, record)

    async def _story_claim(self, claim: str, sentence: Sentence) -> StoryClaim:
        checker, briefing, from_later = self.checker, self.briefing, None
        ruling = await self._examine(claim, fixed(self.record), briefing, briefing is not None)
        unbacked = ruling.verdict in ("unsupported", "contradicted")
        if unbacked and self.later.passages:
            from_later = await self._examine(claim, fixed(self.later), None)
        # A wiki has no scenes, so it may not excuse what is known too early.
        early = from_later and from_later.verdict == "supported"
        wiki = checker.evidence.record(Case(claim, Claim(text=claim), None), checker.job)
        if wiki and unbacked and not (ruling.quotation or early):
            ruling = await self._examine(claim, wiki, briefing, worth_asking=True)
        return StoryClaim(
            **dict(ruling),
            claim=claim,
            span=(sentence.start, sentence.end),
            earlier_turns=await self.against_earlier(claim, sentence),
            later_scenes=from_later,
        )

    async def _examine(
        self,
        claim: str,
        record: Record,
        briefing: Sequence[Message] | None,
        worth_asking: bool = False,
    ) -> Ruling:
        """A witness is not `worth_asking` about a record that the entailment model has read."""
        checker = self.checker
        if self.weigher and not checker.options.all_trials:
            look = await self.weigher.first_look(claim, await record([]))
            if look.verdict != "unsupported" or not worth_asking:
                return look

        def put_to_actor(question: str) -> list[Message]:
            if not briefing:  # A deployed bot gets no word of ours.
                return [{"role": "user", "content": question}]
            prompt = checker.prompts.within("roleplay")["question_actor"]
            return [*briefing, *prompt(question=question)]

        if briefing is not None:
            checker = checker.using({"examinee": checker.models["actor"]})
        examinee = None if briefing is None else put_to_actor
        return rule(
            await checker.judge_by_record(Claim(text=claim), record, examinee, self.weigher)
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
