"""What kind of file some bytes are, whatever the file is called."""

import codecs
import io
import re
import zipfile
from pathlib import PurePath
from typing import Literal

import filetype

from lmvlm.errors import InputError
from lmvlm.readers.workbooks import DAMAGE

_AS_DOCX, _AS_PDF, _AS_TABLE = "save it as .docx", "save it as PDF", "save it as CSV or xlsx"
_UNREAD = {
    "doc": ("an old Word document", _AS_DOCX),
    "odt": ("an OpenDocument text", _AS_DOCX),
    "rtf": ("a Rich Text document", _AS_DOCX),
    "pages": ("a Pages document", _AS_DOCX),
    "epub": ("an e-book", "convert it to .docx or text"),
    **dict.fromkeys(["ppt", "pptx", "odp", "key"], ("a presentation", _AS_PDF)),
    "xls": ("an old kind of workbook", _AS_TABLE),
    **dict.fromkeys(["ods", "numbers", "xlsb"], ("a spreadsheet", _AS_TABLE)),
    **dict.fromkeys(
        ["zip", "gz", "bz2", "xz", "zst", "7z", "rar", "tar"], ("an archive", "unpack it")
    ),
    **dict.fromkeys(["arrow", "feather", "sqlite", "pkl"], ("a data file", "save it as Parquet")),
    **dict.fromkeys(["mht", "mhtml", "webarchive"], ("a web archive", "save it as HTML")),
}
_MEDIA = {
    "image": ("an image", "run OCR on it first"),
    "audio": ("a recording", "give its transcript"),
    "video": ("a video", "give its transcript"),
}
_MISPLACED = {
    "pdf": "a PDF",
    "docx": "a Word document",
    "xlsx": "a workbook",
    "parquet": "a Parquet file",
}
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WIDE_TEXT = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE
_PAGE = re.compile(rb"\W*(?:<\?xml.*?>\s*|<!--.*?-->\s*){0,5}<(?:!doctype\s+)?html\b", re.I | re.S)

Kind = Literal["pdf", "docx", "html", "xlsx", "parquet"]


def file_kind(data: bytes, name: str) -> Kind | None:
    """Among the kinds that are read, other than plain text."""
    if data.startswith(b"%PDF-") or (_suffix(name) == "pdf" and b"%PDF" in data[:1024]):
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
    return "html" if _suffix(name) in ("html", "htm", "xhtml") or _PAGE.match(data[:2000]) else None


def refuse_all_but_text(data: bytes, name: str) -> None:
    """Refuses another kind of file by its name. Bytes that no one knows are left to the caller."""
    if (kind := file_kind(data, name)) in _MISPLACED:
        raise InputError(f"{name} is {_MISPLACED[kind]}, which cannot be used here; give text")
    suffix = _suffix(name)
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(f"{name} has a password; save it without one")
    if data.startswith((b"{\\rtf", b"From: <Saved by")):
        found = ["rtf" if data.startswith(b"{") else "mhtml"]
    elif data.startswith(_ZIP) or (b"\0" in data[:8192] and not data.startswith(_WIDE_TEXT)):
        # Only what is surely not text is looked up, as text may begin like an image: "BMW".
        guess = filetype.guess(data[:8192])
        if guess and (media := _MEDIA.get(guess.mime.partition("/")[0])):
            raise _unread(name, guess.extension, *media)
        # The content tells more than the name, unless it only tells of a container.
        found = [guess.extension, suffix] if guess and guess.extension != "zip" else [suffix]
        found += ["zip"] * data.startswith(_ZIP)
    else:
        found = []
    for each in found:
        if each in _UNREAD:
            raise _unread(name, each, *_UNREAD[each])
    if data.startswith(_OLD_OFFICE):
        raise InputError(f"{name} is an old kind of Office file; save it as .docx or xlsx")


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()[1:]


def _unread(name: str, suffix: str, what: str, advice: str) -> InputError:
    return InputError(f"{name} is {what} (.{suffix}), which lmvlm does not read; {advice}")
