"""Weigh a claim against a record, by the entailment model and by the words that they share.

The model reads the best passages one by one, and then together, which finds a claim that spans
two of them. Two small logistic models, fitted on labelled claims, turn that into a score.
"""

import math
from dataclasses import dataclass
from statistics import fmean

from lmvlm.evidence.overlap import coverage, excerpt, lacks_a_number
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.examination.weighers.quotes import Quote, closest, deciding
from lmvlm.models.chat import ChatModel
from lmvlm.models.entailment.model import Entailment, entail
from lmvlm.records.findings import Claim, Side, Standing
from lmvlm.support.words import words

ALONE = 3
"""Passages read one by one."""
TOGETHER = 220
"""Words read as one text."""
BARE = 6
"""An answer of no more words means nothing without its question."""
ON_SUBJECT = 0.5
"""Below this coverage no contradiction counts, as the model finds them in unrelated texts."""
DOUBT = 0.15
"""A score this near to 0.5 settles nothing."""


@dataclass(frozen=True)
class Assessment:
    standing: Standing
    support: float
    contradiction: float
    score: float
    """From 0 to 1; higher is more likely incorrect."""
    settled: bool
    """Whether the passages are so plain that no questions need be asked."""
    passages: list[Passage]
    """Those that were read, in the record's order."""
    quotes: list[Quote]
    """The deciding sentence; or, if no one passage decides, the one or two closest to the claim."""

    @property
    def verdict(self) -> Side:
        """Only a lean, unless the claim is settled."""
        return "incorrect" if self.score >= 0.5 else "correct"


async def assess(
    entailer: ChatModel, claim: Claim, record: Index, *, grounded: bool, query: str | None = None
) -> Assessment:
    """Under `grounded`, lack of support makes a claim incorrect. `query` replaces its search."""
    asked = f"{claim.question or ''} {claim.text}".strip()
    bare = len(words(claim.text)) <= BARE
    hypothesis, wording = (claim.statement, asked) if bare else (claim.text, claim.text)
    alone = await record.best(query or asked, ALONE)
    together = await record.within(query or asked, TOGETHER)
    read = together if len(together) > len(alone) else alone
    premises = [excerpt(wording, passage.text) for passage in alone]
    joined = " ".join(excerpt(wording, passage.text) for passage in read)
    covered = coverage(wording, joined)
    if not covered:
        return Assessment("unsupported", 0.0, 0.0, 1.0 if grounded else 0.5, grounded, [], [])

    distinct = list(dict.fromkeys([*premises, joined]))
    found = await entail(entailer, [(premise, hypothesis) for premise in distinct])
    by_premise = dict(zip(distinct, found, strict=True))
    signs = _Signs(
        alone=[by_premise[premise] for premise in premises],
        together=by_premise[joined],
        coverage=covered,
        lacks_a_number=lacks_a_number(claim.text, joined),
    )
    score = signs.score(grounded)
    standing = signs.standing(score)

    async def shares(texts: list[str]) -> list[float]:
        pairs = [(text, hypothesis) for text in texts]
        return [_share(each, standing) for each in await entail(entailer, pairs)]

    agreeing = [
        p for p, each in zip(alone, signs.alone, strict=True) if _share(each, standing) > 0.5
    ]
    if agreeing:
        passage = max(agreeing, key=lambda each: coverage(wording, each.text))
        quotes = [await deciding(wording, passage, shares)]
    else:
        quotes = closest(wording, read)
    return Assessment(
        standing=standing,
        support=signs.support,
        contradiction=signs.contradiction,
        score=score,
        settled=signs.settle(standing, score, grounded),
        passages=read,
        quotes=quotes,
    )


def _share(found: Entailment, standing: Standing) -> float:
    return {"supported": found.entailed, "contradicted": found.contradicted}.get(standing, 0)


@dataclass(frozen=True)
class _Signs:
    alone: list[Entailment]
    together: Entailment
    coverage: float
    lacks_a_number: bool

    @property
    def entailed(self) -> float:
        """In log odds: the mean of the best passage's and of all of them together."""
        best = max(each.entailed for each in self.alone)
        return fmean([log_odds(best), log_odds(self.together.entailed)])

    @property
    def support(self) -> float:
        """The model credits a plausible detail that the text lacks, so the words count too."""
        wording = 5 * self.coverage - 0.5 * self.lacks_a_number
        return probability(0.4 * self.entailed + wording - 2.75)

    @property
    def contradiction(self) -> float:
        """A passage that entails the claim casts doubt on any contradiction."""
        best = max(each.entailed for each in self.alone)
        return self.together.contradicted * (1 - best) if self.coverage >= ON_SUBJECT else 0.0

    def score(self, grounded: bool) -> float:
        if grounded:
            return max(1 - self.support, self.contradiction)
        against = fmean(each.contradicted for each in self.alone)
        against = log_odds(fmean([against, self.together.contradicted]))
        return probability(0.25 * against - 0.25 * self.entailed + 0.5 * self.lacks_a_number + 0.4)

    def standing(self, score: float) -> Standing:
        if score < 0.5:
            return "supported" if self.support > 0.5 else "unsupported"
        # Passages that each agree with a claim can seem to contradict it when they are joined.
        quotable = any(each.contradicted > 0.5 for each in self.alone)
        return "contradicted" if quotable and self.contradiction > 0.5 else "unsupported"

    def settle(self, standing: Standing, score: float, grounded: bool) -> bool:
        match standing:
            case "supported":
                return score <= 0.5 - DOUBT and not self.lacks_a_number
            case "contradicted":
                return self.contradiction >= 0.5 + DOUBT
            case "unsupported":
                return grounded and score >= 0.5 + DOUBT


def log_odds(share: float) -> float:
    share = min(max(share, 1e-4), 1 - 1e-4)
    return math.log(share / (1 - share))


def probability(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))
