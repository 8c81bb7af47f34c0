"""Set a PDF page's letters upright, and drop those that are printed twice."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any

from pdfplumber.page import Page

logger = logging.getLogger(__name__)

Letter = dict[str, Any]


def upright_views(page: Page, name: str) -> Iterator[Page]:
    """Give the page once for each way that its text runs, the commonest first, turned upright."""
    turns = Counter(_turn(letter) for letter in page.chars if letter["text"].strip())
    if turns.pop(None, 0):
        logger.warning("%s, page %d: slanted text is left out", name, page.page_number)
    for turn, _ in turns.most_common() or [(0, 0)]:
        yield _once(_turned(page, turn) if turn else page, name)


def _turn(letter: Letter) -> int | None:
    """The degrees by which a letter's line is turned; None for a slant, such as a watermark's."""
    sign = math.copysign(1, letter["adv"])  # A negative font size turns text over.
    angle = math.degrees(math.atan2(sign * letter["matrix"][1], sign * letter["matrix"][0]))
    quarter = round(angle / 90) * 90
    return quarter % 360 if abs(angle - quarter) < 10 else None


def _turned(page: Page, turn: int) -> Page:
    source = copy(page.page_obj)
    source.rotate = (source.rotate + turn) % 360
    source.attrs = source.attrs | {"Rotate": source.rotate}
    return Page(page.pdf, source, page.page_number)


def _once(page: Page, name: str) -> Page:
    """Keep the upright words, each once. Bold and shadows are often faked by printing twice."""
    kept, printed = set[int](), defaultdict[int, list[Letter]](list)
    overprinted = False
    for word in _words(letter for letter in page.chars if _turn(letter) == 0):
        line = round(word[0]["top"])
        near = [*printed[line - 1], *printed[line], *printed[line + 1]]
        near = [x for x in near if word[0]["x0"] - 2 < x["x0"] < word[-1]["x1"]]
        below = [[x["text"] for x in near if _is_over(letter, x)] for letter in word]
        if all(letter["text"] in texts for letter, texts in zip(word, below, strict=True)):
            continue
        overprinted |= sum(any(map(str.isalnum, texts)) for texts in below) > 1
        kept.update(map(id, word))
        printed[line] += word
    if overprinted:
        note = "%s, page %d: text is printed over other text, and both are read"
        logger.warning(note, name, page.page_number)
    return page.filter(lambda each: each["object_type"] != "char" or id(each) in kept)


def _words(letters: Iterable[Letter]) -> list[list[Letter]]:
    """Group the letters that touch. One that only repeats the letter before it is dropped."""
    words: list[list[Letter]] = []
    for letter in letters:
        last = words[-1][-1] if words else None
        if last and last["text"] == letter["text"] and _is_over(letter, last):
            continue
        if last and abs(letter["x0"] - last["x1"]) < 1.5 and last["text"].strip():
            words[-1].append(letter)
        else:
            words.append([letter])
    return words


def _is_over(letter: Letter, other: Letter) -> bool:
    return all(abs(letter[side] - other[side]) < letter["width"] / 3 for side in ("x0", "top"))
