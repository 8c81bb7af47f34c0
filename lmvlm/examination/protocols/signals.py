"""How the signals of a blind trial come to one probability: a sum of log odds.

The weights were fitted on the tuning parts of the benchmark's sets.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lmvlm.records.findings import Turn

SUREST = 6.0
"""The log odds of a verdict that comes with no probability, and the most that any counts for."""
BIAS = 0.5
OPINION = 0.5
TESTIMONY = 0.5
OWN_PROBABILITY = 1.0
KNOWN = 1.2
"""Log odds nearer to 0 than this are a guess."""


class Testimony(NamedTuple):
    """One answer, and what it is worth."""

    turn: Turn
    confidence: float
    """From 0 to 1: the examinee's in its answer. 0 if it does not know."""
    weighing: float | None = None
    """The examiner's log odds that the claim is incorrect, having heard it."""
    words: str = ""
    """The examiner's, in which the weighing was given."""

    def blended(self, opinion: float) -> float:
        """The examiner's opinion, moved toward its weighing as far as the answer is confident."""
        if self.weighing is None:
            return opinion
        trust = math.sqrt(self.confidence)
        return trust * self.weighing + (1 - trust) * opinion


def log_odds(probability: float) -> float:
    least = probability_of(-SUREST)
    probability = min(max(probability, least), 1 - least)
    return math.log(probability / (1 - probability))


def probability_of(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def deciding(opinion: float, heard: Sequence[Testimony]) -> Testimony:
    """The answer that tells most against the claim, since one false detail makes it false."""
    weighed = [each for each in heard if each.weighing is not None]
    return max(weighed or heard, key=lambda each: each.blended(opinion))


def combined(opinion: float, testimony: Testimony, own_probability: float | None) -> float:
    """The log odds that the claim is incorrect."""
    odds = BIAS + TESTIMONY * testimony.blended(opinion)
    return odds
