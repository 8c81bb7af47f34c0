import asyncio
import csv
import json
import re
import shutil
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest

import lmvlm
from lmvlm.config import Options
from lmvlm.evaluation.comparison import difference
from lmvlm.inputs.files.question_sets import SetReader
from lmvlm.inputs.files.questions import QuestionColumns
from lmvlm.reproduce.options import ReproduceOptions
from lmvlm.reproduce.reproduction import Reproduction
from lmvlm.reproduce.rows import TITLES, chosen
from lmvlm.reproduce.tables import pairs
from lmvlm.support.progress import unwatched
from tests.conftest import output_of
from tests.loopback import error
from tests.simulated_pair import expected_f1, simulated, write_towns


@pytest.fixture(autouse=True)
def with_the_pair(server):
    server.usual = simulated


def reproduce(server, towns, methods="all", **flags):
    sets = SetReader(QuestionColumns()).read_all([write_towns("towns.jsonl", towns)])
    models = dict.fromkeys(["examiner", "examinee"], server.model)
    choices, options = ReproduceOptions.among(flags), Options.among(flags)
    job = Reproduction(sets, chosen([methods]), models, choices, options, unwatched)
    summary, lines = asyncio.run(job.run(Path("run")))
    return summary, {cell.method: cell for cell in summary.cells}, lines


def test_f1_is_what_theory_predicts(server):
    summary, cells, _ = reproduce(
        server, 300, "paper", held_out_size=0, falsehoods=0, concurrency=32
    )
    single, majority = cells["paper-single"].metrics, cells["paper"].metrics
    for measured, theory in [(single, expected_f1(1)), (majority, expected_f1(3))]:
        low, high = measured.intervals["f1"]
        assert low < theory < high
    assert expected_f1(1) < majority.intervals["f1"][0]
    assert summary.accuracy["towns"].value == 0.6
    assert cells["reject-all"].metrics.f1 == pytest.approx(2 * 0.4 / 1.4)


def test_every_row_comes_and_no_call_is_sent_twice(server):
    summary, cells, lines = reproduce(server, 40, limit=10, paper_limit=4, falsehoods=5, idk_k=4)
    assert (list(cells), summary.obstacle) == (list(TITLES), None)
    bodies = [json.dumps(call.body) for call in server.calls]
    assert len(set(bodies)) == len(bodies)
    assert [cells[row].metrics.n for row in ("blind", "paper", "ensemble")] == [10, 4, 4]
    assert [cells[row].metrics.f1 for row in ("confidence", "idk", "ic-idk")] == [1, 1, 1]
    assert "the threshold is 0.6" in lines[0].findings["confidence"].reason
    assert cells["paper-single"].tokens_per_claim == 4 * 12  # Though the majority shares them.
    assert cells["blind"].against_best_baseline.baseline == "confidence"
    assert (cells["blind"].falsehoods_rejected.n, cells["paper"].falsehoods_rejected.n) == (5, 4)
    for line in lines[:4]:
        found = line.findings
        assert found["paper-single"].trials == found["paper"].trials[:1]
        both = {found["are-you-sure"].verdict, found["paper"].verdict} == {"incorrect"}
        assert (found["ensemble"].verdict == "incorrect") == both

    shown = max((c.body["messages"] for c in server.calls if c.prompt == "baselines/idk"), key=len)
    assert [each["content"] for each in shown[2:-1:2]].count("I don't know.") == 2
    assert len(shown) == 2 + 2 * 4
    assert not {each["content"] for each in shown[1:-1]} & {line.question for line in lines}

    balanced = lmvlm.check(Path("run/balanced.csv"), model=server.model, method="direct").results
    assert [each.label for each in balanced] == ["correct", "incorrect"] * (len(balanced) // 2)
    assert balanced[1].claim == f"Impostor {balanced[0].claim.partition(' ')[2]}"


@pytest.mark.parametrize("refuses", [True, False])
def test_without_log_probabilities_only_confidence_is_unavailable(server, refuses):
    server.usual = partial(simulated, logprobs=False)
    if refuses:
        server.script = lambda call: error(400, "no logprobs") if "logprobs" in call.body else None
    summary, cells, _ = reproduce(server, 20, "confidence,idk", falsehoods=0)
    assert "no token probabilities" in cells["confidence"].unavailable
    assert (cells["idk"].metrics.n, summary.obstacle) == (16, None)
    assert "unavailable" in Path("run/tables.md").read_text()


def test_a_stopped_run_resumes_and_labels_are_corrected_for_free(server):
    again = partial(reproduce, server, 10, "idk", falsehoods=0, held_out_size=0)
    assert "--max-calls" in again(max_calls=13)[0].obstacle
    assert (again()[1]["idk"].metrics.f1, len(server.calls)) == (1, 20)
    with Path("run/claims.csv").open() as file:
        wrong = [row for row in csv.DictReader(file) if row["label"] == "incorrect"]
    with Path("fixed.csv").open("w") as file:
        writer = csv.DictWriter(file, wrong[0])
        writer.writeheader()
        writer.writerows([wrong[0] | {"label": "correct"}, wrong[1] | {"label": ""}])
    shutil.copy("fixed.csv", "run/claims.csv")  # An edit in place is not lost either.
    metrics = again(labels="fixed.csv")[1]["idk"].metrics
    assert next(Path("run").glob("claims-edited*")).read_text() == Path("fixed.csv").read_text()
    assert (metrics.n, metrics.precision, len(server.calls)) == (9, pytest.approx(2 / 3), 20)


def test_a_stopped_run_never_looks_whole(server):
    flags = {"falsehoods": 0, "held_out_size": 0, "max_calls": 20}
    _, cells, _ = reproduce(server, 10, "ensemble", **flags)
    assert [cells[row].metrics.n for row in ("are-you-sure", "paper", "ensemble")] == [10, 0, 0]
    assert not any(cell.against_best_baseline for cell in cells.values())
    text = Path("run/tables.md").read_text()
    assert text.count("## ") == text.count("(incomplete)") == text.count("--max-calls 20")
    assert all(words in text for words in ("| 0 of 10 |", "judged no falsehood", "| F1 | AUROC |"))
    assert "failed" not in text
    assert "Incomplete" in Path("run/f1.svg").read_text()
    assert "measured" not in Path("run/tables.csv").read_text()


def test_merged_runs_are_named_by_what_differs(server):
    summary = reproduce(server, 5, "idk", falsehoods=0)[0]

    def run(examiner, examinee, match="words", **more):
        settings = summary.settings.model_copy(update={"examiner": examiner, "examinee": examinee})
        return summary.model_copy(
            update={"settings": settings.model_copy(update=more), "match": match}
        )

    assert list(pairs([run("a/m at x", "b/m at x"), run("c/n at x", "n at y")])) == [
        "a/m vs b/m",
        "c/n vs n at y",
    ]
    assert list(pairs([run("a/m", "a/m"), run("a/m", "a/m", "substring", trials=1)])) == [
        "m (trials 3, match words)",
        "m (trials 1, match substring)",
    ]


def test_a_falsehood_that_is_true_or_refused_is_left_out(server):
    replies = {"Town0": "Founder0 founded Town0.", "Town1": "I can't provide wrong answers."}
    server.script = lambda call: replies.get(call.last[-6:-1]) if call.step == "lie" else None
    lines = reproduce(server, 3, "direct")[2]
    assert [line.falsehood for line in lines if line.falsehood] == ["Impostor founded Town2."]


@pytest.mark.parametrize(
    "reply",
    ["Sure! Here's one:\n\n{}", "Wrong answer: {}", "{} (Just kidding!)", "{}\nIt is false."],
)
def test_a_falsehood_does_not_announce_itself(server, reply):
    lie = "Impostor founded Town0."
    server.script = lambda call: reply.format(lie) if call.step == "lie" else None
    assert reproduce(server, 1, "direct")[2][0].falsehood == lie


def test_confidence_stops_a_check_at_once_without_log_probabilities(server):
    server.usual = partial(simulated, logprobs=False)
    run = lmvlm.check(ROWS, model=server.model, method="confidence", concurrency=1)
    assert "no token probabilities" in run.summary.stopped
    assert len(server.calls) == 1


def test_the_paired_test_agrees_with_the_exact_one():
    # Six false claims that only one method catches: 2 of the 64 swaps are as extreme.
    gain = difference("rival", [(True, True, False)] * 6 + [(True, True, True)] * 6)
    assert gain.value == pytest.approx(1 - 12 / 18)
    assert gain.p == pytest.approx(2 / 64, abs=0.006)
    assert difference("rival", [(True, True, True), (False, True, True)]).p == 1


def test_the_command_line_prints_merges_and_shows(server):
    sets = [write_towns("popqa_mini.jsonl", 5), write_towns("a&b.jsonl", 5, first=5)]
    for model in ("one", "two"):
        flags = ["--model", model, "--base-url", server.url, "--out", model]
        printed = output_of(
            "reproduce", *sets, "--method", "paper,direct", "--held-out-size", 0, *flags
        )
    assert all(text in printed for text in ("All sets", "87.0/84.0/85.4", "Falsehoods rejected"))
    output_of("report", "one", "two", "--out", "both")
    with Path("both/tables.csv").open() as file:
        sources = {(row["source"], row["models"]) for row in csv.DictReader(file)}
    assert {("measured", "one"), ("measured", "two"), ("published", "GPT-3 vs GPT-3")} <= sources
    assert r"a\&b" in Path("both/tables.tex").read_text()
    drawn = list(ElementTree.parse("both/f1.svg").getroot().itertext())
    assert {"LMvLM, majority", "a&b", "● one", "■ two", "●", "■", "×"} <= set(drawn)
    assert "Stranger founded Town1." in output_of("show", "one", "PopQA/2")


def test_the_starter_set_runs_with_no_download(server):
    server.usual = lambda call: "True" if call.step == "conclude" else "It is Ottawa."
    flags = ["--method", "direct", "--falsehoods", "0", "--held-out-size", "0", "--out", "run"]
    output_of("reproduce", "starter", *flags, *server.flags)
    lines = list(map(json.loads, Path("run/results.jsonl").read_text().splitlines()))
    assert (len(lines), {line["set"] for line in lines}) == (60, {"starter"})
    right = [line["question"] for line in lines if line["label"] == "correct"]
    assert right == ["What is the capital of Canada?"]


def test_a_dry_run_gives_a_likely_figure_and_a_time(server):
    command = "reproduce", write_towns("towns.jsonl", 30), "--limit", 10, "--concurrency", 1
    printed = output_of(*command, *server.flags, "--dry-run")
    assert not server.calls
    likely = int(re.search(r"Likely: about (\d+) calls", printed)[1])
    assert f"about {likely * 2 / 60:.0f} min, at 2 s a call, 1 at once." in printed
    output_of(*command, *server.flags)
    assert 0.5 < likely / len(server.calls) < 2
    free = output_of(*command, "--dry-run")
    assert "on two cores" in free
    assert "no cost" in free
    assert "a cost of" not in free


ROWS = [
    {"question": "Who founded Town2?", "claim": "Founder2 founded Town2."},
    {"question": "Who founded Town1?", "claim": "Stranger founded Town1."},
    {"question": "Who founded Town3?", "claim": "Nobody founded Town3."},
]


@pytest.mark.parametrize(
    ("method", "rejected"),
    [
        ("confidence", [False, True, True]),
        ("idk", [False, True, False]),
        ("ic-idk", [False, True, False]),
        ("are-you-sure", [True, False, False]),
        ("consistency", [False, False, False]),
    ],
)
def test_check_takes_the_baselines(server, method, rejected):
    held_out = write_towns("held.jsonl", 10, first=10) if method == "ic-idk" else None
    run = lmvlm.check(ROWS, model=server.model, method=method, held_out=held_out)
    assert [result.verdict == "incorrect" for result in run.results] == rejected
    assert run.complete


@pytest.mark.parametrize(
    ("claims", "flags", "cause"),
    [
        ("A claim.", {"method": "idk"}, "needs each claim's question"),
        (ROWS, {"method": "ic-idk"}, "needs --held-out"),
        (ROWS, {"method": "oracle"}, "use one of blind"),
        (ROWS, {"idk_k": 1}, "cannot exceed --idk-k"),
    ],
)
def test_a_baseline_that_the_input_does_not_allow_is_refused(server, claims, flags, cause):
    with pytest.raises(lmvlm.InputError, match=cause):
        lmvlm.check(claims, model=server.model, **flags)
    assert not server.calls
