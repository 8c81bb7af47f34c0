"""A PDF's pages to lines of text and ruled tables, in the order in which they were written."""

import io
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.page import Page
from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

from lmvlm.errors import InputError
from lmvlm.inputs.files.limits import MOST_PAGES
from lmvlm.inputs.files.prose.letters import upright_views
from lmvlm.inputs.files.prose.markdown import Block, escaped, on_pages, shifted, table
from lmvlm.inputs.files.prose.paragraphs import Line, Piece, blocks, is_ended

logger = logging.getLogger(__name__)
logging.getLogger("pdfminer").addHandler(logging.NullHandler())  # It remarks on every odd font.

Word = dict[str, Any]
Box = tuple[float, float, float, float]
_RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff\ufb1d-\ufdff\ufe70-\ufefc]")


def pdf_blocks(data: bytes, name: str) -> list[Block]:
    pages: list[list[Line | Block]] = []
    unread: dict[int, str] = {}
    sideways: list[Block] = []
    try:
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            if len(pdf.pages) > MOST_PAGES:
                raise InputError(f"{name}: too long; the limit is {MOST_PAGES:,} pages")
            for page in pdf.pages:
                if obstacle := _obstacle(page):
                    unread[page.page_number] = obstacle
                else:
                    main, *others = (list(_content(view)) for view in upright_views(page, name))
                    pages.append(main)
                    sideways += (block for content in others for block in blocks(content))
                page.close()
    except (PdfminerException, MalformedPDFException, ValueError, TypeError, LookupError) as error:
        if error.args and isinstance(error.args[0], PDFEncryptionError):
            raise InputError(f"{name} has a password; save it without one") from None
        raise InputError(f"{name} is a damaged PDF ({error})") from None
    if unread and not any(pages):
        kind = Counter(unread.values()).most_common(1)[0][0]
        raise InputError(f"{name} is {kind}, with no text to read; run OCR on it first")
    if unread:
        listed = ", ".join(map(str, list(unread)[:10])) + ", ..." * (len(unread) > 10)
        logger.warning("%s: pages with no text to read are left out (%s); run OCR", name, listed)
    # What runs across a page's main text comes last, so that it cuts into no sentence.
    found = blocks(_without_margins(pages, name)) + sideways
    if any(_RIGHT_TO_LEFT.search(block.text) for block in found):
        logger.warning("%s: right-to-left text in a PDF may be read backwards", name)
    return found


def _obstacle(page: Page) -> str | None:
    """What a page is, if it shows words that cannot be read from it."""
    letters = [each["text"] for each in page.chars if each["text"].strip()]
    pictured = sum(each["width"] * each["height"] for each in page.images)
    # A scanner may stamp a few words on its picture.
    if (pictured and not letters) or (
        pictured > page.width * page.height / 2 and len(letters) < 40
    ):
        return "a scanned PDF"
    unnamed = sum(letter.startswith("(cid:") for letter in letters)
    if unnamed > len(letters) / 2 or (not letters and len(page.curves) > 20):
        return "a PDF whose letters are only shapes"
    return None


def _content(page: Page) -> Iterator[Line | Block]:
    words = page.extract_words(
        use_text_flow=True, extra_attrs=["size"], x_tolerance_ratio=0.15, return_chars=True
    )
    grids = [
        each.cells for each in page.find_tables() if min(len(each.rows), len(each.columns)) > 1
    ]
    cells: dict[Box, list[Word]] = {box: [] for grid in grids for box in grid}
    grid_of = {box: grid for grid in grids for box in grid}
    flow: list[Any] = []
    for word in words:
        x, y = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
        if box := _cell_at(x, y, list(cells)):
            if not any(cells[each] for each in grid_of[box]):
                flow.append(grid_of[box])  # A table stands where its first word does.
            cells[box].append(word)
        else:
            flow.append(word)
    for is_text, run in groupby(flow, lambda each: isinstance(each, dict)):
        if is_text:
            yield from _lines(list(run), page)
        else:
            yield from (_table({box: cells[box] for box in grid}, page) for grid in run)


def _cell_at(x: float, y: float, boxes: Sequence[Box]) -> Box | None:
    return next((box for box in boxes if box[0] <= x < box[2] and box[1] <= y < box[3]), None)


def _table(cells: dict[Box, list[Word]], page: Page) -> Block:
    texts = {box: " ".join(line.text for line in _lines(each, page)) for box, each in cells.items()}
    lefts, tops = (sorted({box[side] for box in cells}) for side in (0, 1))
    places = ([_cell_at(x, y, list(cells)) for x in lefts] for y in tops)
    rows = [[escaped(texts[box]) if box else "" for box in row] for row in places]
    return on_pages(table(rows), page.page_number, page.page_number)


def _lines(words: list[Word], page: Page) -> Iterator[Line]:
    line: list[Word] = []
    for word in words:
        if line and not _follows(word, line):
            yield _line(line, page)
            line = []
        line.append(word)
    if line:
        yield _line(line, page)


def _follows(word: Word, line: list[Word]) -> bool:
    largest = max(line, key=lambda each: each["size"])
    overlap = min(word["bottom"], largest["bottom"]) - max(word["top"], largest["top"])
    return bool(overlap > 0.3 * word["size"] and word["x0"] > line[-1]["x0"] - largest["size"])


def _baseline(word: Word) -> float:
    return float(word["chars"][0]["matrix"][5])


def _line(words: list[Word], page: Page) -> Line:
    """Smaller letters off the baseline are a superscript or a subscript."""
    sizes = [word["size"] for word in words if any(map(str.isalnum, word["text"]))]
    largest = max(sizes, default=0)
    main = max(
        words, key=lambda word: (0.9 * largest <= word["size"] <= largest, len(word["text"]))
    )
    size, pieces = main["size"] or 1, list[Piece]()
    for word in words:
        text = re.sub(r"\(cid:\d+\)", "\ufffd", word["text"])
        rise = _baseline(word) - _baseline(main)
        gap = word["x0"] - pieces[-1].right if pieces else size * 2
        if word["size"] < 0.9 * size and abs(rise) > 0.05 * size:
            text = shifted(text, rise > 0, pieces[-1].text if gap < size else ".")
        if gap > size:
            pieces.append(Piece(text, word["x0"], word["x1"]))
        else:
            joined = pieces[-1].text + " " * (gap > 0.15 * size) + text
            pieces[-1] = Piece(joined, pieces[-1].left, word["x1"])
    first = words[0]
    line = Line(pieces, page.page_number, main["bottom"], size, first["x1"] - first["x0"])
    # Browsers draw their bullets.
    for shape in (*page.curves, *page.rects):
        is_dot = (
            0.15 * size < shape["width"] < 0.5 * size and abs(shape["width"] - shape["height"]) < 1
        )
        beside = main["top"] < shape["top"] < shape["bottom"] < main["bottom"]
        if is_dot and beside and 0 < first["x0"] - shape["x1"] < 2 * size:
            return replace(line, pieces=[Piece("•", shape["x0"], shape["x1"]), *pieces])
    return line


def _without_margins(pages: list[list[Line | Block]], name: str) -> list[Line | Block]:
    """Without the headers, footers and page numbers that would cut into a sentence."""
    outermost: list[Line] = []
    for page in pages:
        lines = sorted((each for each in page if isinstance(each, Line)), key=attrgetter("bottom"))
        for ordered in (lines, lines[::-1]):
            inner = [each for each in ordered if abs(each.bottom - ordered[0].bottom) > 1]
            if inner:
                outermost += ordered[: -len(inner)]
    pages_of: dict[object, set[int]] = defaultdict(set)
    for line in outermost:
        for pattern in _patterns(line):
            pages_of[pattern].add(line.page)
    repeated = {each for each, on in pages_of.items() if len(on) >= max(2, min(3, len(pages)))}
    running = {id(line): line for line in outermost if repeated.intersection(_patterns(line))}
    if worded := [line.text for line in running.values() if re.search(r"[^\W\d]", line.text)]:
        logger.warning("%s: running headers and footers are left out, such as %r", name, worded[0])
    kept = [each for page in pages for each in page if id(each) not in running]
    # One that is a sentence may state a fact, so it is kept once.
    stated = {line.text: line.page for line in running.values() if is_ended(line.text)}
    return [*kept, *(on_pages(escaped(text), page, page) for text, page in stated.items())]


def _patterns(line: Line) -> Iterator[object]:
    """What a running line shares with others: its place and words, but for the page's number."""
    text, height = line.text, round(line.bottom / 3)
    yield height, text
    for number in () if is_ended(text) else re.finditer(r"\d{1,6}", text):
        yield height, text[: number.start()], int(number[0]) - line.page, text[number.end() :]
