"""Tell what kind of file some bytes are, whatever the file is called."""

import codecs
import io
import re
import zipfile
import zlib
from pathlib import PurePath
from typing import Literal

from lmvlm.errors import InputError

DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
    *(RuntimeError, SyntaxError, LookupError, ValueError, TypeError),
)
"""What a broken archive of XML may raise."""

_UNREAD = {
    "doc odt rtf pages epub": "a kind of document that is not read; save it as .docx",
    "ppt pptx odp key": "a presentation; save it as PDF",
    "mht mhtml webarchive": "a web archive; save it as HTML",
    "xls xlsb ods numbers arrow feather sqlite pkl": "a kind of table that is not read; use CSV",
    "zip gz tgz bz2 xz zst 7z rar tar": "an archive; unpack it",
    "png jpg jpeg gif bmp tif tiff webp heic": "an image; run OCR on it first",
    "mp3 m4a wav mp4 mov": "a recording; give its transcript",
}
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NEVER_TEXT = (_ZIP, _OLD_OFFICE, b"%PDF-", b"PAR1\x15", b"{\\rtf", b"From: <Saved by")
_WIDE_TEXT = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE
_PAGE = re.compile(rb"\W*(?:<\?xml.*?>\s*|<!--.*?-->\s*){0,5}<(?:!doctype\s+)?html\b", re.I | re.S)


def suffix(name: str) -> str:
    return PurePath(name).suffix.lower()[1:]


def file_kind(data: bytes, name: str) -> Literal["pdf", "docx", "html", "xlsx", "parquet"] | None:
    """Name the format of a file, if it is one that is read and is not plain text."""
    if data.startswith(b"%PDF-") or (suffix(name) == "pdf" and b"%PDF" in data[:1024]):
        return "pdf"
    if data.startswith(b"PAR1") and b"\0" in data:
        return "parquet"
    if data.startswith(_ZIP):
        try:
            parts = zipfile.ZipFile(io.BytesIO(data)).namelist()
        except DAMAGE:
            raise InputError(f"{name} is damaged or cut short; save it again") from None
        if any(re.fullmatch(r"xl/workbook.*\.xml", part) for part in parts):
            return "xlsx"
        return "docx" if any(part.startswith("word/document") for part in parts) else None
    return "html" if suffix(name) in ("html", "htm", "xhtml") or _PAGE.match(data[:2000]) else None


def is_document(start: bytes, name: str) -> bool:
    """Tell from its first bytes whether a file is a document. A table may have any size."""
    named = suffix(name) in ("pdf", "docx", "html", "htm", "xhtml", "md", "markdown")
    return named or start.startswith(b"%PDF-") or bool(_PAGE.match(start[:2000]))


def refuse_all_but_text(data: bytes, name: str) -> None:
    """Refuse a file of a known other format, and say what to save it as."""
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(f"{name} has a password; save it without one")
    # Text is text whatever it is called, so the name counts only for binary data.
    binary = b"\0" in data[:8192] and not data.startswith(_WIDE_TEXT)
    known = next((what for names, what in _UNREAD.items() if suffix(name) in names.split()), None)
    if data.startswith(_NEVER_TEXT) or (binary and known):
        raise InputError(f"{name} is {known or 'not a text file, and cannot be read here'}")
