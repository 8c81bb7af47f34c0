"""A text as tasks: each statement is split into claims, which keep its place."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from lmvlm.extraction.fidelity import loses
from lmvlm.extraction.parts import Part, parts
from lmvlm.records.base import Outcome
from lmvlm.records.findings import Row
from lmvlm.records.skipped import Skipped

PROMPTS = ("splitting", "document")
"""The second has a `split` of its own, for text that is no character's speech."""
LONGEST_QUESTION = 2000
LONGEST_SENTENCE = 20_000
_JOINTS = ("a", "an", "and", "de", "in", "of", "on", "or", "the", "van", "von")


@dataclass(frozen=True)
class Document:
    """Prose or Markdown whose claims have yet to be found."""

    text: str
    question: str | None = None
    """What the text answers, which may tell who "he" or "it" is."""
    context: str | None = None
    """Evidence for its claims."""
    row: Row | None = None
    """Of an answer in a file: its row."""
    limit: int | None = None
    """How many of its statements are examined."""

    @classmethod
    def of_answer(cls, row: Row) -> Self:
        """The answer that a row holds, already read into parts, so that a copy need not be."""
        answer = cls(row.claim, row.question, row.context, row)
        _ = answer.parts
        return answer

    @cached_property
    def parts(self) -> list[Part]:
        found, statements = parts(self.text, self.question or ""), 0
        for at, part in enumerate(found):
            if part.skipped:
                continue
            if len(part.text) > LONGEST_SENTENCE:
                found[at] = replace(part, skipped="length")
            elif (statements := statements + 1) > (self.limit or statements):
                found[at] = replace(part, skipped="limit")
        return found

    @property
    def statements(self) -> list[Part]:
        return [part for part in self.parts if not part.skipped]

    def skipped(self, opinions: Iterable[Part]) -> list[Skipped]:
        """The parts that gave no claim, among them the statements that proved to be `opinions`."""
        unexamined = [*self.parts, *(replace(part, skipped="opinion") for part in opinions)]
        return [
            Skipped(text=self.text[p.start : p.end], span=(p.start, p.end), cause=p.skipped)
            for p in sorted(unexamined, key=lambda part: part.start)
            if p.skipped
        ]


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
    statement: Part

    def rows(self, split: Split) -> Iterator[Row]:
        """A row for each claim, or one for the whole sentence if it could not be split.

        IDs go by sentence, so that a resumed run does not renumber the others.
        """
        statement, answer, claims = self.statement, self.document.row, split.claims
        whole = [statement.text]
        # An earlier lmvlm may have stored a split that lost something.
        if split.error or (claims and claims != whole and loses(claims, statement.text)):
            claims = whole
        name = f"{answer.id}:{self.number}" if answer else str(self.number)
        for part, claim in enumerate(claims, 1):
            yield Row(
                id=f"{name}.{part}" if len(claims) > 1 else name,
                claim=claim,
                question=self._question_for(claim) if part == 1 else None,
                context=self.document.context,
                span=(statement.start, statement.end),
            )

    def _question_for(self, claim: str) -> str | None:
        """A text that opens with a bare "Canberra." claims nothing without its question."""
        question = self.document.question
        if not (question and len(question) <= LONGEST_QUESTION and _is_bare(claim)):
            return None
        opening = next(part for part in self.document.parts if not part.skipped)
        return question if self.number == 1 or _is_bare(opening.text) else None


def _is_bare(text: str) -> bool:
    """Whether it is too short for a statement, or has no word but names and numbers."""
    short = len(text.split()) <= 3 and len(text) <= 30
    lower = any(word.islower() and word not in _JOINTS for word in text.split())
    return short or (text.isascii() and not lower and len(text) <= 80)
