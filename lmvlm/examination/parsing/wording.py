"""Reduce an examiner's reply to its own plain words, ready to be parsed."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

CLAIM = "§"
"""Stands where the reply repeated the claim."""
QUOTE = "¶"
"""Stands where it quoted anything else."""

SENTENCE = re.compile(
    r"(?:[^.!?。\n]|(?<=\d)\.(?=\d)|(?<=\b[a-z])\.|(?<=\b(?:st|dr|mr|mt|jr))\.)+[.!?。]?"
)

_APOSTROPHES = str.maketrans("\u2018\u2019", "''")
_MARKDOWN = re.compile(r"```\w*|[*`#~]+|^\s*(?:[-+•]|\d+[.)])\s+|</?\w+>|\\boxed|\\text", re.M)
_QUOTED = re.compile(
    r'"([^"\n]*)"|“([^”]*)”|「([^」]*)」|«([^»]*)»|(?<!\w)\'([^\n]*?)\'(?!\w)|^>(.*)$', re.M
)
_NEGATED_VERB = re.compile(r"\b(?:can't|cannot)\b|n't\b")
_SHORT = re.compile(r"\W*(?:not )?(?:\w{0,3}|[a-z]+)\W*")
_ONLY_A_VERDICT = re.compile(
    r"(?:yes, |no, )?(?:(?:(?:the|this) (?:claim|statement)|this|that|it) is )?"
    r"(?:not |in)?(?:correct|true|false|wrong|accurate)"
    r"|(?:[该这此]个?说法是?)?不?(?:正确|错误)的?"
)


class Rank(IntEnum):
    """How surely a mention of a verdict is about the claim. The highest rank decides."""

    IMPLIED = 1  # "It is true."  "Nothing was incorrect."
    STATED = 2  # "The claim is true."  "Incorrect."
    FINAL = 3  # "Verdict: true"


class Mention(NamedTuple):
    rank: Rank
    accepts: bool | None
    """None for an acceptance with a reservation."""


def plain(text: str) -> str:
    """Lower case, with no invisible characters, markdown or contractions."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_APOSTROPHES)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = _MARKDOWN.sub("", text.replace("_", " "))
    text = _NEGATED_VERB.sub(lambda match: " not" if match[0] == "n't" else "can not", text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def own_words(reply: str, claim: str, testimony: Iterable[str]) -> str:
    """The plain reply, less whatever it repeats or quotes: those are not the examiner's words."""
    text = plain(reply)
    for echo, mark in _echoes(claim, testimony):
        text = re.sub(rf"(?<![a-z]){re.escape(echo)}(?![a-z])", mark, text)
    if (whole := _QUOTED.fullmatch(text)) and whole.lastindex != _QUOTED.groups:
        return whole[whole.lastindex or 0]
    return _QUOTED.sub(_unquote, text)


def _echoes(claim: str, testimony: Iterable[str]) -> list[tuple[str, str]]:
    """What a reply might repeat, longest first, each with the mark to put in its place."""

    def passages(source: str) -> list[str]:
        return [part.strip(".!?。 ") for part in (source, *SENTENCE.findall(source))]

    marks = {
        passage: QUOTE
        for answer in testimony
        for passage in passages(plain(answer))
        # An examiner may well use the same few words as the examinee, and mean them.
        if not _ONLY_A_VERDICT.fullmatch(passage)
    }
    whole, *sentences = passages(plain(claim))
    marks |= dict.fromkeys(sentences, QUOTE) | {whole: CLAIM}
    echoes = [(echo, mark) for echo, mark in marks.items() if echo and not _SHORT.fullmatch(echo)]
    return sorted(echoes, key=lambda echo: -len(echo[0]))


def _unquote(match: re.Match[str]) -> str:
    inside = match[match.lastindex or 0]
    if _SHORT.fullmatch(inside):  # As in: the claim is "incorrect".
        return inside
    return CLAIM if inside.strip(".。 ") == CLAIM else QUOTE
