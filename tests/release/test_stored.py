"""Run folders as each format version wrote them, by a scripted model. Never regenerate these."""

import shutil
from pathlib import Path

import icrp_bridge
import lmvlm
from lmvlm.config import Options
from lmvlm.models.budget import Budget
from lmvlm.records.findings import Finding
from lmvlm.reproduce.records import Line, Summary
from lmvlm.runs.folder import load, occupy

STORED = Path(__file__).parents[1] / "stored"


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
        assert Budget(Options()).usage(journal.spent()) == run.summary.usage
        for result in run.results:
            assert journal.outcome(result.to_claim(), Finding).trials == result.trials


def test_format_1_of_role_play_opens_whole():
    folder = shutil.copytree(STORED / "format-1-roleplay", Path("run"))
    run = icrp_bridge.open_run(folder)
    (result,) = run.results
    assert [claim.verdict for claim in result.claims] == ["supported", "contradicted"]
    assert result.claims[1].trials[0].weighing.quotation == "dog called Bosun"
    assert run.summary.by_condition[0].means["narrative_faithfulness"].mean == 0.5
    with occupy(folder) as journal:
        journal.bind(run.summary.settings, roles=())
        assert Budget(Options()).usage(journal.spent()) == run.summary.usage


def test_format_1_of_a_reproduction_opens_whole():
    folder = shutil.copytree(STORED / "format-1-reproduce", Path("run"))
    summary, lines = load(folder, Summary, Line)
    assert [cell.method for cell in summary.cells] == ["reject-all", "direct"]
    assert lines[0].falsehood.startswith("Impostor")
    assert all(line.findings["direct"].trials for line in lines)
    with occupy(folder) as journal:
        journal.bind(summary.settings, roles=())
        assert Budget(Options()).usage(journal.spent()) == summary.usage
