"""What a check is given: rows of claims, or a document."""

import logging
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lmvlm.errors import InputError
from lmvlm.extraction.document import Document
from lmvlm.readers.claims import context_text, read_file, read_values
from lmvlm.readers.columns import Columns
from lmvlm.readers.limits import LONGEST_TEXT
from lmvlm.readers.prose import is_converted, read_text
from lmvlm.readers.text import read_bytes
from lmvlm.records.findings import Row

logger = logging.getLogger(__name__)

Source = Sequence[Row] | Document

_FILE_NAME = re.compile(
    r".*\.(csv|tsv|jsonl?|txt|xlsx|md)|\S+\.(parquet|docx|pdf|html?)|[!-~]*[/\\][!-~]*",
    re.IGNORECASE,
)


def read_given(claims: object, settings: Mapping[str, Any]) -> Source:
    """Read what a Python caller gave: claims, rows, prose or the file at a `Path`."""
    if isinstance(claims, os.PathLike):
        return read_source(claims, settings)
    if isinstance(claims, str) and _FILE_NAME.fullmatch(claims):
        raise InputError(f"{claims!r} looks like a file: pass a Path, or a list if it is a claim")
    if settings.get("format") != "prose":
        return read_values(claims, Columns.among(settings))
    if not isinstance(claims, str):
        raise InputError(f"prose is one string or a Path, not a {type(claims).__name__}")
    return read_prose(claims, "the text")


def read_claim(text: str, question: str | None, context: object) -> Sequence[Row]:
    given = {"claim": text, "question": question, "context": context}
    return read_values({k: v for k, v in given.items() if k == "claim" or v}, Columns())


def read_answer(text: str, question: str | None, context: object) -> Document:
    """Read one answer, which may be empty."""
    if not isinstance(text, str):
        raise InputError(f"an answer is a string, not a {type(text).__name__}")
    try:
        evidence = context_text(context)
    except ValueError as error:
        raise InputError(str(error)) from None
    return read_prose(text, "the answer", question, evidence) if text.strip() else Document(text)


def read_source(path: str | os.PathLike[str], settings: Mapping[str, Any]) -> Source:
    """Read a file of claims, or a document."""
    form, encoding = settings.get("format"), settings.get("encoding")
    file = read_bytes(path)
    if form is None and is_converted(file):
        form = "prose"
    elif form is None and Path(path).suffix.lower() in (".md", ".markdown"):
        logger.warning("%s is read as prose; --format lines takes one claim a line", path)
        form = "prose"
    if form != "prose":
        return read_file(file, Columns.among(settings), form, encoding, settings.get("sheet"))
    return read_prose(read_text(file, encoding), file.name)


def read_prose(text: str, name: str, question: str | None = None, context: str = "") -> Document:
    if not text.strip():
        raise InputError(f"{name} is empty")
    try:
        f"{text} {question}".encode()
    except UnicodeEncodeError:
        raise InputError(f"{name} holds half of a character, which cannot be sent") from None
    document = Document(text, question, context or None)
    for (start, _, sentence), _ in document.statements:
        if len(sentence) > LONGEST_TEXT:
            line = text.count("\n", 0, start) + 1
            raise InputError(
                f"{name}, line {line}: a sentence has {len(sentence):,} characters; "
                f"the limit is {LONGEST_TEXT:,}"
            )
    return document
