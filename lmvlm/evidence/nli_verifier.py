"""The embedded NLI model as the verifier."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
SHARED_WORDS = 0.3
"""The weight of shared words beside attention, in choosing a quotation."""


@dataclass(frozen=True)
class NliVerifier:
    model: Model[NliRequest, NliReply]

    async def verify(
        self, passages: Sequence[Passage], question: str | None, sentences: Sequence[str]
    ) -> list[Reading]:
        reply = await self.model.complete(request_for(passages, question, sentences))
        lines = [(line, passage) for passage in passages for line in passage.lines]
        readings = []
        for sentence, inference in zip(sentences, reply.inferences, strict=True):
            reading = weighed(inference, len(sentences))
            if lines:
                at = _deciding(sentence, [line for line, _ in lines], inference.attended)
                cited = citing(reading.standing, *lines[at]) | {
                    "evidence": list(map(str, passages))
                }
                reading = reading.model_copy(update=cited)
            readings.append(reading)
        return readings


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


def _deciding(sentence: str, lines: Sequence[str], attended: dict[int, float]) -> int:
    """The line to quote. Attention finds "an only child" for "my brother", as no word would."""
    return max(
        range(len(lines)),
        key=lambda at: attended.get(at, 0) + SHARED_WORDS * coverage(sentence, lines[at]),
    )
