"""Narrative faithfulness beside its rivals, on answers whose faithfulness is known.

It runs the product's own verifier and judge, and resumes like any run.
"""

import argparse
import asyncio
import json
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.faithfulness_sets import PARTS, SETS, Case, sample
from icrp_bridge.actor import bullets
from icrp_bridge.evaluation import Evaluation
from icrp_bridge.faithfulness import Examination, faithfulness, what_was_said
from icrp_bridge.judges import Judge
from icrp_bridge.options import RoleplayOptions
from icrp_bridge.records import Ruling
from lmvlm.cli.console import ProgressBars
from lmvlm.config import Options
from lmvlm.engine import Engine
from lmvlm.errors import CallFailed
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.models.asking import Unreadable
from lmvlm.models.endpoint import Endpoint
from lmvlm.records.base import Outcome
from lmvlm.support.words import stems

RATING_ONLY = "root ::= [1-5]"
"""The rating comes before the reason, so leaving the reason out changes no score."""


@dataclass(frozen=True)
class Task:
    name: str
    case: Case

    @property
    def key(self):
        return json.dumps(asdict(self))

    def record(self) -> Index:
        case = self.case
        if self.name == "decode":
            return what_was_said(case.name, [answer for _, answer in case.history])
        speaker = case.name if self.name == "stage" else None
        passages = (Passage(text=text, speaker=speaker) for text in case.record)
        return Index([part for passage in passages for part in passage.parts()])


class Judged(Outcome):
    rulings: dict[str, Ruling] = {}
    plain: float | None = None
    overlap: float = 0
    error: str | None = None

    @property
    def settled(self) -> bool:
        return self.error is None


async def judge(job: Evaluation, task: Task, plain: bool) -> Judged:
    case, record, engine = task.case, task.record(), job.engine
    held = await record.within([f"{case.question} {case.answer}"], 60)
    rater = Judge(engine.models["judge"], engine.prompts.within("roleplay"), 0, RATING_ONLY)
    said = {"name": case.name, "question": case.question, "answer": case.answer}
    try:
        rulings = await rule(engine, task, record) if held else {}
        rating = await rater.rate("plain", record=bullets(held), **said) if plain else None
    except (CallFailed, Unreadable) as error:
        return Judged(error=str(error))
    known = set(stems(" ".join(map(str, held))))
    return Judged(
        rulings=rulings,
        plain=rating and rating.score,
        overlap=fmean([stem in known for stem in stems(case.answer)] or [0]),
        error=next((ruling.error for ruling in rulings.values() if ruling.error), None),
    )


async def rule(engine: Engine, task: Task, record: Index) -> dict[str, Ruling]:
    said = task.case.name, task.case.question, task.case.answer
    if task.name != "decode":
        return {each.claim: each for each in await Examination(engine, *said, record).claims()}
    claims = await Examination(engine, *said, Index([]), earlier=record).claims()
    return {each.claim: each.earlier_turns for each in claims}


def signals(name: str, judged: Judged) -> dict[str, float]:
    """Higher is more likely faithful."""
    rulings = list(judged.rulings.values())
    if name == "decode":  # Here new facts are no fault, and only a clash is.
        ours = -max((ruling.contradiction or 0 for ruling in rulings), default=0)
        return {"examination": ours, "plain judge": judged.plain, "word overlap": -judged.overlap}
    ours = faithfulness(rulings)[0] or 0  # A non-answer counts as 0, as it does in a run's mean.
    return {"examination": ours, "plain judge": judged.plain, "word overlap": judged.overlap}


def report(name: str, pairs: list[tuple[Case, Judged]]) -> None:
    truth = np.array([case.faithful for case, _ in pairs])
    rows = [signals(name, judged) for _, judged in pairs]
    draws = np.random.default_rng(0).integers(len(pairs), size=(1000, len(pairs)))
    draws = [np.arange(len(pairs)), *(draw for draw in draws if len(set(truth[draw])) == 2)]
    print(f"\n{name}: AUROC with 95% interval, n = {len(pairs)}")
    areas = {}
    for method in (method for method, score in rows[0].items() if score is not None):
        scores = np.array([row[method] for row in rows])
        areas[method] = np.array([roc_auc_score(truth[draw], scores[draw]) for draw in draws])
    ours = areas["examination"]
    gains = {f"ahead of {rival}": ours - areas[rival] for rival in list(areas)[1:]}
    for method, values in (areas | gains).items():
        low, high = np.percentile(values[1:], [2.5, 97.5])
        print(f"  {method:26} {values[0]:.2f} ({low:.2f} to {high:.2f})")
    for side in (True, False):
        answers = [[r.verdict for r in j.rulings.values()] for c, j in pairs if c.faithful == side]
        tally = Counter(verdict for verdicts in answers for verdict in verdicts)
        flagged = sum("contradicted" in verdicts for verdicts in answers)
        title = f"{len(answers)} {'faithful' if side else 'unfaithful'} answers"
        print(f"  {title}: {flagged} with a contradiction; claims {dict(tally)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds stage/ and faithfulness/")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--trials", type=int, default=3)
    parser.add_argument("--all-trials", action="store_true", help="question every claim")
    parser.add_argument("--max-turns", type=int)
    parser.add_argument("--weigher", choices=["entailment", "examiner"])
    parser.add_argument("--plain", action="store_true", help="run the plain judge too")
    parser.add_argument("--concurrency", type=int)
    parser.add_argument("--model", default="local")
    parser.add_argument("--base-url")
    given = parser.parse_args()
    tasks = [
        Task(name, case)
        for name in given.sets
        for case in sample(name, given.data, given.part, given.size)
    ]
    model = Endpoint(given.model, base_url=given.base_url)

    class Benchmark(Evaluation):
        async def work(self) -> None:
            await self.settle("Judging", tasks, Judged, lambda t: judge(self, t, given.plain))

        def finish(self, folder: Path) -> None:
            for name in given.sets:
                done = [(t.case, self.outcome(t, Judged)) for t in tasks if t.name == name]
                if len(pairs := [(case, each) for case, each in done if each and each.settled]) > 9:
                    report(name, pairs)
            print(f"\n{self.summary_fields([])['usage']}")

    with ProgressBars() as progress:
        models, options = (
            dict.fromkeys(("judge", "examiner", "examinee"), model),
            Options.among(vars(given)),
        )
        asyncio.run(Benchmark([], models, RoleplayOptions(), options, progress).run(given.out))


if __name__ == "__main__":
    main()
