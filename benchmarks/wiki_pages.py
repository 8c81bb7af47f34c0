"""Serve the pooled web passages as the pages of a MediaWiki on loopback, for `--search`.

    python -m benchmarks.wiki_pages DATA FOLDER [--port 8765]

The wiki is built in FOLDER the first time. Its titles tell nothing about the passages.
"""

import argparse
import html
import signal
import sys
from pathlib import Path

from tests import mediawiki


def passages(data: Path) -> dict[str, str]:
    """The passages of `data/real/web_passages.txt`, by the title of their page."""
    texts = (data / "real" / "web_passages.txt").read_text("utf-8").strip().split("\n\n")
    return {f"P{number:04}": text for number, text in enumerate(texts, 1)}


def wiki_pages(data: Path) -> dict[str, str]:
    """Wikitext by title, which the wiki shows as the very passages."""
    return {
        title: f"<nowiki>{html.escape(text, quote=False)}</nowiki>"
        for title, text in passages(data).items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--port", type=int, default=8765)
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    if not folder.exists():
        mediawiki.build(folder, wiki_pages(arguments.data))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # So that PHP ends too.
    with mediawiki.serve(folder, arguments.port) as url:
        print(url, flush=True)
        signal.pause()


if __name__ == "__main__":
    main()
