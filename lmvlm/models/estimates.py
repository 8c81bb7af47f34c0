"""The least and the most that a run could ask of its models, worked out before any call."""

from collections.abc import Iterable
from typing import NamedTuple

from lmvlm.models.prompts import Prompt
from lmvlm.records.findings import Procedure

SENTENCE = 30
"""Tokens in a question, an answer or a claim whose text is not known yet."""
DECISION = 15
"""Tokens in a verdict and its confidence, as JSON."""


class Step(NamedTuple):
    """One kind of call: its size in tokens, and how often it is made."""

    role: str
    """Or the name of a model that has no role, as the NLI model has none."""
    prompt: float
    reply: float
    least: float
    most: float
    shared: bool = False
    """Whether all the trials of a claim use the one reply."""


def tokens(text: Prompt | str) -> float:
    """Guess a text's tokens, by a rule of thumb that holds roughly for English and Chinese."""
    return len((text if isinstance(text, str) else text.text).encode()) / 4


def times(steps: Iterable[Step], least: float, most: float) -> list[Step]:
    return [step._replace(least=step.least * least, most=step.most * most) for step in steps]


def in_trials(steps: Iterable[Step], procedure: Procedure) -> list[Step]:
    """The steps of one trial, as often as a vote may need them."""
    trials = procedure.trials
    least = trials if procedure.all_trials else (trials + 1) // 2
    return [step if step.shared else times([step], least, trials)[0] for step in steps]
