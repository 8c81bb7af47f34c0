"""Whole answers that people labelled as grounded or not, checked with --split --grounded."""

import argparse
import time
from collections import Counter
from pathlib import Path

import lmvlm
from benchmarks.real_sets import rows_of
from lmvlm.evaluation.metrics import measure
from lmvlm.evidence.overlap import coverage
from lmvlm.extraction.document import Document
from lmvlm.records.answers import AnswerLine
from lmvlm.report.phrases import metric_rows

NEW_WORDS = 0.44
"""The share at which word overlap has its best F1 on the tuning part."""


def by_words(answer: AnswerLine, context: str) -> AnswerLine:
    """The cheapest rival: the largest share of a statement's words that the context lacks."""
    statements = Document(answer.answer, answer.question).statements
    score = max((1 - coverage(each.text, context) for each in statements), default=0.0)
    verdict = "incorrect" if score >= NEW_WORDS else "correct"
    return answer.model_copy(update={"verdict": verdict, "score": score})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=["tuning", "reporting"], default="reporting")
    parser.add_argument("-n", type=int, default=80)
    parser.add_argument("--out", type=Path, help="keep the run folder here")
    given = parser.parse_args()
    rows = rows_of(given.data, "grounded_answers", given.part)[: given.n]
    columns = ("question", "context", "response", "label")
    asked = [{name: row[name] for name in columns} for row in rows]
    run = lmvlm.check(asked, split=True, grounded=True, out=given.out)
    if not run.complete:
        raise SystemExit(run.obstacle)
    # An answer with no claim is not flagged. To leave it out would hide a miss.
    passed = {"verdict": "correct", "score": 0.0}
    answers = [each if each.claims else each.model_copy(update=passed) for each in run.answers]
    print(dict(Counter(each.label for each in answers)), run.summary.answers)
    rival = [by_words(each, row["context"]) for each, row in zip(answers, rows, strict=True)]
    for name, judged in (("lmvlm", answers), ("word overlap", rival)):
        metrics = measure(judged, "answer")
        print(name, metrics.confusion)
        for row in metric_rows(metrics):
            print("|", *(f"{cell} |" for cell in row))
    print(f"{len(run.results)} claims; {time.process_time() / len(rows):.1f} core-s an answer")


if __name__ == "__main__":
    main()
