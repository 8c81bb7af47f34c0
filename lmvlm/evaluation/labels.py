"""A reader's labels, as a report downloads them, put on the results of a run."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from lmvlm.inputs.files.claims import read_file
from lmvlm.inputs.files.columns import ABSENT, Columns
from lmvlm.records.answers import AnswerLine, with_claims
from lmvlm.records.findings import Result, Row, Side
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)

_Judged = Result | AnswerLine
_Owned = tuple[_Judged, AnswerLine | None]
"""An answer or a claim, and the answer that holds it, if any."""


def place(question: str | None, claim: str) -> tuple[str, str]:
    """A key for a question and its claim that survives a trip through a spreadsheet."""
    return " ".join((question or "").lstrip("'").split()), " ".join(claim.lstrip("'").split())


class Labels:
    """Gives each label to the claim or answer with its words, and among several, with its ID."""

    def __init__(self, path: Path) -> None:
        rows = read_file(path, Columns(claim="claim", label="label", context=ABSENT), split=True)
        self._path, self._given = path, list(rows)
        self._by_words: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for at, row in enumerate(self._given):
            self._by_words[place(row.question, row.claim)].append(at)

    def apply(
        self, results: Sequence[Result], answers: Sequence[AnswerLine] = (), warn: bool = True
    ) -> tuple[Spool[Result], Spool[AnswerLine]]:
        """Return the results and answers with these labels, in the place of any that they had."""

        def claims() -> Iterator[tuple[Result, AnswerLine | None]]:
            if not answers:
                return ((each, None) for each in results)
            return ((each, owner) for owner, own in with_claims(answers, results) for each in own)

        best: dict[int, int] = {}
        for judged, owner in chain[_Owned](claims(), ((answer, None) for answer in answers)):
            for fit, at in self._fits(judged, owner):
                best[at] = max(fit, best.get(at, 0))
        if warn and (stray := len(self._given) - len(best)):
            logger.warning("%d rows of %s match no claim of this run", stray, self._path)

        def label(judged: _Judged, owner: AnswerLine | None) -> Side | None:
            fits = [(fit, at) for fit, at in self._fits(judged, owner) if fit == best[at]]
            return self._given[max(fits)[1]].label if fits else None

        labelled = Spool(
            each.model_copy(update={"label": label(each, owner) or each.label})
            for each, owner in claims()
        )
        return labelled, Spool(
            each.model_copy(update={"label": label(each, None) or _by_claims(own) or each.label})
            for each, own in with_claims(answers, labelled)
        )

    def _fits(self, judged: _Judged, owner: AnswerLine | None) -> Iterator[tuple[int, int]]:
        """Yield how well each label with these words fits, and its index. IDs shift with edits."""
        words = judged.claim if isinstance(judged, Result) else judged.answer
        for at in self._by_words.get(place(judged.question, words), ()):
            given = self._given[at]
            fit = _fit_to_answer(given, owner) if owner else not given.metadata.get("in_answer")
            if fit:
                yield 2 * fit + (given.id == judged.id), at


def _fit_to_answer(given: Row, answer: AnswerLine) -> int:
    """Say whether a claim was labelled in this answer (2), an earlier form of it (1), or not (0).

    A page names the answer. A line that was written by hand has only the claim's ID.
    """
    same_id = given.id.rpartition(":")[0] == answer.id
    if not given.metadata.get("in_answer"):
        return same_id
    asked, text = place(given.metadata.get("in_reply_to"), given.metadata["in_answer"])
    if (asked, text) == (now := place(answer.question, answer.answer)):
        return 2
    return same_id and asked == now[0] != ""


def _by_claims(claims: Iterable[Result]) -> Side | None:
    """An answer's label, where those of its claims settle it."""
    labels = {claim.label for claim in claims}
    return "incorrect" if "incorrect" in labels else "correct" if labels == {"correct"} else None
