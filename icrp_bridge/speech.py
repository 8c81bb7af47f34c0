"""The sentences of an answer that may hold a story claim.

What is set aside here is never examined, so only closed forms are. The verifier sorts the rest.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lmvlm.toolkit.examining import blocks, parts, sentences

Span = tuple[int, int]

_ASIDE = re.compile(
    r"""(?<![*A-Za-z\d])\*(?![*\s]) [^*\n]+ \*(?!\*)
    | \([^()\n]*\) | （[^（）\n]*） | \[[^\[\]\n]*\](?!\() | 【[^【】\n]*】""",
    re.VERBOSE,
)
_ACTION = re.compile(r"(?<![\w*])([*_])(?![*\s])(?=[^*_\s]*+\s)[^*_]++\1(?![\w*])")
_ENDINGS = '\n.!?…"”。！？*)]）】'
_GOES_ON = re.compile(r"[ \t]*(?:[a-z,;:，]|['’]s)")
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e)\b|我")
_WITHOUT_SUBJECT = re.compile(r"(?!(?:his|its|this|as|yes)\b)[a-z]+s\b")
_OWN_SPEECH = re.compile(r'(?:^|(?<=[.!?…。！？]))([^\S\n]*)["“]([^"“”]*)["”]', re.MULTILINE)

_OPENER = r"(?:(?:i'm\ sorry|i\ am\ sorry|sorry|i'm\ afraid|well|honestly|h+m+|oh|but|and|no)\W+)*"
_ONE_CLAUSE = r"(?:(?!\b(?:but|though|because|only|why)\b|\.\.)[^,;:—–…，；但])*\W*"
_I_CANNOT = r"i\ (?:\w+ly\ |just\ )?(?:do\ not|don't|cannot|can't)\ (?:quite\ |really\ )?"
_EVASION = rf"""
    (?: {_I_CANNOT} (?:remember|recall|know) | (?:i'm|i\ am)\ not\ (?:\w+\ )?(?:sure|certain)
      | (?:i\ have\ )?no\ (?:idea|clue|memory|recollection|comment) | i\ forget ) \b {_ONE_CLAUSE}
    | {_I_CANNOT} (?:say|tell|answer|help) (?:\ (?:you|with|that|this|it|for\ sure))* \W*
    | (?:抱歉\W*)?我?(?:真的?|也)?
      (?:(?:不记得|记不[清得]|不知道|不清楚|想不起来){_ONE_CLAUSE}|忘了\W*)"""
_GUESS = rf"(?:(?:maybe|perhaps|i\ (?:guess|wonder|suppose))\b|也许|或许|我猜){_ONE_CLAUSE}"
_FEELING = r"""
    (?:i\ (?:am|was|feel|felt)|i'm)\ (?:(?:so|very|really|just|a\ bit|quite|truly)\ )*
    (?:happy|sad|glad|proud|sorry|angry|afraid|scared|excited|lonely|ashamed|worried|relieved
      |terrified|nervous|upset|thrilled|grateful|fine|good|great|awful|terrible)
    (?:\ (?:then|now|too|about|of|it|that|myself))* \W*"""
_UNASSERTED = re.compile(rf"{_OPENER}(?:{_EVASION}|{_GUESS}|{_FEELING})", re.VERBOSE | re.I)


class Statement(NamedTuple):
    start: int
    end: int
    text: str
    acted: bool
    """It is a stage direction, which counts only if the record contradicts it."""


def statements(answer: str, name: str) -> Iterator[Statement]:
    """What is said or narrated, less lone gestures, questions, guesses, feelings and evasions."""
    text = _without_preamble(answer, name)
    text = _ASIDE.sub(_unless_gesture, text)
    for start, end, narrated in _stretches(text):
        for part in parts(_OWN_SPEECH.sub(r"\1 \2 ", text[start:end])):
            span, said = (start + part.start, start + part.end), part.text.strip("* ")
            # In a story, "Of course" and "I can't tell Abel" may be claims.
            if part.skipped not in (None, "pleasantry", "refusal"):
                continue
            if "\n" in text[slice(*span)] or not _UNASSERTED.fullmatch(said.replace("’", "'")):
                nameless = narrated and not part.start and _WITHOUT_SUBJECT.match(said)
                starred = narrated and text[start - 1] in "*[【"
                acted = bool(nameless or starred) and not _FIRST_PERSON.search(said)
                yield Statement(*span, f"{name} {said}" if nameless else said, acted)


def spoken(answer: str, name: str) -> Iterator[str]:
    """The sentences that are said aloud. Where speech is in quotes, the rest is narration."""
    text = _ACTION.sub(" ", _without_preamble(answer, name))
    text = _ASIDE.sub(lambda aside: " " if _stands_apart(aside) else aside[0], text)
    for line in re.findall(r'["“]([^"“”]*[.,!?…—])["”]', text) or text.splitlines():
        yield from (each.text for each in sentences(line))


def evades(answer: str) -> bool:
    """Whether a reply says that it does not know or will not tell."""
    said = (each.text.replace("’", "'") for each in sentences(_ASIDE.sub(" ", answer)))
    return any(re.fullmatch(f"{_OPENER}(?:{_EVASION})", x, re.VERBOSE | re.I) for x in said)


def _without_preamble(answer: str, name: str) -> str:
    """Blank the speaker's name, and reasoning, comments and code."""
    text = re.sub(rf"^\W*{re.escape(name)}\**[:：]\**", _blank, answer)
    for block in blocks(text):
        if block.kind in ("reasoning", "comment", "code"):
            text = _without(text, (block.start, block.start + len(block.source)))
    return text


def set_aside(answer: str, examined: Iterable[Span]) -> list[str]:
    """Every word of the answer that stands outside these spans, sentence by sentence."""
    for span in examined:
        answer = _without(answer, span, "\n")
    return [sentence.text for sentence in sentences(answer)]


def _stretches(text: str) -> Iterator[tuple[int, int, bool]]:
    """Speech and narration by turns. Starred words or brackets inside a sentence are speech."""
    done = 0
    for aside in _ASIDE.finditer(text):
        start, end = aside.span()
        if _stands_apart(aside) and not re.fullmatch(r"\*[A-Za-z]+\*", aside[0]):
            yield from ((done, start, False), (start + 1, end - 1, True))
            done = end
    yield done, len(text), False


def _stands_apart(aside: re.Match[str]) -> bool:
    text, (start, end) = aside.string, aside.span()
    before = next((text[at] for at in reversed(range(start)) if text[at] not in " \t"), "\n")
    is_action = _WITHOUT_SUBJECT.match(text, start + 1) and " " in aside[0]
    return before in _ENDINGS and bool(is_action or not _GOES_ON.match(text, end))


def _unless_gesture(aside: re.Match[str]) -> str:
    """Blank *shrugs* and (OOC: ...), but not the stressed word of "I *laughed* at him"."""
    lone = r"[a-z]+|[\u4e00-\u9fff]{1,4}" if _stands_apart(aside) else r"[a-z]{3,}s|pause"
    return _blank(aside) if re.fullmatch(rf"{lone}|(?i:OOC):.*", aside[0][1:-1]) else aside[0]


def _without(text: str, span: Span, filler: str = " ") -> str:
    start, end = span
    return text[:start] + filler * (end - start) + text[end:]


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])  # So that the rest keeps its place.
