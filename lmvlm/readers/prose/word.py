"""A Word document to Markdown, by way of HTML."""

import io
import logging
import re
import zipfile
from xml.parsers.expat import ExpatError

import mammoth

from lmvlm.errors import InputError
from lmvlm.readers.limits import LARGEST_DOCUMENT
from lmvlm.readers.prose.web import as_markdown
from lmvlm.readers.workbooks import DAMAGE

logger = logging.getLogger(__name__)

_WORD_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='Subtitle'] => h2:fresh"
_MOVED = re.compile(
    rb'<w:position w:val="(-)?(?:[2-9]|\d\d)"/>'
    rb"(?=(?:<w:[^>]*/>)*</w:rPr><w:t[^>]*>[^<\s]{0,4}\d[^<\s]{0,2}<)"
)
_SCRIPTS = b'<w:vertAlign w:val="superscript"/>', b'<w:vertAlign w:val="subscript"/>'


def word_text(data: bytes, name: str) -> str:
    try:
        converted = mammoth.convert_to_html(
            _without_pictures(data, name),
            style_map=_WORD_STYLES,
            include_embedded_style_map=False,
            convert_image=lambda _: [],
        )
    except (*DAMAGE, ExpatError, AttributeError) as error:
        raise InputError(f"{name} is a damaged Word document ({error})") from None
    if any("oMath" in each.message for each in converted.messages):
        logger.warning("%s: its equations cannot be read, and are left out", name)
    return as_markdown(converted.value, name)


def _without_pictures(data: bytes, name: str) -> io.BytesIO:
    """A copy, in which digits that were raised or lowered by hand are super- and subscripts."""
    original, file = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    parts = [part for part in original.filelist if part.filename.endswith((".xml", ".rels"))]
    if sum(part.file_size for part in parts) > LARGEST_DOCUMENT:
        raise InputError(f"{name} unpacks to over {LARGEST_DOCUMENT:,} bytes of text")
    with zipfile.ZipFile(file, "w") as copy:
        for part in parts:
            xml = _MOVED.sub(lambda moved: _SCRIPTS[bool(moved[1])], original.read(part))
            copy.writestr(part.filename, xml)
    return file
