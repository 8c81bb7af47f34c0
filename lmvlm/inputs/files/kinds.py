"""What kind of file some bytes are, whatever the file is called."""

import codecs
import io
import mimetypes
import re
import zipfile
from pathlib import PurePath
from typing import Literal

from lmvlm.errors import InputError
from lmvlm.inputs.files.workbooks import DAMAGE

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


def is_document(start: bytes, name: str) -> bool:
    """Tell from its first bytes whether a file is a document. A table may have any size."""
    named = _suffix(name) in ("pdf", "docx", "html", "htm", "xhtml", "md", "markdown")
    return named or start.startswith(b"%PDF-") or bool(_PAGE.match(start[:2000]))


def refuse_all_but_text(data: bytes, name: str) -> None:
    """Refuses another kind of file by its name. Bytes that no one knows are left to the caller."""
    if (kind := file_kind(data, name)) in _MISPLACED:
        raise InputError(f"{name} is {_MISPLACED[kind]}, which cannot be used here; give text")
    suffix = _suffix(name)
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(f"{name} has a password; save it without one")
    # Text is text whatever it is called, so the name counts only for what is surely not text.
    if data.startswith((b"{\\rtf", b"From: <Saved by")):
        suffix = "rtf" if data.startswith(b"{") else "mhtml"
    elif b"\0" not in data[:8192] or data.startswith(_WIDE_TEXT):
        return
    media = (mimetypes.guess_type(name)[0] or "").partition("/")[0]
    if known := _UNREAD.get(suffix) or _MEDIA.get(media):
        raise InputError(f"{name} is {known[0]} (.{suffix}), which lmvlm does not read; {known[1]}")
    if data.startswith(_ZIP):
        raise InputError(f"{name} is an archive, which lmvlm does not read; unpack it")
    if data.startswith(_OLD_OFFICE):
        raise InputError(f"{name} is an old kind of Office file; save it as .docx or xlsx")


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()[1:]
