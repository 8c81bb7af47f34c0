"""Accuracy with no evidence, of `blind` beside the direct question, on the same claims. It resumes.

All rows share one journal, so a row that repeats the calls of `blind` costs nothing more.
"""

import argparse
import asyncio
from collections.abc import Hashable
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.figures import figures
from benchmarks.sample_claims import PARTS, SETS, sample
from lmvlm.checks.plan import CheckPlan
from lmvlm.cli.console import ProgressBars
from lmvlm.config import Options
from lmvlm.engine import Engine
from lmvlm.evaluation.metrics import calibration_error, interval
from lmvlm.methods.registry import METHODS
from lmvlm.models.calls import Metered
from lmvlm.models.endpoint import Endpoint
from lmvlm.models.prompts import Prompts
from lmvlm.records.findings import Claim, Finding, Result
from lmvlm.runs.runner import Runner

PROMPTS = Prompts(["blind", "answering", "baselines"])
ROWS = {
    "blind": METHODS["blind"].build(PROMPTS, Options()),
    "direct": METHODS["direct"].build(PROMPTS, Options()),
    "no-follow-ups": METHODS["blind"].build(PROMPTS, Options(max_turns=1)),
}
SHOWN = ("auroc", "f1", "mcc", "coverage", "covered_accuracy")


class Counted(Finding):
    calls: int
    """Those that it would take by itself, though another row may have paid for some."""


class Case(NamedTuple):
    row: str
    claim: str

    @property
    def key(self) -> Hashable:
        return tuple(self)


class Benchmark(Runner):
    def __init__(self, engine: Engine, sets: dict[str, dict[str, bool]], rows: list[str]) -> None:
        super().__init__(engine, CheckPlan(engine).settings)
        self._sets, self._rows = sets, rows

    async def work(self) -> None:
        async def judge(case: Case) -> Counted:
            replies = {}
            metered = {role: Metered(model, replies) for role, model in self.engine.models.items()}
            finding = await self.engine.using(metered).judge(ROWS[case.row], Claim(text=case.claim))
            return Counted(**dict(finding), calls=len(replies))

        in_turn = [claim for each in zip_longest(*self._sets.values()) for claim in each if claim]
        for row in self._rows:
            await self.settle(row, [Case(row, claim) for claim in in_turn], Counted, judge)

    def finish(self, folder: Path) -> None:
        free_form = [each for name, each in self._sets.items() if name != "templates"]
        pooled = {claim: true for each in free_form for claim, true in each.items()}
        for name, claims in (self._sets | {"free-form": pooled}).items():
            results = {row: self._results(row, claims) for row in self._rows}
            print(f"\n{name}")
            for row, found in results.items():
                lines = "".join(f"{each.model_dump_json()}\n" for each in found)
                (folder / f"{name}-{row}.jsonl").write_text(lines, "utf-8")
                if len({each.label for each in found}) == 2:
                    print(f"  {row}: {figures(found, SHOWN)}; {_calibration(found)}")
                    calls = [self.outcome(Case(row, each.claim), Counted).calls for each in found]
                    print(f"    {np.mean(calls):.1f} calls a claim")
            if len(results.get("direct", ())) == len(results.get("blind", ())) > 0:
                print(f"  blind less direct: {_gain(results['blind'], results['direct'])}")

    def _results(self, row: str, claims: dict[str, bool]) -> list[Result]:
        found = {claim: self.outcome(Case(row, claim), Finding) for claim in claims}
        return [
            Result(id="", claim=claim, label="correct" if true else "incorrect", **vars(finding))
            for claim, true in claims.items()
            if (finding := found[claim]) and finding.verdict
        ]


def _false_and_scores(results: list[Result]) -> tuple[np.ndarray, np.ndarray]:
    return np.array([r.label == "incorrect" for r in results]), np.array([r.score for r in results])


def _calibration(results: list[Result]) -> str:
    false, scores = _false_and_scores(results)
    return f"calibration error {calibration_error(scores, false):.2f}"


def _gain(ours: list[Result], theirs: list[Result]) -> str:
    """The gap in AUROC, with an interval from resamples of the claims that both share."""
    (false, a), (_, b), n = _false_and_scores(ours), _false_and_scores(theirs), len(ours)
    draws = [np.arange(n), *np.random.default_rng(0).integers(n, size=(500, n))]
    mixed = (draw for draw in draws if len(set(false[draw])) == 2)
    gaps = [roc_auc_score(false[d], a[d]) - roc_auc_score(false[d], b[d]) for d in mixed]
    return "auroc {:.3f} ({:.3f} to {:.3f})".format(gaps[0], *interval(np.array(gaps[1:])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model", default="local")
    parser.add_argument("--base-url")
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--size", type=int, help="of each set: 80, or 100 of the templates")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    given = parser.parse_args()
    sizes = {name: given.size or (100 if name == "templates" else 80) for name in given.sets}
    sets = {name: sample(given.data, name, given.part, size) for name, size in sizes.items()}
    model = Endpoint(given.model, base_url=given.base_url)
    with ProgressBars() as progress:
        engine = Engine({"examiner": model, "examinee": model}, Options(), progress)
        asyncio.run(Benchmark(engine, sets, given.rows).run(given.out))


if __name__ == "__main__":
    main()
