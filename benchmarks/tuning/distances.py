"""The part of DeBERTa's attention scores that comes from the distance between two tokens.

torch's gather and scatter would take half of the training time on a CPU, so these loops are
compiled. They see a bfloat16 as the upper 16 bits of a float32.
"""

from typing import NamedTuple

import numpy as np
import torch
from numba import njit

TILE = 16
"""Rows that are handled together, so that a column's scores stay in the cache."""


class Block(NamedTuple):
    """Some rows of a batch, from `start` on, and the columns that they may attend to."""

    start: int
    columns: np.ndarray
    buckets: np.ndarray
    """For each row and column; -1 where the row must not attend."""


@njit(inline="always")
def _float(bits):
    return np.uint32(np.uint32(bits) << np.uint32(16)).view(np.float32)


@njit(nogil=True)
def _gather(by_query, by_key, start, columns, buckets, scores):
    for head in range(len(scores)):
        queries, keys, own = by_query[head, start:], by_key[head], scores[head]
        for first in range(0, len(buckets), TILE):
            for j in range(len(columns)):
                key = keys[columns[j]]
                for i in range(first, min(first + TILE, len(buckets))):
                    score = np.float32(-1e4)
                    if buckets[i, j] >= 0:
                        bucket = np.uint32(buckets[i, j])
                        score = _float(queries[i, bucket]) + _float(key[bucket])
                    own[i, j] = (np.float32(score).view(np.uint32) + 0x8000) >> 16


@njit(nogil=True)
def _scatter(queries, keys, start, columns, buckets, gradient):
    for first in range(0, len(buckets), TILE):
        for j in range(len(columns)):
            key = keys[columns[j]]
            for i in range(first, min(first + TILE, len(buckets))):
                if buckets[i, j] >= 0:
                    bucket, value = np.uint32(buckets[i, j]), _float(gradient[i, j])
                    queries[start + i, bucket] += value
                    key[bucket] += value


def _bits(tensor):
    return tensor.detach().contiguous().view(torch.uint16).numpy()


class DistanceScores(torch.autograd.Function):
    """For each block, the scores of its rows and columns, from those of each token and bucket."""

    @staticmethod
    def forward(context, by_query, by_key, blocks):
        context.blocks, context.shape = blocks, by_query.shape
        found = [by_query.new_empty(len(by_query), *block.buckets.shape) for block in blocks]
        for block, scores in zip(blocks, found, strict=True):
            _gather(_bits(by_query), _bits(by_key), *block, _bits(scores))
        return tuple(found)

    @staticmethod
    def backward(context, *gradients):
        both = torch.empty(2, *context.shape, dtype=torch.bfloat16)
        gradients = list(map(_bits, gradients))
        for head in range(context.shape[0]):
            sums = torch.zeros(2, *context.shape[1:])
            for block, gradient in zip(context.blocks, gradients, strict=True):
                _scatter(*sums.numpy(), *block, gradient[head])
            both[:, head] = sums
        return *both, None
