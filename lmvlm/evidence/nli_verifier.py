"""The embedded NLI model as the verifier."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from lmvlm.evidence.amounts import with_dates_in_words, with_euros_in_words, written_as_in
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.verifier import SILENT, citing
from lmvlm.models.interface import Model
from lmvlm.models.nli.model import Inference, NliReply, NliRequest
from lmvlm.records.findings import Reading, Standing
from lmvlm.support.words import coverage

CAUTION, FOR_LENGTH = 0.6, 0.4
"""The odds of a fault are multiplied by `CAUTION / sentences ** FOR_LENGTH`, so that a long answer
is not flagged just for having many sentences. Both were set on the benchmark's tuning part."""
MOST_LINES, LONGEST_LINE, ROOM = 12, 350, 1400
"""The lines that are read again for a contradiction, and the characters of each and of all."""
CLASH = 0.2
SHARED_WORDS = 0.3
"""The weight of shared words beside attention, in choosing a quotation."""


@dataclass(frozen=True)
class NliVerifier:
    model: Model[NliRequest, NliReply]
    plausible: float = 1
    """A sentence with this much support is at worst unsupported, and never contradicted."""

    async def verify(
        self, passages: Sequence[Passage], question: str | None, sentences: Sequence[str]
    ) -> list[Reading]:
        reply = await self.model.complete(request_for(passages, question, sentences))
        lines = [p.model_copy(update={"text": line}) for p in passages for line in p.lines]
        readings = []
        for at, inference in enumerate(reply.inferences):
            reading = weighed(inference, len(sentences))
            if reading.standing == "contradicted" and (reading.support or 0) >= self.plausible:
                reading = reading.model_copy(update={"standing": "unsupported"})
            if lines:
                line, *_ = likeliest = _likeliest(sentences[at], lines, inference.attended)
                if reading.standing == "contradicted" and len(lines) > 1:
                    line = await self._clashing(likeliest, question, sentences[: at + 1][-2:])
                cited = citing(reading.standing, line.text, line)
                reading = reading.model_copy(update=cited | {"evidence": list(map(str, passages))})
            readings.append(reading)
        return readings

    async def _clashing(
        self, lines: Sequence[Passage], question: str | None, said: Sequence[str]
    ) -> Passage:
        """The line that the sentences most contradict, in one call that turns the roles round."""
        texts = [f"{x.speaker}: {x.text}" if x.speaker else x.text for x in lines]
        texts = [text[:LONGEST_LINE] for text in texts]
        texts = texts[: sum(size <= ROOM for size in accumulate(map(len, texts)))]
        premise = Passage(text=" ".join([(question or "")[-200:], *said]).strip())
        reply = await self.model.complete(request_for([premise], None, texts))
        clashes = [inference.contradicted for inference in reply.inferences]
        return lines[clashes.index(max(clashes)) if max(clashes) > CLASH else 0]


def request_for(
    passages: Sequence[Passage], question: str | None, sentences: Sequence[str]
) -> NliRequest:
    context = list(map(with_dates_in_words, _labelled(passages)))
    evidence = " ".join(context)
    said = [written_as_in(evidence, with_dates_in_words(each)) for each in sentences]
    context, said = (list(map(with_euros_in_words, each)) for each in (context, said))
    return NliRequest(context=context, question=question or "", sentences=said)


def weighed(inference: Inference, sentences: int) -> Reading:
    """How a sentence stands, in an answer of so many sentences."""
    supported, unsupported, contradicted, remark, _ = inference
    weight = CAUTION / sentences**FOR_LENGTH
    total = supported + remark + weight * (unsupported + contradicted)
    standing: Standing = "supported" if supported > remark else "unsupported"
    if (supported + remark) / total <= 0.5:
        standing = "contradicted" if contradicted > unsupported else "unsupported"
    return Reading(
        standing=standing,
        support=supported / total,
        contradiction=weight * contradicted / total,
        remark=remark / total,
        reason=SILENT,
    )


def _labelled(passages: Sequence[Passage]) -> Iterator[str]:
    """Every line. A passage opens with its speaker, or with its page's title if that is new."""
    page = None
    for passage in passages:
        label = passage.speaker or (passage.url != page and passage.url and passage.source)
        (first, *rest), page = passage.lines, passage.url
        yield from (f"{label}: {first}" if label else first, *rest)


def _likeliest(
    sentence: str, lines: Sequence[Passage], attended: dict[int, float]
) -> list[Passage]:
    """The lines to quote. Attention finds "an only child" for "my brother", as no word would."""

    def weight(at: int) -> float:
        return attended.get(at, 0) + SHARED_WORDS * coverage(sentence, lines[at].text)

    return [lines[at] for at in heapq.nlargest(MOST_LINES, range(len(lines)), key=weight)]
