"""A rerun into one folder loses no verdict, and a run says which models gave its verdicts."""

from pathlib import Path

import pytest

import icrp_bridge
import lmvlm
from tests.conftest import invoke
from tests.evidence.test_reading import DOG, SHOWS_DOG
from tests.loopback import FALSE, TRUE
from tests.storyteller import CONTRADICTED, KEEPER, reader, storyteller
from tests.tiny_entailer import tiny_entailer


def copies():
    return [lmvlm.open_run(each) for each in sorted(Path("run").glob("earlier/*"))]


@pytest.mark.parametrize("split", [False, True])
def test_other_flags_keep_a_copy_of_the_results(server, split):
    server.usual = reader
    Path("notes.txt").write_text("It rained all week.")
    Path("in.csv").write_text(f"claim\n{TRUE}\n")
    flags = {"model": server.model, "out": "run", "split": split}
    first = lmvlm.check(Path("in.csv"), **flags)
    for _ in range(2):
        second = lmvlm.check(Path("in.csv"), **flags, evidence="notes.txt", grounded=True)
    assert (first.results[0].verdict, second.results[0].verdict) == ("correct", "incorrect")
    assert (copies(), lmvlm.open_run("run")) == ([first], second)


def test_other_typed_claims_keep_a_copy_and_say_where(server, caplog):
    for claim in (TRUE, FALSE, "Graz is in Austria."):
        assert invoke("check", "--claim", claim, "--out", "run", *server.flags)[0] == 0
    assert [run.results[0].claim for run in copies()] == [TRUE, FALSE]
    assert f"kept in {Path('run/earlier/2')}" in caplog.text
    assert TRUE in invoke("show", "run/earlier/1")[1]


def test_more_claims_labels_or_another_order_need_no_copy(server):
    for claims in ([TRUE], [FALSE, TRUE], [{"claim": TRUE, "label": 1}, FALSE]):
        lmvlm.check(claims, model=server.model, out="run")
    assert (copies(), lmvlm.open_run("run").summary.metrics.n) == ([], 1)


def test_role_play_keeps_a_copy_too(server):
    server.usual = storyteller
    logs = ([{"question": "Well?", "answer": each}] for each in (CONTRADICTED, "Hello there."))
    first, _ = (icrp_bridge.score(x, character=KEEPER, model=server.model, out="run") for x in logs)
    assert icrp_bridge.open_run("run/earlier/1") == first


def test_a_run_with_no_trial_names_the_verifier_and_no_chat_model(server, tmp_path):
    Path("dog.txt").write_text(SHOWS_DOG)
    flags = "--evidence", "dog.txt", "--entailer", tiny_entailer(tmp_path / "nli"), *server.flags
    _, said = invoke("check", "--claim", DOG, "--out", "run", *flags)
    summary = lmvlm.open_run("run").summary
    header = Path("run/report.html").read_text().partition("</header>")[0]
    assert "nli" in summary.verifier
    assert f"The verifier ({summary.verifier}) settled 1 claim with no trial." in said
    assert (summary.verifier in header, summary.settings.examiner in header) == (True, False)
    assert ("up to 3 trials" in header, "both roles" in said) == (False, False)

    server.usual = reader
    invoke("check", "--claim", DOG, "--out", "tried", "--all-trials", *flags)
    assert "blind, up to 3 trials" in Path("tried/report.html").read_text()
