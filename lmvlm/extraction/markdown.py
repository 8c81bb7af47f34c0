"""The statements of a text, plain or Markdown, without its code and markup."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from lmvlm.extraction.sentences import Sentence, sentences

# In plain text, indentation and angle brackets mark no code.
_PARSER = MarkdownIt().enable("table").disable(["code", "html_block"])
_MARKER = re.compile(r"^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]))*")
_WRAP = re.compile(r"(?<![。！？:：])\n")
# Only closed forms, as what is skipped is never examined. The splitter sorts the rest.
_PLEASANTRY = re.compile(
    r"""(?: what\ an?(?:\ \w+){1,3} | how\ \w+ | (?:good|great)\ question | thanks | thank\ you
        | (?:i\ )?hope\ (?:this|that)\ helps | (?:please\ )?let\ me\ know\ if\ [\w\s']+ ) [.!]+""",
    re.IGNORECASE | re.VERBOSE,
)
_CONTEXT = 400


class Statement(NamedTuple):
    sentence: Sentence
    before: str
    """What led up to it, from the last heading on."""


def statements(text: str, before: str = "") -> Iterator[Statement]:
    """Questions and headings state nothing, but the sentences after them may lean on them."""
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)
    starts, cells = [0, *accumulate(map(len, lines))], []
    header: list[str] = []
    for opening, token in pairwise(_PARSER.parse(text)):
        if opening.type == "heading_open":
            before = _plain(token.content)
        elif opening.type == "paragraph_open" and token.map:
            first, last = token.map
            for sentence in _paragraph(lines[first:last], starts[first]):
                if not (sentence.is_question or _PLEASANTRY.fullmatch(sentence.text)):
                    yield Statement(sentence, before)
                before = f"{before} {sentence.text}"[-_CONTEXT:].strip()
        elif opening.type == "thead_open":
            header = []
        elif opening.type == "th_open":
            header.append(_plain(token.content))
        elif opening.type == "td_open" and token.map:
            cells.append(_plain(token.content))
            if len(cells) == len(header):
                row = token.map[0]
                said = "; ".join(f"{a}: {b}" for a, b in zip(header, cells, strict=True) if b)
                if said:
                    end = starts[row] + len(lines[row].rstrip())
                    yield Statement(Sentence(starts[row], end, f"{said}."), before)
                cells = []


def _paragraph(lines: list[str], offset: int) -> Iterator[Sentence]:
    """Markers and line wraps become blanks, so that every word keeps its place."""
    blanked = "".join(_MARKER.sub(lambda marker: " " * len(marker[0]), line) for line in lines)
    for start, end, said in sentences(_WRAP.sub(" ", blanked)):
        if re.search(r"[^\W_]", said := _plain(said)):
            yield Sentence(offset + start, offset + end, said)


def _plain(inline: str) -> str:
    (parsed,) = _PARSER.parseInline(inline)
    kept = (each.content for each in parsed.children or [] if each.type in ("text", "code_inline"))
    # Emphasis over several sentences leaves half of its pair in each.
    return "".join(kept).strip(" *")
