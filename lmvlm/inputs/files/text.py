"""Read a file, and decode its text."""

import codecs
import logging
import os
import re
import sys
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from lmvlm.errors import InputError
from lmvlm.inputs.files.kinds import is_document, refuse_all_but_text
from lmvlm.inputs.files.limits import LARGEST_DOCUMENT

logger = logging.getLogger(__name__)

_ADVICE = "name its encoding with --encoding"
_NOT_CP1252 = re.compile(rb"\A\xef\xbb\xbf|[\0\x81\x8d\x8f\x90\x9d]")
_OTHER_SCRIPT = re.compile(rb"(?:[\x80-\xff][@-~]?){5,}|[\xa1-\xff]{4}")
"""A word with many bytes outside ASCII. A Western one has only a few accents."""
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)


class File(NamedTuple):
    data: bytes
    name: str


Readable = str | os.PathLike[str] | File


def read_bytes(path: Readable, document: bool = False) -> File:
    """Read a file. One that is a document, or is wanted as one, has a limit on its size.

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


def decode(data: bytes, name: str, encoding: str | None = None, advice: str = _ADVICE) -> str:
    """Decode a text file, and give all its lines Unix endings."""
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
    """Remove the code fence around a file pasted from a chat. Lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def _find_encoding(data: bytes, name: str, advice: str) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    with suppress(UnicodeDecodeError):
        data.decode()
        return "utf-8"
    foreign = sum(map(len, _OTHER_SCRIPT.findall(data)))
    if _NOT_CP1252.search(data) or foreign > len(re.findall(rb"[\x80-\xff]", data)) / 3:
        return "utf-8"  # To be refused, with its line.
    logger.warning("%s is read as cp1252; if that is wrong, %s", name, advice)
    return "cp1252"
