import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import lmvlm
from lmvlm.cli import app
from tests.checks.test_answers import splitter
from tests.loopback import FALSE, TRUE


def labels(*rows):
    keys = "id", "claim", "label"
    lines = (json.dumps({"question": "", **dict(zip(keys, row, strict=True))}) for row in rows)
    Path("labels.jsonl").write_text("\n".join(lines))
    return Path("labels.jsonl")


def test_a_label_goes_by_its_words_and_among_twins_by_its_id(server, caplog):
    rows = [{"claim": TRUE}, {"claim": TRUE, "label": "correct"}, {"claim": FALSE}]
    given = labels(("1", TRUE, "incorrect"), ("9", FALSE, "incorrect"), ("3", "Gone.", "correct"))
    run = lmvlm.check(rows, model=server.model, labels=given)
    assert [each.label for each in run.results] == ["incorrect", "correct", "incorrect"]
    assert "1 rows of labels.jsonl match no claim" in caplog.text


def test_an_answer_is_labelled_outright_or_by_its_claims(server):
    server.usual = splitter
    answers = [f"{TRUE}\n\n{FALSE}", f"{TRUE} Graz is in Austria.", f"<think>Hm.</think> {TRUE}"]
    given = labels(("1:2", FALSE, "incorrect"), ("2:1", TRUE, "correct"), ("3", answers[2], "yes"))
    run = lmvlm.check(answers, split=True, model=server.model, labels=given)
    assert [each.label for each in run.answers] == ["incorrect", None, "correct"]
    assert run.summary.metrics.n == 2


def test_calibrate_takes_labels(server):
    claims = [f"{claim[:-1]} in {year}." for claim in (TRUE, FALSE) for year in range(10)]
    lmvlm.check(claims, model=server.model, method="direct", out="run")
    labels(*((str(n), claim, "Lyon" in claim) for n, claim in enumerate(claims, 1)))
    done = CliRunner().invoke(app, ["calibrate", "run", "--labels", "labels.jsonl"])
    assert "Calibrated on 20 labelled claims" in done.stdout


def test_bad_labels_are_refused_before_any_call(server):
    with pytest.raises(lmvlm.InputError, match="unknown label 'maybe'"):
        lmvlm.check(TRUE, model=server.model, labels=labels(("1", TRUE, "maybe")))
    assert not server.calls
