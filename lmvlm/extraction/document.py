"""A text as tasks: each statement is split into claims, which keep its place."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lmvlm.extraction.markdown import Statement, statements
from lmvlm.records.base import Outcome
from lmvlm.records.findings import Row

PROMPTS = ("splitting", "document")
"""The second has a `split` of its own, for text that is no character's speech."""
LONGEST_QUESTION = 2000


@dataclass(frozen=True)
class Document:
    """Prose or Markdown whose claims have yet to be found."""

    text: str
    question: str | None = None
    """What the text answers, which may tell who "he" or "it" is."""
    context: str | None = None
    """Evidence for its claims."""

    @cached_property
    def statements(self) -> list[Statement]:
        return list(statements(self.text, self.question or ""))


class Split(Outcome):
    """The claims that one statement makes."""

    claims: list[str] = []
    """Empty for an opinion or a remark."""
    error: str | None = None

    @property
    def settled(self) -> bool:
        return self.error is None


class SplitTask(NamedTuple):
    """One statement of a document, to be split."""

    key: Hashable
    document: Document
    number: int
    statement: Statement

    def rows(self, split: Split) -> Iterator[Row]:
        """A row for each claim, or one for the whole sentence if it could not be split.

        IDs go by sentence, so that a resumed run does not renumber the others.
        """
        start, end, sentence = self.statement.sentence
        claims = [sentence] if split.error else split.claims
        for part, claim in enumerate(claims, 1):
            yield Row(
                id=f"{self.number}.{part}" if len(claims) > 1 else str(self.number),
                claim=claim,
                question=self._question_for(claim) if self.number == part == 1 else None,
                context=self.document.context,
                span=(start, end),
            )

    def _question_for(self, opening: str) -> str | None:
        """A text that opens with a bare "Canberra." claims nothing without its question."""
        bare, question = len(opening.split()) <= 3 and len(opening) <= 30, self.document.question
        return question if bare and question and len(question) <= LONGEST_QUESTION else None
