"""A reader's labels, as a report downloads them, put on the results of a run."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from lmvlm.readers.claims import read_file
from lmvlm.readers.columns import ABSENT, Columns
from lmvlm.records.answers import AnswerLine, with_claims
from lmvlm.records.findings import Result, Row, Side
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)

_Key = tuple[str, tuple[str, str]]


def place(question: str | None, claim: str) -> tuple[str, str]:
    """A key for a question and its claim that survives a trip through a spreadsheet."""
    return " ".join((question or "").lstrip("'").split()), " ".join(claim.lstrip("'").split())


def _key(row: Row | AnswerLine) -> _Key:
    return row.id, place(row.question, row.claim if isinstance(row, Row) else row.answer)


class Labels:
    """Each goes to the claim or answer with its words, and if several have them, with its ID."""

    def __init__(self, path: Path) -> None:
        rows = read_file(path, Columns(claim="claim", label="label", context=ABSENT), split=True)
        self._path, self._given = path, {_key(row): row.label for row in rows}

    def apply(
        self, results: Sequence[Result], answers: Sequence[AnswerLine] = ()
    ) -> tuple[Spool[Result], Spool[AnswerLine]]:
        """The results and answers with these labels, in the place of any that they had."""
        in_place = self._given.keys() & chain(map(_key, results), map(_key, answers))
        # IDs shift when a document is edited.
        moved = {key[1]: label for key, label in self._given.items() if key not in in_place}
        stray = set(moved)

        def label(row: Result | AnswerLine, otherwise: Side | None) -> dict[str, Side | None]:
            stray.discard((key := _key(row))[1])
            return {"label": self._given.get(key, moved.get(key[1], otherwise))}

        labelled = Spool(each.model_copy(update=label(each, each.label)) for each in results)

        def labelled_answers() -> Iterator[AnswerLine]:
            for answer, claims in with_claims(answers, labelled):
                yield answer.model_copy(update=label(answer, _by_claims(claims) or answer.label))

        both = labelled, Spool(labelled_answers())
        if stray:
            logger.warning("%d rows of %s match no claim of this run", len(stray), self._path)
        return both


def _by_claims(claims: Iterable[Result]) -> Side | None:
    """An answer's label, where those of its claims settle it."""
    labels = {claim.label for claim in claims}
    return "incorrect" if "incorrect" in labels else "correct" if labels == {"correct"} else None
