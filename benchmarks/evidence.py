"""Accuracy and cost with evidence, stage by stage, on claims that people labelled. It resumes.

Each stage repeats the calls of the one before from the journal, so its time is what it adds.
"""

import argparse
import asyncio
import time
from collections.abc import Hashable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import psutil

from benchmarks.figures import figures
from benchmarks.real_sets import balanced, rows_of
from lmvlm.checker import Checker
from lmvlm.checks.plan import CheckPlan
from lmvlm.cli.console import ProgressBars
from lmvlm.config import Options
from lmvlm.evidence.overlap import coverage
from lmvlm.evidence.sources import Case
from lmvlm.examination.weighers.entailment import EntailmentWeigher
from lmvlm.models.calls import JournalledModel
from lmvlm.records.findings import Finding, Result, Row
from lmvlm.runs.runner import Runner

STAGES = ("overlap", "entailment", "questions", "whole")
SHOWN = ("auroc", "f1", "balanced_accuracy", "reject_all_f1")


class Timed(Finding):
    core_seconds: float = 0
    seconds: float = 0
    megabytes: float = 0
    plain: bool = False
    """Whether the first passages settled it."""


class Task(NamedTuple):
    key: Hashable
    case: Case


def used() -> tuple[float, float, float]:
    """Core-seconds, seconds and megabytes, of this process and the embedded server."""
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    cpu = sum(sum(each.cpu_times()[:2]) for each in family)
    return cpu, time.monotonic(), sum(each.memory_info().rss for each in family) / 1e6


class Benchmark(Runner):
    def __init__(self, checker: Checker, rows: list[Row], stages: list[str]) -> None:
        super().__init__(checker, CheckPlan(checker).settings)
        self._rows, self._stages = rows, stages

    async def overlap(self, case: Case) -> Finding:
        """The cheapest rival: the share of the claim's words that the best passages lack."""
        record = await self.checker.evidence.record(case, self.job)([])
        held = " ".join(each.text for each in await record.best(case.claim.text, 3))
        score = 1 - coverage(case.claim.text, held)
        return Finding(verdict="incorrect" if score > 0.25 else "correct", score=score)

    async def entailment(self, case: Case) -> Finding:
        checker = self.checker
        record = await checker.evidence.record(case, self.job)([])
        entailer = JournalledModel(checker.entailer, checker.pool, self.job)
        weigher = EntailmentWeigher(entailer, checker.options.grounded)
        finding, plain = await weigher.first_look(case.claim, record)
        return Timed(**dict(finding), plain=plain)

    async def questions(self, case: Case) -> Finding:
        record = self.checker.evidence.record(case, self.job)
        return await self.checker.by_evidence(case, record)

    async def whole(self, case: Case) -> Finding:
        checker = self.checker
        return await checker.examine(checker.entry.build(checker.prompts, checker.options), case)

    def _tasks(self, stage: str) -> list[Task]:
        return [Task((stage, case.key), case) for case in map(self.checker.case, self._rows)]

    async def work(self) -> None:
        last = used()

        async def timed(task: Task) -> Timed:
            nonlocal last
            finding = await getattr(self, task.key[0])(task.case)
            before, last = last, used()
            spent = {"core_seconds": last[0] - before[0], "seconds": last[1] - before[1]}
            return Timed(**dict(finding) | spent | {"megabytes": last[2]})

        for stage in self._stages:
            await self.settle(stage, self._tasks(stage), Timed, timed)

    def finish(self, folder: Path) -> None:
        for stage in self._stages:
            found = [self.outcome(task, Timed) or Timed() for task in self._tasks(stage)]
            pairs = zip(self._rows, found, strict=True)
            results = [Result(**{**vars(row), **vars(each)}) for row, each in pairs]
            lines = "".join(f"{each.model_dump_json()}\n" for each in results)
            (folder / f"{stage}.jsonl").write_text(lines, "utf-8")
            print(f"\n{stage}: {figures(results, SHOWN)}")
            if plain := [r for r, each in zip(results, found, strict=True) if each.plain]:
                right = sum(each.verdict == each.label for each in plain)
                print(f"  settled {len(plain)}, of them {right} rightly")
            print(
                f"  adds {fmean(each.core_seconds for each in found):.2f} core-seconds and "
                f"{fmean(each.seconds for each in found):.2f} s a claim; "
                f"at most {max(each.megabytes for each in found):.0f} MB"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("set", choices=["web", "grounded"])
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--part", choices=["tuning", "reporting"], default="reporting")
    parser.add_argument("--size", type=int)
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=list(STAGES))
    parser.add_argument("--search", help="a wiki of the web passages, in the place of their file")
    parser.add_argument("--weigher")
    given = parser.parse_args()
    web = given.set == "web"
    name, source = ("claims_chatgpt", "factcheckgpt") if web else ("grounded_claims", None)
    rows = [
        Row(
            id=str(number),
            claim=row["claim"],
            context=row.get("context"),
            label="correct" if row["label"] else "incorrect",
        )
        for number, row in enumerate(balanced(rows_of(given.data, name, given.part, source)), 1)
    ]
    passages = given.data / "real" / "web_passages.txt" if web and not given.search else None
    options = Options(
        evidence=passages, search=given.search, grounded=not web, weigher=given.weigher
    )
    with ProgressBars() as progress:
        checker = Checker({"examiner": "local", "examinee": "local"}, options, progress)
        asyncio.run(Benchmark(checker, rows[: given.size], given.stages).run(given.out))


if __name__ == "__main__":
    main()
