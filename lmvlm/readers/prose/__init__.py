"""Documents to Markdown: Word, PDF and HTML files, and plain text as it stands."""

import re
from collections.abc import Iterator

from lmvlm.errors import InputError
from lmvlm.readers.kinds import file_kind
from lmvlm.readers.limits import LARGEST_DOCUMENT, check_size
from lmvlm.readers.prose.markdown import Block, plain_paragraphs, with_lists
from lmvlm.readers.text import File, Readable, decode, read_bytes

CONVERTED = (".docx", ".pdf", ".html", ".htm", ".xhtml")


def is_converted(file: File) -> bool:
    return file_kind(*file) in ("docx", "pdf", "html")


def read_text(path: Readable, encoding: str | None = None) -> str:
    """A document's text, in Markdown."""
    if not is_converted(file := read_bytes(path)):
        return decode(*file, encoding)
    return "\n\n".join(block.text for block in _blocks(*file, encoding)) + "\n"


def read_paragraphs(path: Readable) -> Iterator[Block]:
    """A document's paragraphs, each to be read by itself, as evidence is."""
    if is_converted(file := read_bytes(path)):
        blocks = _blocks(*file, None)
        yield from with_lists(
            Block(paragraph, pages)
            for text, pages in blocks
            for paragraph in plain_paragraphs(text)
        )
    else:
        yield from map(Block, re.split(r"\n\s*\n", decode(*file, advice="save it as UTF-8")))


def _blocks(data: bytes, name: str, encoding: str | None) -> list[Block]:
    if len(data) > LARGEST_DOCUMENT:
        raise InputError(f"{name}: too large; the limit is {LARGEST_DOCUMENT:,} bytes")
    # These libraries are slow to import, and seldom needed.
    if (kind := file_kind(data, name)) == "pdf":
        from lmvlm.readers.prose.pdf import pdf_blocks

        blocks = pdf_blocks(data, name)
    elif kind == "docx":
        from lmvlm.readers.prose.word import word_text

        blocks = [Block(word_text(data, name))]
    else:
        from lmvlm.readers.prose.web import html_text

        blocks = [Block(html_text(data, name, encoding))]
    check_size([block.text for block in blocks], name)
    if not any(block.text.strip() for block in blocks):
        raise InputError(f"{name} holds no text")
    return blocks
