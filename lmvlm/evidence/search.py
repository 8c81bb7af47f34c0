"""Rank passages for a query, by BM25 or by embeddings."""

import logging
from collections.abc import Sequence

import bm25s
import numpy as np

from lmvlm.errors import CallFailed
from lmvlm.evidence.passages import Passage
from lmvlm.models.chat import ChatModel
from lmvlm.models.embeddings import embed
from lmvlm.support.words import terms, words

NO_TERMS = ["_"]
"""bm25s takes neither an empty text nor an empty query."""

logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets its own level to DEBUG.


class Index:
    def __init__(self, passages: Sequence[Passage], embedder: ChatModel | None = None) -> None:
        self.passages, self._embedder = passages, embedder
        self._texts = [f"{passage} {passage.keywords}".strip() for passage in passages]
        self._vectors: np.ndarray | None = None
        if passages and not embedder:
            self._bm25 = bm25s.BM25()
            self._bm25.index([terms(text) or NO_TERMS for text in self._texts], show_progress=False)

    async def best(self, query: str, count: int) -> list[Passage]:
        """The passages that best match a query, in the record's own order."""
        return [self.passages[index] for index in sorted((await self._ranked(query))[:count])]

    async def within(self, query: str, budget: int) -> list[Passage]:
        """The best passages that fit in so many words, and at least one. In the record's order."""
        chosen: list[int] = []
        for index in await self._ranked(query):
            budget -= len(words(self.passages[index].text))
            if chosen and budget < 0:
                break
            chosen.append(index)
        return [self.passages[index] for index in sorted(chosen)]

    async def _ranked(self, query: str) -> list[int]:
        """The positions of the passages, best first. A tie goes to the earlier one."""
        if not self.passages:
            return []
        if self._embedder:
            scores = await self._cosines(self._embedder, query)
        else:
            scores = self._bm25.get_scores(terms(query) or NO_TERMS)
        return list(np.argsort(-scores, kind="stable").tolist())

    async def _cosines(self, embedder: ChatModel, query: str) -> np.ndarray:
        if self._vectors is None:
            vectors = np.array(await embed(embedder, self._texts), dtype=np.float32)
            self._vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
        (wanted,) = await embed(embedder, [query])
        if len(wanted) != self._vectors.shape[1]:
            raise CallFailed(f"{embedder.name} gave vectors of different lengths")
        return np.asarray(self._vectors @ wanted)
