import sys
from pathlib import Path

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from lmvlm import InputError
from lmvlm.inputs.files.prose import read_text


def read(document):
    document.save("in.docx")
    return read_text("in.docx").strip()


def test_headings_lists_tables_and_superscripts_are_kept():
    document = docx.Document()
    document.add_heading("Rivers", 0)
    document.add_paragraph("Lyon", "List Bullet")
    document.add_paragraph("It is 10").add_run("6").font.superscript = True
    raised = document.add_paragraph("It is 10").add_run("-3")._r.get_or_add_rPr()
    raised.append(parse_xml(f'<w:position {nsdecls("w")} w:val="8"/>'))
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ["River", "Length", "Po", "652 km"], strict=True):
        cell.text = text
    assert read(document).split("\n\n") == [
        "# Rivers",
        "- Lyon",
        "It is 10^6",
        "It is 10^-3",
        "| River | Length |\n| --- | --- |\n| Po | 652 km |",
    ]


def test_tracked_changes_are_accepted_and_a_lost_equation_is_named(caplog):
    document = docx.Document()
    paragraph = document.add_paragraph("It is ")._p
    for xml in (
        "<w:del {}><w:r><w:delText>3</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>4</w:t></w:r></w:ins>",
        "<m:oMath {}><m:r><m:t>x</m:t></m:r></m:oMath>",
    ):
        paragraph.append(parse_xml(xml.format(nsdecls("w", "m"))))
    assert read(document) == "It is 4"
    assert "its equations cannot be read" in caplog.text


def test_hidden_text_is_left_out_with_a_note(caplog):
    document = docx.Document()
    document.styles.add_style("Secret", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    document.styles.add_style("Aside", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles[
        "Secret"
    ]
    document.styles.add_style("Mark", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    paragraph = document.add_paragraph("It is ")
    paragraph.add_run("not ").font.hidden = True
    paragraph.add_run("never ", "Mark")
    paragraph.add_run("open.")
    document.add_paragraph("A draft. ", "Aside").add_run("Shown.").font.hidden = False
    assert read(document) == "It is open.\n\nShown."
    assert "4 words of hidden text" in caplog.text


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "lmvlm.inputs.files.prose.word", raising=False)
    monkeypatch.setitem(sys.modules, "mammoth", None)
    with pytest.raises(InputError, match=r"in\.docx, install the extra lmvlm\[documents\]"):
        read(docx.Document())


def test_an_empty_huge_or_damaged_document_is_refused(monkeypatch):
    with pytest.raises(InputError, match="holds no text"):
        read(docx.Document())
    monkeypatch.setattr("lmvlm.inputs.files.prose.word.LARGEST_DOCUMENT", 100)
    with pytest.raises(InputError, match="unpacks to over 100 bytes"):
        read_text(path := Path("in.docx"))
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match="is damaged"):
        read_text(path)
