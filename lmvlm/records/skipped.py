"""The parts of a text that were not examined."""

from typing import Literal

from lmvlm.records.base import Data

Cause = Literal[
    "question",
    "pleasantry",
    "refusal",
    "opinion",
    "remark",
    "heading",
    "lead-in",
    "code",
    "reasoning",
    "comment",
    "markup",
    "length",
    "limit",
]


class Skipped(Data):
    """A part of a text that gave no claim, and why."""

    text: str
    span: tuple[int, int]
    """Where it stands in the text, in characters."""
    cause: Cause
