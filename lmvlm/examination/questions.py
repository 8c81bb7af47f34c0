"""Checks on a blind question before the examinee hears it."""

import re

from lmvlm.examination.wording import plain
from lmvlm.records import Claim

_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+")
_FILLER = re.compile(r"\b(?:an?|the|is|are|was|were|has|have|had|of|in|on|at|to|by)\b|[是的了]")


def first_question(reply: str) -> str:
    """Drop any chatter around the question, as it tends to repeat the claim."""
    for line in reply.splitlines():
        if question := re.match(r".*?[?？]", line):
            return re.sub(r"^[\s*#>-]*(?:\d[.)]|question:)?[\s*]*", "", question[0], flags=re.I)
    return reply


def _stems(text: str) -> list[str]:
    """Crude, but enough to match "Mars orbits" with "does Mars orbit"."""
    words = _WORD.findall(_FILLER.sub(" ", plain(text)))
    return [re.sub(r"(?<=\w{3})(?:ed|es|e|s)$", "", word) for word in words]


def _content(text: str) -> set[str]:
    return set(_stems(text))


def gives_away(question: str, claim: Claim) -> bool:
    """Whether a question holds all that the claim asserts, leaving nothing to testify to."""
    asserted = _content(claim.text) - _content(claim.question or "")
    return bool(asserted) and asserted <= _content(question)


def misses_subject(heard: str, claim: Claim) -> bool:
    """Whether a turn never touched the word that the claim opens with, usually its subject."""
    return not claim.question and not set(_stems(claim.text)[:1]) <= _content(heard)


def same_question(one: str, other: str) -> bool:
    return _content(one) == _content(other)
