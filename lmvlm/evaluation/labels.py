"""A reader's labels, as a report downloads them, put on the results of a run."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from lmvlm.inputs.files.claims import read_file
from lmvlm.inputs.files.columns import ABSENT, Columns
from lmvlm.records.answers import Answer, AnswerLine, Item, claims_of, items_of
from lmvlm.records.findings import Result, Row, Side
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)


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
        best: dict[int, int] = {}
        for item in items_of(results, answers):
            for judged in [item, *claims_of(item)]:
                for fit, at in self._fits(judged, item):
                    best[at] = max(fit, best.get(at, 0))
        if warn and (stray := len(self._given) - len(best)):
            logger.warning("%d rows of %s match no claim of this run", stray, self._path)

        def label(judged: Item, owner: Item) -> Side | None:
            fits = [(fit, at) for fit, at in self._fits(judged, owner) if fit == best[at]]
            return self._given[max(fits)[1]].label if fits else None

        claims = Spool(
            claim.model_copy(update={"label": label(claim, item) or claim.label})
            for item in items_of(results, answers)
            for claim in claims_of(item)
        )
        return claims, Spool(
            line.model_copy(update={"label": label(item, item) or _by_claims(item) or line.label})
            for line, item in zip(answers, items_of(claims, answers), strict=False)
        )

    def _fits(self, judged: Item, owner: Item) -> Iterator[tuple[int, int]]:
        """Yield how well each label with these words fits, and its index. IDs shift with edits."""
        words = judged.claim if isinstance(judged, Result) else judged.answer
        for at in self._by_words.get(place(judged.question, words), ()):
            given = self._given[at]
            if isinstance(owner, Answer) and judged is not owner:
                fit = _fit_to_answer(given, owner)
            else:
                fit = not given.metadata.get("in_answer")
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


def _by_claims(answer: Item) -> Side | None:
    """An answer's label, where those of its claims settle it."""
    labels = {claim.label for claim in claims_of(answer)}
    return "incorrect" if "incorrect" in labels else "correct" if labels == {"correct"} else None
