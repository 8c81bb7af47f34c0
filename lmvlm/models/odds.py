"""How likely a model was to open its reply with each of some words."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from lmvlm.models.chat import Reply

T = TypeVar("T")


def first_word_odds(reply: Reply, meanings: Mapping[str, T]) -> dict[T, float]:
    """By meaning, adding up to 1. Empty without log probabilities."""
    mass: defaultdict[T, float] = defaultdict(float)
    for token, logprob in (reply.first_token_logprobs or {}).items():
        piece = token.strip().lower()
        for meaning in {meanings[word] for word in meanings if piece and word.startswith(piece)}:
            mass[meaning] += math.exp(min(logprob, 0))
    return {meaning: weight / sum(mass.values()) for meaning, weight in mass.items() if weight}
