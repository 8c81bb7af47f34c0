from pathlib import Path

import pytest

import lmvlm
from tests.loopback import FALSE
from tests.storyteller import reader

RECORD = "Ines turned the lens by hand all night.\n\nShe has a dog called Bosun."
CLAIMS = ["Ines turned the lens.", "Her dog is Rex.", FALSE]


@pytest.fixture(autouse=True)
def reading(server):
    server.usual = reader


def outcomes(run):
    return [(result.verdict, result.standing) for result in run.results]


EXPECTED = [("correct", "supported"), ("incorrect", "contradicted"), ("incorrect", "unsupported")]


def test_a_context_is_held_and_testimony_decides_where_it_is_silent(server):
    run = lmvlm.check([{"claim": c, "context": RECORD} for c in CLAIMS], model=server.model)
    assert outcomes(run) == EXPECTED
    assert "dog called Bosun" in run.results[1].reason
    assert run.results[2].reason.startswith("The evidence does not settle it.")
    assert "Turin in Italy" in run.results[2].reason


def test_a_folder_is_held_and_its_files_are_cited(server, caplog):
    Path("notes/deep").mkdir(parents=True)
    Path("notes/deep/ines.md").write_text(RECORD, encoding="utf-16")
    Path("notes/scan.pdf").write_bytes(b"%PDF")
    run = lmvlm.check(CLAIMS, evidence="notes", model=server.model)
    assert outcomes(run) == EXPECTED
    assert '"dog called Bosun" (deep/ines.md, line 3)' in run.results[1].reason
    assert "scan.pdf" in caplog.text


def test_no_finding_outlives_its_evidence(server):
    rows = [{"claim": CLAIMS[1], "context": text} for text in (RECORD, "It rained.", "")]
    run = lmvlm.check(rows, model=server.model)
    assert [result.standing for result in run.results] == ["contradicted", "unsupported", None]
    for text, standing in ((RECORD, "contradicted"), ("It rained.", "unsupported")):
        Path("notes.txt").write_text(text)
        run = lmvlm.check(CLAIMS[1], evidence="notes.txt", model=server.model, out="run")
        assert run.results[0].standing == standing


def test_another_method_says_that_it_holds_no_record(server, caplog):
    run = lmvlm.check([{"claim": FALSE, "context": RECORD}], method="direct", model=server.model)
    assert outcomes(run) == [("incorrect", None)]
    assert "context is not used" in caplog.text
    with pytest.raises(lmvlm.InputError, match="goes with --method blind"):
        lmvlm.check(FALSE, method="paper", evidence=".", model=server.model)


@pytest.mark.parametrize(("path", "message"), [(".", "holds no text"), ("gone", "cannot read")])
def test_missing_evidence_is_refused(server, path, message):
    with pytest.raises(lmvlm.InputError, match=message):
        lmvlm.check(FALSE, evidence=path, model=server.model)
