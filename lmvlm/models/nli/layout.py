"""Lay a context and an answer out as one input, in which each sentence gets a verdict.

    [CLS] context [SEP]   question   [CLS] sentence [SEP]   [CLS] sentence [SEP] ...

The context sees only itself. A sentence sees the context, the question and the sentences before it.
Its [CLS] sees no other sentence, and stands at position 0, where the model was trained to find it.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

CONTEXT, QUESTION = -1, 0


class Layout(NamedTuple):
    ids: np.ndarray
    positions: np.ndarray
    sees: np.ndarray
    """Whether the token of a row attends to the token of a column."""
    marks: np.ndarray
    """Where each sentence's [CLS] is."""
    owners: np.ndarray
    """For each token, `CONTEXT`, `QUESTION` or the number of its sentence, from 1."""


def lay_out(
    context: Sequence[int],
    question: Sequence[int],
    sentences: Sequence[Sequence[int]],
    cls: int = 1,
    sep: int = 2,
) -> Layout:
    pieces = [[cls, *context, sep], question, *([cls, *each, sep] for each in sentences)]
    lengths = [len(piece) for piece in pieces]
    owners = np.repeat(np.arange(CONTEXT, len(sentences) + 1), lengths)
    marks = np.cumsum(lengths)[1:-1]
    is_mark = np.isin(np.arange(len(owners)), marks)
    row, column = owners[:, None], owners[None]
    earlier = (column < row) & ~is_mark[None] & (~is_mark[:, None] | (column <= QUESTION))
    sees = (column == row) | earlier
    sees[owners > QUESTION, 0] = False
    positions = np.where(is_mark, 0, np.cumsum(~is_mark) - 1)
    ids = np.array([token for piece in pieces for token in piece])
    return Layout(ids, positions, sees, marks, owners)


def buckets(positions: np.ndarray, span: int = 256, far: int = 511) -> np.ndarray:
    """For two tokens, which of DeBERTa's embeddings stands for the distance between them."""
    near, apart = span // 2, np.arange(-len(positions), len(positions) + 1)
    growth = np.log(np.maximum(abs(apart), near) / near) / math.log(far / near)
    coarse = np.sign(apart) * (near + np.ceil(growth * (near - 1)))
    table = (np.where(abs(apart) <= near, apart, coarse) + span).clip(0, 2 * span - 1)
    return np.asarray(table.astype(np.int64)[positions[:, None] - positions + len(positions)])
