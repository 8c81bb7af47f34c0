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


def read_bytes(path: str | os.PathLike[str]) -> tuple[bytes, str]:
    """A file's content, and its name for messages. `-` is standard input."""
    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    try:
        data = sys.stdin.buffer.read() if piped else Path(path).expanduser().read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    return data, name


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{name} is an archive or an old kind of workbook; save it as CSV or xlsx")
    encoding = encoding or _find_encoding(data, name)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise InputError(f"there is no encoding named {encoding}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}, line {line}: not {encoding} text; name its encoding with --encoding"
        ) from None
    if "\0" in text:
        raise InputError(f"{name} is not {encoding} text; if it is text, give --encoding")
    return re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff"))


def _find_encoding(data: bytes, name: str) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    try:
        data.decode()
    except UnicodeDecodeError:
        if not _NOT_WESTERN.search(data):
            logger.warning("%s is not UTF-8, so it is read as cp1252; --encoding overrides", name)
            return "cp1252"
    return "utf-8"
