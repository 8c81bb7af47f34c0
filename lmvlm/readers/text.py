"""Bytes to text, whatever saved them."""

import codecs
import logging
import os
import re
import sys
from pathlib import Path

from lmvlm.errors import InputError

logger = logging.getLogger(__name__)

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it begins with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Western text has accents here and there; other scripts fill whole words with high bytes.
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{4}|[\x81\x8d\x8f\x90\x9d]|[\xc2\xc3\xe2][\x80-\xbf]")
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)


def read_bytes(path: str | os.PathLike[str]) -> tuple[bytes, str]:
    """A file's content, and its name for messages. `-` is standard input."""
    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    try:
        data = sys.stdin.buffer.read() if piped else Path(path).expanduser().read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    return data, name


def decode(
    data: bytes,
    name: str,
    encoding: str | None = None,
    advice: str = "name its encoding with --encoding",
) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{name} is an archive or an old kind of workbook; save it as CSV or xlsx")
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
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    try:
        data.decode()
    except UnicodeDecodeError:
        if not _NOT_WESTERN.search(data):
            logger.warning("%s is read as cp1252; if that is wrong, %s", name, advice)
            return "cp1252"
    return "utf-8"
