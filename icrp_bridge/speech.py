"""The sentences of an answer that may hold a story claim.

What is set aside here is never examined, so only closed forms are. The splitter sorts the rest.
"""

import re
from collections.abc import Iterator

from lmvlm.extraction.sentences import Sentence, sentences

_SENTENCE_START = r"(?:^|(?<=[.!?…\"”。！？)\]）]))[ \t]*"
# *shrugs*, [laughs] and (sighs). Starred words or brackets inside a sentence are speech.
_DIRECTION = re.compile(
    rf"""{_SENTENCE_START} (?: (?<!\*)\*(?!\*) [^*\n]+ \*(?!\*) | \( [^()\n]* \) | （[^（）\n]*） )
    | (?<=\s) \*[^*\n]+\* (?=[ \t]*$) | \[ [^\[\]\n]* \] | 【 [^【】\n]* 】""",
    re.VERBOSE | re.MULTILINE,
)
_RECOLLECTION = re.compile(r"\bI\b.*\b(?:had|was|once|remember|ago)\b")
_OWN_SPEECH = re.compile(r'(?:^|(?<=[.!?…。！？]))(\s*)["“]([^"“”]*)["”]', re.MULTILINE)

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


def statements(answer: str, name: str) -> Iterator[Sentence]:
    """The sentences that are no stage direction, question, plain guess, feeling or evasion."""
    spoken = re.sub(rf"^\W*{re.escape(name)}\**[:：]\**", _blank, answer)
    spoken = _DIRECTION.sub(lambda m: m[0] if _RECOLLECTION.search(m[0]) else _blank(m), spoken)
    spoken = _OWN_SPEECH.sub(r"\1 \2 ", spoken.replace("*", " "))
    for sentence in sentences(spoken):
        if not (sentence.is_question or _UNASSERTED.fullmatch(sentence.text.replace("’", "'"))):
            yield sentence


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])  # So that the rest keeps its place.
