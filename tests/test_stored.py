"""Run folders as each format version wrote them, by a scripted model. Never regenerate these."""

import shutil
from pathlib import Path

import lmvlm
from lmvlm.records import Finding
from lmvlm.runs.budget import usage_of
from lmvlm.runs.folder import occupy

STORED = Path(__file__).parent / "stored"


def test_format_1_opens_whole():
    folder = shutil.copytree(STORED / "format-1", Path("run"))
    run = lmvlm.open_run(folder)
    assert [(each.id, each.verdict, each.inconclusive) for each in run.results] == [
        ("a", "correct", False),
        ("b", "incorrect", False),
        ("c", "incorrect", True),
        ("d", None, False),
    ]
    assert run.results[0].metadata == {"source": "atlas"}
    assert run.results[1].trials[0].turns[0].answer == "You will find Turin in Italy."
    assert (run.summary.counts.failed, run.summary.metrics.precision) == (1, 0.5)
    with occupy(folder) as journal:
        journal.bind(run.summary.settings, roles=())
        assert usage_of(journal.spent(), {}) == run.summary.usage
        for result in run.results:
            assert journal.outcome(result.to_claim(), Finding).trials == result.trials
