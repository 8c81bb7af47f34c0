"""Probabilities to log odds, and back."""

import math


def log_odds(probability: float, surest: float) -> float:
    """Within `surest` of 0, as a score of 0 or 1 would be infinite."""
    least = probability_of(-surest)
    probability = min(max(probability, least), 1 - least)
    return math.log(probability / (1 - probability))


def probability_of(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2
