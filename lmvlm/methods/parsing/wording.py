"""Make a model's reply plain enough to parse, in time linear in its length."""

import re
import unicodedata
from collections.abc import Iterable

from lmvlm.support.words import normalised

CLAIM = "§"
"""Stands where a reply repeated the claim."""
QUOTE = "¶"
"""Stands where it quoted anything else."""

_APOSTROPHES = str.maketrans("\u2018\u2019_", "'' ")
_MARKDOWN = re.compile(r"```\w*|[*`#~]+|^ *(?:[-+•]|\d+[.)]) |</?\w+>|\\boxed|\\text", re.M)
_NEGATED_VERB = re.compile(r"\b(?:can't|cannot)\b|n't\b")
_QUOTED = re.compile(
    r'"([^"\n]*)"|“([^“”]*)”|「([^「」]*)」|«([^«»]*)»'
    r"|(?<!\w)'((?:[^'\n]|(?<=\w)'(?=\w))*)'(?!\w)|^>(.*)$",
    re.M,
)
_ONE_WORD = re.compile(r"\W*+(?:not )?(?:[a-z]++|\w{0,3}+)\W*")
_BETWEEN_SENTENCES = re.compile(
    r"\n|(?<=[!?。])|(?<=\.)(?<!\b[a-z]\.)(?<!\b(?:st|dr|mr|mt|jr)\.)(?!\w)"
)


def plain(text: str) -> str:
    """The text in lower case, with no invisible characters, markdown or contractions."""
    text = "".join(letter for letter in normalised(text) if unicodedata.category(letter) != "Cf")
    text = _MARKDOWN.sub("", text.casefold().translate(_APOSTROPHES))
    text = _NEGATED_VERB.sub(lambda match: " not" if match[0] == "n't" else "can not", text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def sentences(text: str) -> list[str]:
    """The sentences of a plain text, without their full stops. A question keeps its mark."""
    found = (sentence.strip(" .!。") for sentence in _BETWEEN_SENTENCES.split(text))
    return [sentence for sentence in found if sentence]


def without_quotations(text: str, claim: str) -> str:
    """A plain text with a mark in place of the claim and of each quotation."""
    claim = plain(claim).rstrip(" .!?。")
    if not _ONE_WORD.fullmatch(claim):
        text = text.replace(claim, CLAIM)
    if (whole := _QUOTED.fullmatch(text)) and not text.startswith(">"):
        return whole[whole.lastindex or 0]
    return _QUOTED.sub(_mark, text)


def sentences_of(texts: Iterable[str]) -> set[str]:
    """Every sentence of the texts, made plain."""
    return {sentence for text in texts for sentence in sentences(plain(text))}


def _mark(quotation: re.Match[str]) -> str:
    inside = quotation[quotation.lastindex or 0]
    if _ONE_WORD.fullmatch(inside) and CLAIM not in inside:  # As in: the claim is "incorrect".
        return inside
    return CLAIM if inside.strip(".。 ") == CLAIM else QUOTE
