"""Tell the pages that lmvlm has written from a user's own."""

from pathlib import Path


def is_our_page(path: Path) -> bool:
    if path.suffix != ".html":
        return False
    with path.open("rb") as page:
        return b"<title>lmvlm: " in page.read(2000)
