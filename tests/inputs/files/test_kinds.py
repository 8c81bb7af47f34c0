import gzip
import io
import zipfile
from pathlib import Path

import pytest

from lmvlm import InputError
from lmvlm.inputs.files.claims import read_file
from lmvlm.inputs.files.columns import Columns
from lmvlm.inputs.files.prose import read_text

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def zipped(**parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.doc", OLD_OFFICE, r"a\.doc is a kind of document that is not read; save it as \.docx"),
        ("a.xls", OLD_OFFICE, "a kind of table that is not read; use CSV"),
        ("a", OLD_OFFICE, "a is not a text file"),
        ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "has a password"),
        ("a.doc", rb"{\rtf1 Lyon.}", r"save it as \.docx"),
        ("a.odt", zipped(mimetype="application/vnd.oasis.opendocument.text"), r"as \.docx"),
        ("a.epub", zipped(mimetype="application/epub+zip"), r"save it as \.docx"),
        ("a.pptx", zipped(slides=""), "a presentation"),
        ("a.csv", zipped(a=""), "not a text file"),
        ("a.jsonl.gz", gzip.compress(b"{}"), "an archive"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(40), "an image; run OCR"),
        ("a.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0", "an image"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_that_is_not_read_is_refused_by_its_name(name, content, message):
    Path(name).write_bytes(content)
    for read in (read_text, lambda path: read_file(path, Columns())):
        with pytest.raises(InputError, match=message):
            read(name)


@pytest.mark.parametrize(
    "text", ["BMW is German.", "GIF is a format.", "PAR1 is a receptor.", "MZ"]
)
def test_text_is_text_whatever_it_begins_with_or_is_called(text):
    for encoding in ("utf-8", "utf-16"):
        Path("a.doc").write_text(text, encoding)
        assert read_text("a.doc") == text
