"""Checks on a blind question before the examinee hears it."""

import re
from collections.abc import Sequence

from lmvlm.examination.parsing.wording import plain
from lmvlm.records.findings import Claim

_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+")
_FILLER = re.compile(r"\b(?:an?|the|is|are|was|were|has|have|had|of|in|on|at|to|by)\b|[是的了]")
_PREAMBLE = re.compile(
    r'^(?:.*[:.][\s*"]+(?=(?:in )?(?:wh|how)\w*\s)|[\s*#>-]*(?:\d[.)]|question:)?[\s*]*)', re.I
)
_LAST_WORD = re.compile(r"(?:[\u4e00-\u9fff]{1,2}|[^\W\u4e00-\u9fff][^\s\u4e00-\u9fff]*)\W*$")


def first_question(reply: str) -> str:
    """Drop any chatter around the question, as it tends to repeat the claim."""
    for line in reply.splitlines():
        if question := re.match(r".*?[?？]", line):
            return _PREAMBLE.sub("", question[0])
    return reply


def _stems(text: str) -> list[str]:
    """Crude, but enough to match "Mars orbits" with "does Mars orbit"."""
    words = _WORD.findall(_FILLER.sub(" ", plain(text)))
    return [re.sub(r"(?<=\w{3})(?:ed|es|e|s)$", "", word) for word in words]


def _content(text: str) -> set[str]:
    return set(_stems(text))


def is_fair(question: str, claim: Claim, asked: Sequence[str]) -> bool:
    repeats = any(_content(question) == _content(earlier) for earlier in asked)
    return not (repeats or _gives_away(question, claim) or (asked and _drifts(question, claim)))


def _gives_away(question: str, claim: Claim) -> bool:
    """Whether a question holds all that the claim asserts, leaving nothing to testify to."""
    asserted = _content(claim.text) - _content(claim.question or "")
    return bool(asserted) and asserted <= _content(question)


def misses_subject(heard: str, claim: Claim) -> bool:
    """Whether a text never touches the words that the claim opens with, usually its subject."""
    return not claim.question and not set(_stems(claim.text)[:2]) & _content(heard)


def _drifts(question: str, claim: Claim) -> bool:
    """Whether a question is about neither the claim's subject nor what is said of it."""
    return misses_subject(question, claim) and len(_content(question) & _content(claim.text)) < 2


def without_last_word(text: str) -> str:
    return _LAST_WORD.sub("", text).strip()
