"""How the signals of a blind trial come to one probability: a sum of log odds.

The weights were fitted on the tuning parts of the benchmark's sets.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lmvlm.methods.parsing.replies import abstains
from lmvlm.models.odds import log_odds
from lmvlm.records.findings import Turn

SUREST = 6.0
"""The log odds of a verdict that comes with no probability, and the most that any counts for."""
NOTHING_KNOWN = 0.6
"""Added where the examinee knew no answer at all."""
KNOWN = 1.15
"""Log odds nearer to 0 than this are a guess."""
CLEAR = 0.85
"""A weighing nearer to 0 than this, at 70%, shows nothing."""
GUESSING = 0.2
"""An answer with less confidence than this is a guess."""


class Weights(NamedTuple):
    bias: float
    opinion: float
    testimony: float
    own_probability: float = 0


USUAL = Weights(0.3, 0.25, 0.7)
OWN_CLAIM = Weights(1.0, 0.45, 0.2, 0.2)
"""An examinee repeats its own mistakes, so on its own claim its testimony counts for little."""


class Testimony(NamedTuple):
    """One answer, and what it is worth."""

    turn: Turn
    confidence: float
    """From 0 to 1: the examinee's in its answer. 0 if it does not know."""
    weighing: float | None = None
    """The examiner's log odds that the claim is incorrect, having heard it."""
    words: str = ""
    """The examiner's, in which the weighing was given."""

    @property
    def worth(self) -> float:
        """The weighing, as far as the answer is confident."""
        return math.sqrt(self.confidence) * (self.weighing or 0)


def deciding(heard: Sequence[Testimony]) -> Testimony:
    """The answer that tells most against the claim, since one false detail makes it false."""
    weighed = [each for each in heard if each.weighing is not None]
    return max(weighed or heard, key=lambda each: each.worth)


def combined(opinion: float, heard: Sequence[Testimony], own_probability: float | None) -> float:
    """The log odds that the claim is incorrect."""
    weights = USUAL if own_probability is None else OWN_CLAIM
    odds = weights.bias + weights.opinion * opinion + weights.testimony * deciding(heard).worth
    if own_probability is not None:
        odds -= weights.own_probability * log_odds(own_probability, SUREST)
    return odds + NOTHING_KNOWN * all(abstains(each.turn.answer) for each in heard)


def is_known(odds: float, heard: Sequence[Testimony]) -> bool:
    """Whether confident testimony bears a verdict out. If not, the verdict is a guess."""
    testimony = deciding(heard)
    if odds < 0 and any(each.weighing is None for each in heard):
        return False  # A detail stayed unchecked.
    bears_out = (testimony.weighing or 0) * math.copysign(1, odds) >= CLEAR
    return bears_out and testimony.confidence >= GUESSING and abs(odds) >= KNOWN
