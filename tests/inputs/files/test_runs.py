"""Each kind of input, through a whole run."""

from pathlib import Path

import docx
import pandas as pd
import pytest

import lmvlm
from tests.evidence.test_evidence import CLAIMS, RECORD, reading  # noqa: F401
from tests.inputs.files.prose.pdfs import PICTURE, lines, write_pdf
from tests.loopback import FALSE, TRUE


def write_documents(*paragraphs):
    Path("in.html").write_text("<style>p {}</style>" + "".join(f"<p>{p}" for p in paragraphs))
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save("in.docx")
    write_pdf("in.pdf", *map(lines, paragraphs))


@pytest.mark.parametrize("name", ["in.html", "in.docx", "in.pdf"])
def test_a_document_is_checked_with_no_flag(name, server):
    write_documents(TRUE, FALSE)
    run = lmvlm.check(Path(name), model=server.model, trials=1)
    assert [(r.claim, r.verdict) for r in run.results] == [(TRUE, "correct"), (FALSE, "incorrect")]


@pytest.mark.parametrize("source", ["in.html", "in.docx", "in.pdf, page 2"])
def test_a_document_is_evidence_and_a_pdf_is_cited_by_page(source, server):
    write_documents(*RECORD.split("\n\n"))
    run = lmvlm.check(CLAIMS[1], evidence=source.partition(",")[0], model=server.model, trials=1)
    assert f'"dog called Bosun" ({source})' in run.results[0].reason


def test_a_scan_is_refused_as_evidence_but_spoils_no_folder(server, caplog):
    write_pdf("scan.pdf", PICTURE)
    with pytest.raises(lmvlm.InputError, match="is a scanned PDF"):
        lmvlm.check(CLAIMS[1], evidence="scan.pdf", model=server.model)
    write_pdf("notes.pdf", *map(lines, RECORD.split("\n\n")))
    run = lmvlm.check(CLAIMS[1], evidence=".", model=server.model, trials=1)
    assert "notes.pdf, page 2" in run.results[0].reason
    assert "skips a file: scan.pdf is a scanned PDF" in caplog.text


def test_a_data_frame_goes_in_and_comes_back(server):
    given = pd.DataFrame({"claim": [TRUE, FALSE], "label": [True, False], "team": [7, 8]})
    frame = lmvlm.check(given, model=server.model, trials=1).to_pandas()
    assert frame[["claim", "team", "verdict", "score"]].to_numpy().tolist() == [
        [TRUE, 7, "correct", pytest.approx(0, abs=0.01)],
        [FALSE, 8, "incorrect", pytest.approx(1, abs=0.01)],
    ]
    assert (frame.label == frame.verdict).all()
