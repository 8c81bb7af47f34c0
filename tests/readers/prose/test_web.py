from pathlib import Path

import pytest

from lmvlm import InputError
from lmvlm.readers.prose import read_paragraphs, read_text

ROWS = "<tr><td>Po<td>652 km"


def read(html, name="in.html", encoding="utf-8"):
    Path(name).write_bytes(html.encode(encoding))
    return read_text(name).strip()


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<title>T</title><style>p {}</style><script>x</script><!-- c --><p>A.<p>B.", "A.\n\nB."),
        (
            "<p hidden>No.</p><p>It is <del>3</del> <b>4</b>, <a href=/x>I\nsay</a>.",
            "It is  4, I say.",
        ),
        ("<h2>Not</h2><ul><li>Lyon<li>Turin</ul>", "## Not\n\n- Lyon\n- Turin"),
        ("<header>1930</header><aside>1950</aside>", "1930\n\n1950"),
        (
            "10<sup>6</sup>, 2<sup>n+1</sup>, H<sub>2</sub>O, 1<sup>st</sup>",
            "10^6, 2^(n+1), H₂O, 1st",
        ),
        ("10<span style='vertical-align: super'>-3</span>", "10^-3"),
        ("In 1950<sup><a href=#n>2</a></sup> and 1960.<sup>3</sup>", "In 1950[2] and 1960.[3]"),
        ("<math><mfrac><mn>1</mn><msup><mn>2</mn><mn>3</mn></msup></mfrac></math>", "1/(2^3)"),
        ("<p>Won in 1930<br>1950, and<br>lost", "Won in 1930; 1950, and  \nlost"),
        (
            "<table><tr><th>Cup<th>Won<tr><td>FA<td>1930<br>1950</table>",
            "| Cup | Won |\n| --- | --- |\n| FA | 1930; 1950 |",
        ),
        ("<p>1969. 2*3*4 &lt; a_b &lt;br&gt;<p># of it", "1969\\. 2*3*4 < a_b \\<br>\n\n\\# of it"),
        (
            f"<table><caption>Rivers</caption><tr><th>A|B<th>2020{ROWS}</table>",
            "Rivers\n\n| A\\|B | 2020 |\n| --- | --- |\n| Po | 652 km |",
        ),
        (f"<table><tr><th>Born<td>Warsaw{ROWS}</table>", "Born: Warsaw\n\nPo: 652 km"),
        (f"<table>{ROWS}</table>", "Po: 652 km"),
        (
            f"<table><tr><td><h1>A</h1><p>B.<td><table>{ROWS}</table></table>",
            "# A\n\nB.\n\nPo: 652 km",
        ),
    ],
)
def test_a_page_keeps_its_meaning(html, text):
    assert read(html) == text


def test_as_evidence_each_row_of_a_table_stands_alone():
    read(
        "<h1>1 &lt;b</h1><table><tr><th>Land<th>City<tr>"
        "<td rowspan=2>Italy<td>A|B<tr><td>Turin</table>"
    )
    assert [each.text for each in read_paragraphs("in.html")] == [
        "1 <b",
        "Land: Italy; City: A|B",
        "Land: Italy; City: Turin",
    ]


def test_as_evidence_a_list_keeps_its_lead_in():
    read("<p>Not here:<ul><li>Lyon<li>Turin</ul><p>Also.<ul><li>Graz</ul>")
    texts = [each.text for each in read_paragraphs("in.html")]
    assert texts == ["Not here:\n- Lyon\n- Turin", "Also.", "- Graz"]


def test_navigation_is_left_out_with_a_note(caplog):
    assert read("<nav><a>Home</a><a>About</a></nav><p>A.") == "A."
    assert "2 words of navigation" in caplog.text


def test_a_page_is_known_by_its_start_and_read_in_its_declared_encoding():
    page = "<!DOCTYPE html><meta charset={}><p>{}"
    assert read(page.format("windows-1251", "Москва."), "saved", "cp1251") == "Москва."
    assert read(page.format("iso-8859-1", "Évora."), "saved") == "Évora."


@pytest.mark.parametrize(
    ("html", "message"),
    [("<script>draw()</script>", "holds no text"), ("<div>" * 600 + "A.", "nested too deeply")],
    ids=["empty", "deep"],
)
def test_a_page_that_cannot_be_read_is_refused(html, message):
    with pytest.raises(InputError, match=message):
        read(html)
