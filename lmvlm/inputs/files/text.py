"""Bytes to text, whatever saved them."""

import logging
import math
import os
import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from lmvlm.errors import InputError
from lmvlm.inputs.files.kinds import is_document, refuse_all_but_text
from lmvlm.inputs.files.limits import LARGEST_DOCUMENT

logger = logging.getLogger(__name__)

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
"""Those that need no flag; the first that fits is taken. Short text cannot tell others apart."""
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)


class File(NamedTuple):
    data: bytes
    name: str
    """For messages."""


Readable = str | os.PathLike[str] | File


def read_bytes(path: Readable, document: bool = False) -> File:
    """Read a file, unless it is a document, or is wanted as one, and is over the limit.

    `-` is standard input, which can be read only once, so a `File` may be passed on instead.
    """
    if isinstance(path, File):
        return path
    piped = os.fspath(path) == "-"
    name = "standard input" if piped else os.fspath(path)
    try:
        with nullcontext(sys.stdin.buffer) if piped else Path(path).expanduser().open("rb") as file:
            data = file.read(4096)
            if not (document or is_document(data, name)):
                return File(data + file.read(), name)
            # A pipe does not tell its size, so it is read up to the limit.
            if (size := 0 if piped else os.fstat(file.fileno()).st_size) <= LARGEST_DOCUMENT:
                data += file.read(LARGEST_DOCUMENT)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    if max(size, len(data)) > LARGEST_DOCUMENT:
        raise InputError(f"{name}: too large; the limit is {LARGEST_DOCUMENT:,} bytes")
    return File(data, name)


def decode(
    data: bytes,
    name: str,
    encoding: str | None = None,
    advice: str = "name its encoding with --encoding",
) -> str:
    refuse_all_but_text(data, name)
    encoding = encoding or _find_encoding(data, name, advice)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise InputError(f"there is no encoding named {encoding}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}, line {line}: not {encoding} text; {advice}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{name}, line {line}: a NUL, so not {encoding} text; {advice}")
    return re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff"))


def unfenced(text: str) -> str:
    """Without the code fence of a file pasted from a chat. Lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def _find_encoding(data: bytes, name: str, advice: str) -> str:
    # With a threshold, odd but valid UTF-8 would lose to cp1252, which fits almost any bytes.
    fits = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Other scripts, read as cp1252, have a chaos above 1.
    found = (fit.encoding for fit in fits if fit.encoding != "cp1252" or fit.chaos <= 1)
    encoding = min(found, key=ENCODINGS.index, default="utf_8").replace("_", "-")
    if encoding == "cp1252":
        logger.warning("%s is read as cp1252; if that is wrong, %s", name, advice)
    return encoding
