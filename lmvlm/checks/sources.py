"""What a check is given: rows of claims, or a document."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from lmvlm.errors import InputError
from lmvlm.extraction.document import Document
from lmvlm.readers.claims import read_file
from lmvlm.readers.columns import Columns
from lmvlm.readers.limits import LONGEST_TEXT
from lmvlm.readers.text import decode, read_bytes
from lmvlm.records.findings import Row

logger = logging.getLogger(__name__)

Source = Sequence[Row] | Document


def read_source(
    path: str | os.PathLike[str],
    columns: Columns,
    form: str | None,
    encoding: str | None,
    sheet: str | None,
) -> Source:
    if form is None and Path(path).suffix.lower() in (".md", ".markdown"):
        logger.warning("%s is read as prose; --format lines takes one claim a line", path)
        form = "prose"
    if form != "prose":
        return read_file(path, columns, form, encoding, sheet)
    data, name = read_bytes(path)
    return read_prose(decode(data, name, encoding), name)


def read_prose(text: str, name: str, question: str | None = None) -> Document:
    if not text.strip():
        raise InputError(f"{name} is empty")
    try:
        f"{text} {question}".encode()
    except UnicodeEncodeError:
        raise InputError(f"{name} holds half of a character, which cannot be sent") from None
    document = Document(text, question)
    for (start, _, sentence), _ in document.statements:
        if len(sentence) > LONGEST_TEXT:
            line = text.count("\n", 0, start) + 1
            raise InputError(
                f"{name}, line {line}: a sentence has {len(sentence):,} characters; "
                f"the limit is {LONGEST_TEXT:,}"
            )
    return document
