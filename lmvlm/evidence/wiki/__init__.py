"""Look claims up in a MediaWiki."""

from lmvlm.evidence.wiki.search import Remember, Wiki

__all__ = ["Remember", "Wiki"]
