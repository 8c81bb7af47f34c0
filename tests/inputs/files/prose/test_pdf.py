import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lmvlm import InputError
from lmvlm.inputs.files.prose import read_paragraphs, read_text
from tests.inputs.files.prose.pdfs import PICTURE, at, lines, write_pdf


def paragraphs(*pages):
    return read_text(write_pdf("in.pdf", *pages)).strip().split("\n\n")


def test_lines_become_headings_paragraphs_and_lists():
    page = at(730, "Rivers", size=20) + lines(
        "The Danube was first charted in the year",
        "1969. It is a well-known river, long and",
        "wide.",
        "These are not on it:",
        "• Lyon, which stands on the river called",
        "Saône",
        "2. Turin",
    )
    assert paragraphs(page) == [
        "# Rivers",
        "The Danube was first charted in the year 1969. It is a well-known river, long and wide.",
        "These are not on it:",
        "- Lyon, which stands on the river called Saône",
        "2. Turin",
    ]


def test_a_hyphen_goes_only_where_it_broke_a_word():
    assert paragraphs(lines("It is well-", "known.")) == ["It is well-known."]
    page = lines(
        "A river is long. The riv-", "er, well, is known: well-", "known and improv-", "ing."
    )
    assert paragraphs(page) == [
        "A river is long. The river, well, is known: well-known and improving."
    ]


def test_raised_and_lowered_letters_keep_their_meaning():
    parts = [at(700, "10"), at(704, "6", 84, 7), at(700, "of H", 94), at(698, "2", 118, 7)]
    parts += [at(700, "O in 1950.", 122.2), at(704, "3", 182.2, 7)]
    assert paragraphs(" ".join(parts)) == ["10^6 of H₂O in 1950.[3]"]


def test_a_sentence_runs_on_past_a_column_a_footer_and_a_footnote(caplog):
    def margins(number):
        return f"{at(760, 'Annual report', size=8)} {at(30, f'Page {number}', size=8)}"

    first = lines("Turin lies on the Po, and it was", "the first capital of the state of")
    first += lines("Italy. It is the home of Fiat and", "of a museum that holds a large", x=320)
    pages = [
        first + at(60, "A note.", size=7) + margins(1),
        margins(2) + lines("collection from Egypt.", "", "Lyon is in France."),
    ]
    turin = (
        "Turin lies on the Po, and it was the first capital of the state of Italy. It is the home "
        "of Fiat and of a museum that holds a large collection from Egypt."
    )
    assert list(read_paragraphs(write_pdf("in.pdf", *pages))) == [
        (turin, "pages 1-2"),
        ("A note.", "page 1"),
        ("Lyon is in France.", "page 2"),
    ]
    assert "headers and footers are left out, such as 'Annual report'" in caplog.text


def test_a_sentence_in_the_margin_is_never_lost():
    pages = [lines(f"Fact {n} holds.", "", "Founded in 1950.") for n in (1, 2, 3)]
    assert paragraphs(*pages) == [*(f"Fact {n} holds." for n in (1, 2, 3)), "Founded in 1950."]


@pytest.mark.parametrize("ruled", [True, False])
def test_a_table_keeps_its_header(ruled):
    rows = [("River", "Length"), ("Rhine", "1,233 km"), ("Po", "652 km")]
    page = "".join(at(700 - 12 * n, a) + at(700 - 12 * n, b, 150) for n, (a, b) in enumerate(rows))
    if ruled:  # Written column by column, which only the rules can sort out.
        page = lines("River", "Rhine", "Po") + lines("Length", "1,233 km", "652 km", x=150)
        page += "".join(f" {x} {697 - 12 * n} 78 12 re S" for x in (70, 148) for n in range(3))
    assert paragraphs(page) == [
        "| River | Length |\n| --- | --- |\n| Rhine | 1,233 km |\n| Po | 652 km |"
    ]


@pytest.mark.parametrize("matrix", ["0 1 -1 0 800 0", "-1 0 0 -1 612 792", "0 -1 1 0 -200 700"])
def test_sideways_text_is_read_in_its_own_direction(matrix):
    turned = f"q {matrix} cm {lines('The Po is 652 km', 'long.')} Q "
    assert paragraphs(turned) == ["The Po is 652 km long."]
    upright = lines("Lyon is in France, and it", "stands on two rivers.")
    assert paragraphs(turned + upright) == [
        "Lyon is in France, and it stands on two rivers.",
        "The Po is 652 km long.",
    ]


def test_a_watermark_is_left_out_with_a_note(caplog):
    assert paragraphs(f"q .7 .7 -.7 .7 0 0 cm {at(99, 'DRAFT', 400)} Q {at(700, 'A.')}") == ["A."]
    assert "page 1: slanted text is left out" in caplog.text


def test_text_that_is_printed_twice_is_read_once(caplog):
    text = "All 1100 fell."
    assert paragraphs(at(700, text) + at(700.4, text, 72.6)) == [text]
    by_letter = (at(700, x, 72 + 6 * n + shift) for n, x in enumerate(text) for shift in (0, 0.3))
    assert paragraphs("".join(by_letter)) == [text]
    assert not caplog.text
    assert "1950." in paragraphs(at(700, "It is 1930.") + at(700, "It is 1950."))[-1]
    assert "page 1: text is printed over other text" in caplog.text


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["Ab cd", "ef gh.", "ij " * 9, "• kl", "Mn:"]),
            st.sampled_from([72, 90, 320]),
            st.sampled_from([0, 12, 30]),
            st.sampled_from([7, 10, 16]),
        ),
        min_size=1,
        max_size=12,
    )
)
def test_no_layout_loses_or_reorders_a_word(runs):
    page, y = [], 740
    for number, (text, x, step, size) in enumerate(runs):
        y -= step
        page.append(at(y, f"{text} w{number}w ", x, size))
    found = re.findall(r"w(\d+)w", " ".join(paragraphs(" ".join(page))))
    assert found == [str(number) for number in range(len(runs))]


def test_a_scan_is_refused_and_a_scanned_page_is_named(caplog):
    for page in (PICTURE, f"{PICTURE} {at(20, 'Scanned by an app')}"):
        with pytest.raises(InputError, match=r"in\.pdf is a scanned PDF.*OCR"):
            paragraphs(page)
    assert paragraphs(lines("Lyon is in France."), PICTURE, "") == ["Lyon is in France."]
    assert "no text to read are left out (2)" in caplog.text


def test_a_blank_damaged_locked_or_overlong_pdf_is_refused(monkeypatch):
    with pytest.raises(InputError, match="holds no text"):
        paragraphs("")
    Path("cut.pdf").write_bytes(Path("in.pdf").read_bytes()[:60])
    with pytest.raises(InputError, match="is a damaged PDF"):
        read_text("cut.pdf")
    keys = f"/O({'o' * 32})/U({'u' * 32})"
    locked = f"/Root 1 0 R/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4{keys}>>".encode()
    Path("locked.pdf").write_bytes(Path("in.pdf").read_bytes().replace(b"/Root 1 0 R", locked))
    with pytest.raises(InputError, match="has a password"):
        read_text("locked.pdf")
    monkeypatch.setattr("lmvlm.inputs.files.prose.pdf.MOST_PAGES", 1)
    with pytest.raises(InputError, match="the limit is 1 pages"):
        paragraphs("", "")
