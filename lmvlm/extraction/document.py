"""Prose to rows: each statement split into claims that keep its place."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lmvlm.errors import CallFailed
from lmvlm.extraction.markdown import Statement, statements
from lmvlm.extraction.splitting import split
from lmvlm.models.asking import Unreadable
from lmvlm.models.chat import ChatModel
from lmvlm.models.prompts import Prompt, fingerprint
from lmvlm.records.base import Outcome
from lmvlm.records.findings import Row

PROMPTS = ("splitting", "document")
"""The second has a `split` of its own, for text that is no character's speech."""


@dataclass(frozen=True)
class Document:
    text: str
    question: str | None = None
    """What the text answers, which may tell who "he" or "it" is."""

    @cached_property
    def statements(self) -> list[Statement]:
        return list(statements(self.text, self.question or ""))


class Split(Outcome):
    claims: list[str] = []
    """Empty for an opinion or a remark."""
    error: str | None = None

    @property
    def settled(self) -> bool:
        return self.error is None


async def split_statement(
    statement: Statement, examiner: ChatModel, prompts: Mapping[str, Prompt], seed: int
) -> Split:
    """A sentence that is not split stands as it is."""
    sentence = statement.sentence.text
    try:
        claims = await split(sentence, statement.before, examiner, prompts, seed, alone=True)
        return Split(claims=claims)
    except Unreadable:
        return Split(claims=[sentence])
    except CallFailed as failure:
        return Split(claims=[sentence], error=f"its sentence could not be split: {failure}")


class Piece(NamedTuple):
    key: Hashable
    statement: Statement


class Splitter:
    def __init__(self, document: Document, prompts: Mapping[str, Prompt], seed: int) -> None:
        self._prompts, self._seed = prompts, seed
        how = fingerprint(prompts)
        self.pieces = [
            Piece(("split", how, each.sentence.text, each.before), each)
            for each in document.statements
        ]

    async def split(self, examiner: ChatModel, piece: Piece) -> Split:
        return await split_statement(piece.statement, examiner, self._prompts, self._seed)

    def rows(self, split_of: Callable[[Piece], Split]) -> Iterator[tuple[Row, str | None]]:
        """A sentence that could not be split stands as one row, with the cause.

        IDs go by sentence, so that a resumed run does not renumber the others.
        """
        for number, piece in enumerate(self.pieces, 1):
            (start, end, sentence), outcome = piece.statement.sentence, split_of(piece)
            claims = [sentence] if outcome.error else outcome.claims
            for part, claim in enumerate(claims, 1):
                name = f"{number}.{part}" if len(claims) > 1 else str(number)
                yield Row(id=name, claim=claim, span=(start, end)), outcome.error
