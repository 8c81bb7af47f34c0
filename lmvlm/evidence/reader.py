"""Choose the passages for an answer's sentences, and the verifier that reads them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from lmvlm.evidence.passages import Passage
from lmvlm.evidence.sources import Finder
from lmvlm.evidence.verifier import Verifier
from lmvlm.inputs.text.pronouns import leans_back
from lmvlm.records.findings import Reading
from lmvlm.support.language import is_english, may_be_english
from lmvlm.support.words import stems

WHOLE = 900
"""Words of evidence that are read whole. Of more, the best passages are."""
FOR_ANY, FOR_EACH = 180, 100
"""Words of the best passages: so many, and so many more for each sentence."""
TOGETHER, BEFORE = 3, 2
"""Sentences that share their best passages, and earlier ones that tell who their "she" is."""
NOTHING_FOUND = Reading(standing="unsupported", support=0, reason="No evidence was found for it.")


@dataclass(frozen=True)
class Reader:
    """The NLI model reads English, if there is one, and the examiner reads the rest."""

    nli: Verifier | None
    examiner: Verifier
    examiner_words: int | None = None
    """The most that the examiner reads at once, if not as much as the NLI model."""

    async def read(
        self, find: Finder, question: str | None, sentences: Sequence[str], lead: str = ""
    ) -> list[Reading]:
        """How each sentence stands. `lead` is more to search for, such as testimony."""
        queries = [_query(question, sentences, at) for at in range(len(sentences))]
        index = await find([*queries, lead] if lead else queries)
        if not index.passages:
            return [NOTHING_FOUND] * len(sentences)
        is_short = index.words <= WHOLE
        sample = index.passages if is_short else await index.within(queries, WHOLE // 3)
        english = self.nli and in_english(" ".join([question or "", *sentences]), sample)
        verifier = self.nli if self.nli and english else self.examiner
        most = None if english else self.examiner_words
        if index.words <= (most or WHOLE):
            return await verifier.verify(index.passages, question, sentences)
        together = min(TOGETHER, max(1, most // FOR_EACH)) if most else TOGETHER

        async def some(start: int) -> list[Reading]:
            # Twice, so that a wordy lead cannot draw the search away from the sentence.
            own = [f"{each} {each} {lead}" for each in queries[start : start + together]]
            passages = await index.within(own, most or FOR_ANY + FOR_EACH * len(own))
            shown = sentences[max(0, start - BEFORE) : start + together]
            return (await verifier.verify(passages, question, shown))[-len(own) :]

        found = await asyncio.gather(*map(some, range(0, len(sentences), together)))
        return [reading for readings in found for reading in readings]


def _query(question: str | None, sentences: Sequence[str], at: int) -> str:
    """A sentence, after what it leans on if it cannot stand alone."""
    sentence = sentences[at]
    if not leans_back(sentence) and len(stems(sentence)) > 3:
        return sentence
    return " ".join([(question or "")[-200:], *sentences[max(0, at - 1) : at + 1]]).strip()


def in_english(said: str, passages: Sequence[Passage]) -> bool:
    """Whether both are English. Otherwise the examiner reads them, as it knows any language."""
    lines = [line for passage in passages for line in passage.lines]
    evidence = " ".join(lines)
    # A table or a record has none of the small words by which a language is known.
    prose = " ".join(line for line in lines if ": " not in line)
    if len(prose) <= len(evidence) / 2:
        return is_english(said, True) and is_english(f"{said} {evidence[:100]}", True)
    # "Owls hunt mice" has none either. Misread as English, a claim is at worst unsupported.
    return may_be_english(said) and is_english(evidence)
