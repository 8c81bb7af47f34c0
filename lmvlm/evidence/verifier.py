"""The one interface through which sentences are held against evidence."""

from collections.abc import Sequence
from typing import Any, Protocol

from lmvlm.evidence.passages import Passage
from lmvlm.records.findings import Reading, Standing

_OPENINGS: dict[Standing, str] = {
    "supported": "The evidence says",
    "contradicted": "The evidence says otherwise",
    "unsupported": "The evidence does not show this. The closest it comes",
}
SILENT = "The evidence does not show this."


class Verifier(Protocol):
    async def verify(
        self, passages: Sequence[Passage], question: str | None, sentences: Sequence[str]
    ) -> list[Reading]:
        """Read the passages, the question and a whole answer, and say how each sentence stands."""


def citing(standing: Standing, quotation: str, passage: Passage) -> dict[str, Any]:
    """The fields of a `Reading` that rests on these words of a passage."""
    return {
        "reason": f'{_OPENINGS[standing]}: "{quotation}" {passage.citation}'.strip(),
        "quotation": quotation,
        **passage.model_dump(include={"source", "url", "place"}),
    }
