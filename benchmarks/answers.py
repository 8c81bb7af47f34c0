"""Whole answers that people labelled as grounded or not, checked with --split --grounded."""

import argparse
import time
from collections import Counter
from pathlib import Path

import lmvlm
from benchmarks.real_sets import rows_of
from lmvlm.evaluation.metrics import measure
from lmvlm.report.phrases import metric_rows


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
    metrics = measure(answers, "answer")
    print(dict(Counter(each.label for each in answers)), metrics.confusion, run.summary.answers)
    for row in metric_rows(metrics):
        print("|", *(f"{cell} |" for cell in row))
    print(f"{len(run.results)} claims; {time.process_time() / len(rows):.1f} core-s an answer")


if __name__ == "__main__":
    main()
