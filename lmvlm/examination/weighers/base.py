"""What a trial against a record needs from whoever weighs the evidence."""

from collections.abc import Sequence
from typing import ClassVar, Protocol

from lmvlm.evidence.search import Index
from lmvlm.examination.protocols.base import Conclusion, TrialContext
from lmvlm.models.chat import Message
from lmvlm.records.findings import Turn


class Weigher(Protocol):
    max_turns: ClassVar[int]
    """Of a trial, unless the user sets them."""

    async def weigh(
        self, trial: TrialContext, record: Index, turns: Sequence[Turn], again: list[Message]
    ) -> Conclusion:
        """Search the record, led by the testimony, and say how the claim stands against it.

        `again` is what to tell a chat model whose last weighing could not be read.
        """
