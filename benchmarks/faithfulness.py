"""Cross-examination beside the plain judge, on answers whose faithfulness is known.

It runs the product's own splitter, examiner and judge, and resumes like any run.
"""

import argparse
import asyncio
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
from faithfulness_sets import PARTS, SETS, Case, sample
from sklearn.metrics import roc_auc_score

from icrp_bridge.actor import bullets
from icrp_bridge.evaluation import Evaluation
from icrp_bridge.faithfulness import claims_of, examine, faithfulness, what_was_said
from icrp_bridge.judges import Judge
from icrp_bridge.options import RoleplayOptions
from lmvlm.cli.console import ProgressBars
from lmvlm.config import Options
from lmvlm.errors import CallFailed
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.models.asking import Unreadable
from lmvlm.models.endpoint import Endpoint
from lmvlm.records.base import Outcome
from lmvlm.records.findings import Ruling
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


async def judge(job: Evaluation, task: Task) -> Judged:
    case, record, settings, models = task.case, task.record(), job.settings, job.checker.models
    checker, prompts = job.checker, job.checker.prompts.within("roleplay")
    held = await record.within(f"{case.question} {case.answer}", settings.evidence_words)
    try:
        claims = await claims_of(checker, case.name, case.question, case.answer)
        rulings = {claim: await examine(checker, claim, record) for claim in claims if held}
        plain = await Judge(models["judge"], prompts, settings.seed, RATING_ONLY).rate(
            "plain",
            record=bullets(held),
            name=case.name,
            question=case.question,
            answer=case.answer,
        )
    except (CallFailed, Unreadable) as error:
        return Judged(error=str(error))
    known = set(stems(" ".join(map(str, held))))
    return Judged(
        rulings=rulings,
        plain=plain.score,
        overlap=fmean([stem in known for stem in stems(case.answer)] or [0]),
        error=next((ruling.error for ruling in rulings.values() if ruling.error), None),
    )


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
    areas = {}
    for method in rows[0]:
        scores = np.array([row[method] for row in rows])
        areas[method] = np.array([roc_auc_score(truth[draw], scores[draw]) for draw in draws])
    areas["examination - plain judge"] = areas["examination"] - areas["plain judge"]
    print(f"\n{name}: AUROC with 95% interval, n = {len(pairs)}")
    for method, values in areas.items():
        low, high = np.percentile(values[1:], [2.5, 97.5])
        print(f"  {method:26} {values[0]:.2f} ({low:.2f} to {high:.2f})")
    for side in (True, False):
        verdicts = [r.verdict for c, j in pairs if c.faithful == side for r in j.rulings.values()]
        tally = {verdict: verdicts.count(verdict) for verdict in sorted(set(verdicts), key=str)}
        print(f"  claims of {'faithful' if side else 'unfaithful'} answers: {tally}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds stage/ and faithfulness/")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--trials", type=int, default=3)
    parser.add_argument("--max-turns", type=int)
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
            await self.settle("Judging", tasks, Judged, lambda task: judge(self, task))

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
