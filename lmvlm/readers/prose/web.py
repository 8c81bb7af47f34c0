"""HTML to Markdown."""

import logging
import re
import warnings
from itertools import count, product
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from markdownify import MarkdownConverter

from lmvlm.errors import InputError
from lmvlm.readers.prose.markdown import escaped, shifted, table
from lmvlm.readers.text import decode

logger = logging.getLogger(__name__)

_UNSEEN = "title, script, style, template, svg, img, video, iframe, annotation, [hidden], del"
_NAVIGATION = "nav, [role=navigation]"
_BACK_LINKS = "a[href^='#footnote-ref-'], a[href^='#endnote-ref-']"
_INLINE = ["a", "b", "strong", "i", "em", "span", "font", "u"]
_BLOCKS = ["header", "footer", "main", "aside", "figure", "address", "details", "summary"]
_BLOCKS += ["center", "form", "fieldset", "legend", "option", "caption", "figcaption", "dd", "dt"]
_ALIGNED = re.compile(r"vertical-align:\s*(super|sub)")
_WIDEST = 100
"""The rows or columns that one cell may span."""


def html_text(data: bytes, name: str, encoding: str | None) -> str:
    declared = EncodingDetector.find_declared_encoding(data, is_html=True)
    # Pages that declare a Western encoding are often in another, which the bytes tell better.
    if declared and not re.match(r"utf|unicode|(us-)?ascii|iso-8859-1$|.*1252", declared):
        encoding = encoding or declared
    return as_markdown(decode(data, name, encoding), name)


def as_markdown(html: str, name: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # About markup that looks like XML or a name.
        page = BeautifulSoup(html, "lxml")
    if words := sum(len(each.extract().get_text(" ").split()) for each in page.select(_NAVIGATION)):
        logger.warning("%s: %d words of navigation are left out", name, words)
    for each in page.select(f"{_UNSEEN}, {_BACK_LINKS}"):
        each.extract()
    for each in page.find_all(_BLOCKS):
        each.name = "div"
    for each in page.find_all("strike"):
        each.name = "s"
    for each in page.find_all("span", style=_ALIGNED):  # As Google Docs writes them.
        each.name = "sup" if "super" in each["style"] else "sub"
    try:
        converter = _Converter(
            heading_style="atx", bullets="-", wrap=True, wrap_width=None, strip=_INLINE
        )
        return re.sub(r"\n\s*\n", "\n\n", converter.convert_soup(page)).strip()
    except RecursionError:
        raise InputError(f"{name}: its elements are nested too deeply") from None


class _Converter(MarkdownConverter):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._cells: dict[int, str] = {}

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return escaped(text.replace("\xad", ""))

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """1930<br>1950 are two items. Before a small letter, the line only wraps."""
        sides = el.previous_sibling, el.next_sibling
        before, after = (each.get_text().strip() if each else "" for each in sides)
        if re.search(r"[\w)%]$", before) and after and not after[0].islower():
            return "; "
        return " " if "_inline" in parent_tags else "  \n"

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        before = el.find_previous(string=True) or ""
        # A number that links somewhere is a note's, even after a word or a year.
        before = "." if el.find("a") or el.find_parent("a") else str(before)
        return shifted(text, el.name == "sup", before)

    convert_sub = convert_sup

    def convert_msup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """MathML, whose parts would otherwise run together."""
        parts = [self.convert_soup(part).strip() for part in el.find_all(True, recursive=False)]
        sign = {"msup": "^", "msub": "_", "mfrac": "/"}[el.name]
        return sign.join(part if part.isalnum() else f"({part})" for part in parts)

    convert_msub = convert_mfrac = convert_msup

    def convert_msqrt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"√({text})"

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        self._cells[id(el)] = text.strip()
        return ""

    convert_th = convert_td

    def convert_tr(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return text

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """`text` is what stood outside the cells, such as a caption."""
        rows = [row.find_all(["td", "th"], recursive=False) for row in _own(el, "tr")]
        wide: list[Tag] = next((row for row in rows if len(row) > 1), [])
        heads = {cell.name == "th" for cell in wide if cell.get_text().strip()}
        headed = None if True not in heads else heads == {True} or len(wide) > 2
        return f"\n\n{text}\n\n{table(self._grid(rows), headed)}\n\n"

    def _grid(self, rows: list[Any]) -> list[list[str]]:
        """A cell that spans several places stands in each."""
        grid: list[dict[int, str]] = [{} for _ in rows]
        for top, row in enumerate(rows):
            for cell in row:
                left = next(place for place in count() if place not in grid[top])
                down, across = (_span(cell, way) for way in ("rowspan", "colspan"))
                for line, step in product(grid[top : top + down], range(across)):
                    line[left + step] = self._cells.get(id(cell), "")
        return [[line.get(at, "") for at in range(max(line, default=-1) + 1)] for line in grid]

    def convert_soup(self, soup: Any) -> str:
        for each in soup.find_all("table"):
            # A table that only lays out the page is read as the blocks that it holds.
            if each.find(["table", "h1", "h2", "h3"]) and not _own(each, "th"):
                for part in [*_own(each, ["tr", "td"]), each]:
                    part.name = "div"
        for part in soup.find_all(["tr", "td", "th"]):
            if not part.find_parent("table") or (part.name != "tr" and part.parent.name != "tr"):
                part.name = "div"
        return str(super().convert_soup(soup))


def _own(grid: Tag, names: str | list[str]) -> list[Tag]:
    """A table's parts, without those of the tables inside it."""
    return [part for part in grid.find_all(names) if part.find_parent("table") is grid]


def _span(cell: Tag, way: str) -> int:
    given = str(cell.get(way, ""))
    return min(max(int(given), 1), _WIDEST) if re.fullmatch(r"[0-9]{1,9}", given) else 1
