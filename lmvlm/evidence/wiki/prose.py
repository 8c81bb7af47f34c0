"""Turn a wiki page's HTML into plain text."""

from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

_NOT_CONTENT = (
    "style, script, nav, figure, [role=navigation], [role=note], [style*='display:none'], "
    "[style*='display: none'], .reference, .references, .reflist, .refbegin, .mw-editsection, "
    ".toc, .navbox, .sidebar, .hatnote, .metadata, .noprint, .thumb, .gallery, .error, "
    "h1, h2, h3:not(.pi-data-label), h4, h5, h6"
)
_BLOCKS = "p, div, li, dt, dd, tr, caption, blockquote, pre, br"
_BREAK = "\u2029"
"""Marks a block's edge, as a line break in the HTML itself means nothing."""


def prose(html: str) -> str:
    """A paragraph for each paragraph, list item and table row; no references or navigation."""
    page = LexborHTMLParser(html)
    while unwanted := page.css_first(_NOT_CONTENT):
        unwanted.decompose()
    for node in page.css(_BLOCKS):
        node.insert_before(_BREAK)
        node.insert_after(_BREAK)
    for box in reversed(page.css(".pi-data")):  # A row of an infobox on a fan wiki.
        box.replace_with(f"{_BREAK}{': '.join(_cells(box))}{_BREAK}")
    for table in reversed(page.css("table")):  # Inner tables first.
        table.replace_with(_BREAK.join(["", *_rows(table), ""]))
    return "\n\n".join(_blocks(page.text()))


def _blocks(text: str) -> list[str]:
    return [" ".join(block.split()) for block in text.split(_BREAK) if block.strip()]


def _cells(row: LexborNode) -> list[str]:
    return [", ".join(_blocks(cell.text())) for cell in row.iter()]


def _rows(table: LexborNode) -> Iterator[str]:
    """Each row with its headings, so that it can be understood alone: "Born: 1744"."""
    headings: list[str] = []
    for row in table.css("tr"):
        cells, tags = _cells(row), [cell.tag for cell in row.iter()]
        if "td" not in tags:
            headings = cells
        elif len(headings) == len(cells) > 1:
            yield "; ".join(
                f"{heading}: {cell}" for heading, cell in zip(headings, cells, strict=True) if cell
            )
        else:
            yield (": " if tags == ["th", "td"] else "; ").join(filter(None, cells))
