"""Accuracy and cost of each method, and of `blind` with a part taken away, on the same claims.

Run it from the repository's root, as `python -m benchmarks.accuracy DATA --out run`. It resumes.
All rows share one journal, so an ablation that repeats the calls of `blind` costs nothing more.
"""

import argparse
import asyncio
import time
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score, matthews_corrcoef, roc_auc_score

from benchmarks.sample_claims import sample
from lmvlm.checker import Checker
from lmvlm.cli.console import ProgressBars
from lmvlm.config import Options
from lmvlm.evaluation.metrics import calibration_error, interval
from lmvlm.examination.method import Method, cross_examination
from lmvlm.examination.protocols.base import TrialContext
from lmvlm.examination.protocols.blind import Blind
from lmvlm.methods import registry
from lmvlm.models.calls import Metered
from lmvlm.models.chat import Reply
from lmvlm.models.endpoint import Endpoint
from lmvlm.models.prompts import Prompts
from lmvlm.records.base import Data
from lmvlm.records.findings import Claim, Finding
from lmvlm.runs.runner import Runner

RESAMPLES = 1000
PROMPTS = Prompts(["blind", "paper", "answering", "baselines"])
MEASURES = {
    "AUROC": lambda false, score, flagged: roc_auc_score(false, score),
    "F1": lambda false, score, flagged: f1_score(false, flagged),
    "MCC": lambda false, score, flagged: matthews_corrcoef(false, flagged),
    "Calibration error": lambda false, score, flagged: calibration_error(score, false),
}

Claims = Sequence[tuple[str, str, str]]


class Sighted(Blind):
    async def _testimony(self, trial: TrialContext, turn: int, question: str) -> Reply:
        return await super()._testimony(trial, turn, f"You said: {trial.statement} {question}")


def method(name: str, **flags: int) -> Method:
    return registry.METHODS[name].build(PROMPTS, Options(**flags))


ROWS = {
    "direct": method("direct"),
    "blind": method("blind"),
    "no-follow-ups": method("blind", max_turns=1),
    "one-trial": method("blind", trials=1),
    "are-you-sure": method("are-you-sure"),
    "one-trial-seeing-claim": cross_examination(
        Sighted(PROMPTS.within("blind")),
        registry.METHODS["blind"].procedure(Options(trials=1)),
    ),
    "paper-one-trial": method("paper", trials=1),
    "paper": method("paper"),
}


class Models(Data):
    examiner: str
    examinee: str


class Costed(Finding):
    tokens: int
    seconds: float
    """Its share of the wall time; too low if its calls were journalled already."""


@dataclass(frozen=True)
class Case:
    row: str
    claim: str

    @property
    def key(self) -> Hashable:
        return self.row, self.claim


class Benchmark(Runner):
    def __init__(self, checker: Checker, given: argparse.Namespace) -> None:
        super().__init__(checker, Models(**checker.pool.names))
        self._parts = {part: sample(given.data, part, given.per_set) for part in given.parts}
        self._tuning, self._rows = sample(given.data, "tuning", 20), given.rows

    async def work(self) -> None:
        for row, _, first in (each.partition(":") for each in self._rows):
            for claims in [*self._parts.values(), *[self._tuning] * (row == "direct")]:
                await self.examine(row, claims[: int(first or len(claims))])

    def finish(self, folder: Path) -> None:
        threshold = self.threshold(self._tuning)
        print(f"The direct question rejects from {threshold:.3f}. A gap's costs are blind's.")
        for part, claims in self._parts.items():
            print(f"\n{part}")
            self.table(claims, threshold)
            self.by_set(claims)

    async def examine(self, row: str, claims: Claims) -> None:
        last = None

        async def judge(case: Case) -> Costed:
            nonlocal last
            last, replies = last or time.monotonic(), []
            models = {role: Metered(model, replies) for role, model in self.checker.models.items()}
            finding = await self.checker.using(models).judge(ROWS[row], Claim(text=case.claim))
            tokens = sum((r.prompt_tokens or 0) + (r.completion_tokens or 0) for r in replies)
            seconds, last = time.monotonic() - last, time.monotonic()
            return Costed(**dict(finding), tokens=tokens, seconds=seconds)

        cases = [Case(row, each[0]) for each in claims]
        await self.settle(row, cases, Costed, judge, keep_history=row == "paper")

    def judged(self, row: str, claims: Claims) -> dict[str, Costed]:
        found = {claim: self.outcome(Case(row, claim), Costed) for claim, _, _ in claims}
        return {claim: each for claim, each in found.items() if each and each.verdict}

    def threshold(self, tuning: Claims) -> float:
        """The direct question's best for F1, on the tuning part."""
        found = self.judged("direct", tuning)
        false = [label == "incorrect" for claim, label, _ in tuning if claim in found]
        scores = np.array([found[claim].score for claim, _, _ in tuning if claim in found])
        return max(scores, key=lambda cut: f1_score(false, scores >= cut), default=0.5)

    def table(self, claims: Claims, threshold: float) -> None:
        """Each row on the claims that it has judged, and its gap to `blind` on those claims."""
        print("| Row | n |", *(f"{name} |" for name in MEASURES), "Tokens | Seconds |")
        blind = self.judged("blind", claims)
        for row in ROWS:
            found = self.judged(row, claims)
            shared = [(claim, label) for claim, label, _ in claims if claim in found.keys() & blind]
            false = np.array([label == "incorrect" for _, label in shared])
            if len(set(false)) < 2:
                continue
            ours, theirs = ([each[claim] for claim, _ in shared] for each in (found, blind))
            own = measured(false, ours, threshold if row == "direct" else None)
            print(f"| {row} | {len(shared)} |", *cells(own), *costs(ours))
            if row != "blind":
                print("| minus blind | |", *cells(own - measured(false, theirs)), *costs(theirs))

    def by_set(self, claims: Claims) -> None:
        for row in ("direct", "blind"):
            found, figures = self.judged(row, claims), []
            for name in sorted({name for _, _, name in claims}):
                pairs = [
                    (x == "incorrect", found[c].score)
                    for c, x, s in claims
                    if s == name and c in found
                ]
                if len({false for false, _ in pairs}) == 2:
                    figures.append(f"{name} {roc_auc_score(*zip(*pairs, strict=True)):.2f}")
            print(f"AUROC of {row}:", ", ".join(figures))


def measured(false: np.ndarray, found: list[Costed], threshold: float | None = None) -> np.ndarray:
    """The measures of the sample, then of its resamples. All rows share those, so they pair."""
    score, n = np.array([each.score for each in found]), len(found)
    flagged = np.array([each.verdict == "incorrect" for each in found])
    flagged = flagged if threshold is None else score >= threshold
    draws = [np.arange(n), *np.random.default_rng(0).integers(n, size=(RESAMPLES, n))]
    mixed = (draw for draw in draws if len(set(false[draw])) == 2)
    return np.array([[m(false[d], score[d], flagged[d]) for m in MEASURES.values()] for d in mixed])


def cells(values: np.ndarray) -> list[str]:
    return ["{:.3f} ({:.3f} to {:.3f}) |".format(v[0], *interval(v[1:])) for v in values.T]


def costs(found: list[Costed]) -> list[str]:
    tokens, seconds = np.mean([(each.tokens, each.seconds) for each in found], axis=0)
    return [f"{tokens:,.0f} |", f"{seconds:.1f} |"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model", default="local")
    parser.add_argument("--base-url")
    parser.add_argument("--per-set", type=int, default=42)
    parser.add_argument("--parts", nargs="+", default=["reporting", "kept-out"])
    every = f"each of {', '.join(ROWS)}; ROW:N takes the first N claims of a part"
    parser.add_argument("--rows", nargs="*", default=list(ROWS)[:4], help=every)
    given = parser.parse_args()
    model = Endpoint(given.model, base_url=given.base_url)
    with ProgressBars() as progress:
        checker = Checker({"examiner": model, "examinee": model}, Options(), progress)
        asyncio.run(Benchmark(checker, given).run(given.out))


if __name__ == "__main__":
    main()
