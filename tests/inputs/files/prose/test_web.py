from pathlib import Path

import pytest

from lmvlm import InputError
from lmvlm.inputs.files.prose import read_paragraphs, read_text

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
            "It is 4, I say.",
        ),
        ("<h2>Not</h2><ul><li>Lyon<li>Turin</ul>", "## Not\n\n- Lyon\n- Turin"),
        ("<ol start=3><li>A<ul><li>B</ul><li><p>C</ol>", "3. A\n   - B\n4. C"),
        ("<pre>if a:\n    b</pre><p><code>c</code>", "```\nif a:\n    b\n```\n\n`c`"),
        ("<p>A<span style='display: none'>0042</span>.", "A."),
        ("<a href=/Area>5 km<sup>2</sup></a>", "5 km^2"),
        ("<b>It ended.</b><span><sup>3</sup></span>", "It ended.[3]"),
        ("<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "1 1/2"),
        ("<math><msubsup><mi>x</mi><mn>1</mn><mn>2</mn></msubsup></math>", "x_1^2"),
        ("<math><mroot><mn>8</mn><mn>3</mn></mroot></math>", "8^(1/3)"),
        (
            "<math><msup><mi>c</mi><mn>2</mn></msup></math><span class=katex-html>c2</span>",
            "c^2",
        ),
        (
            "<table><tr><th rowspan=2>City<th colspan=2>People<tr><th>1950<th>2020"
            "<tr><td>Lyon<td>4<td><ul><li>5<li>6</ul></table>",
            "| City | People 1950 | People 2020 |\n| --- | --- | --- |\n| Lyon | 4 | 5; 6 |",
        ),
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


def test_as_evidence_a_paragraph_is_cited_by_its_heading():
    read(
        "<p>First.<h1>1 &lt;b</h1><table><tr><th>Land<th>City<tr>"
        "<td rowspan=2>Italy<td>Rome<tr><td>Turin</table><h2>Rivers</h2><p>The Po."
    )
    assert read_paragraphs("in.html") == [
        ("First.", ""),
        ("1 <b", "1 <b"),
        ("| Land | City |\n| --- | --- |\n| Italy | Rome |\n| Italy | Turin |", "1 <b"),
        ("Rivers", "Rivers"),
        ("The Po.", "Rivers"),
    ]


def test_as_evidence_plain_text_is_cited_by_its_line():
    Path("in.md").write_text("\n# Fees\n\nOne\ntwo.\n \n\nNot here:\n\n- Lyon\n")
    assert read_paragraphs("in.md") == [
        ("# Fees", "line 2"),
        ("One\ntwo.", "line 4"),
        ("Not here:\n- Lyon", "line 8"),
    ]


def test_as_evidence_a_list_keeps_its_lead_in():
    read("<p>Not here:<ul><li>Lyon<li>Turin</ul><p>Also.<ul><li>Graz</ul>")
    texts = [each.text for each in read_paragraphs("in.html")]
    assert texts == ["Not here:\n- Lyon\n- Turin", "Also.", "- Graz"]


@pytest.mark.parametrize(
    "html",
    [
        "<nav><a>Home</a><a>About</a></nav><p>A.",
        "<p>A.</p><footer>Our <div class=footer>rights</div></footer>",
        "<div>Home</div><main><p>A.</main><div>Imprint</div>",
        "<div role=banner>Log in</div><article><footer>A.</footer></article>",
    ],
)
def test_menus_and_footers_are_left_out_with_a_note(html, caplog):
    assert read(html) == "A."
    assert "2 words of navigation" in caplog.text


def test_a_page_is_known_by_its_start_and_read_in_its_declared_encoding():
    page = "<!DOCTYPE html><meta charset={}><p>{}"
    assert read(page.format("windows-1251", "Москва."), "saved", "cp1251") == "Москва."
    assert read(page.format("iso-8859-1", "Évora."), "saved") == "Évora."


@pytest.mark.parametrize(
    ("html", "message"),
    [("<script>draw()</script>", "holds no text"), ("<div>" * 2000 + "A.", "nested too deeply")],
    ids=["empty", "deep"],
)
def test_a_page_that_cannot_be_read_is_refused(html, message):
    with pytest.raises(InputError, match=message):
        read(html)
