"""What a character's answer says aloud, in the third person and free of stage directions."""

import re
from collections.abc import Iterator

from lmvlm.kit import Sentence, sentences

# *shrugs*, [laughs] and (sighs). Starred words or brackets inside a sentence are speech.
_DIRECTION = re.compile(
    r"""(?: ^ | (?<=[.!?…"”。！？)\]）]) ) [ \t]*
        (?: (?<!\*)\*(?!\*) [^*\n]+ \*(?!\*) | \( [^()\n]* \) | （ [^（）\n]* ） )
    | (?<=\s) \*[^*\n]+\* (?=[ \t]*$) | \[ [^\[\]\n]* \] | 【 [^【】\n]* 】""",
    re.VERBOSE | re.MULTILINE,
)
_EVASION = re.compile(
    r"""(?:(?:i'm\ sorry|i\ am\ sorry|sorry|i'm\ afraid|well|honestly|h+m+|oh|but|no)\W+)*
    (?: i\ (?:really\ |honestly\ |just\ )?(?:do\ not|don't|cannot|can't|couldn't)
          \ (?:quite\ |really\ )?(?:remember|recall|know|say|tell|answer|help)
      | (?:i'm|i\ am)\ not\ (?:quite\ |really\ )?(?:sure|certain)
      | (?:i\ have\ )?no\ (?:idea|clue|memory|recollection|comment) | i\ forget
    ) \b (?:(?!\b(?:but|though|because|only)\b)[^,;:—]) *
    | (?:抱歉\W*)?我?(?:真的?|也)?(?:不记得|记不[清得]|不知道|不清楚|想不起来|忘了)[^，,；但可]*""",
    re.VERBOSE | re.IGNORECASE,
)
# The plainest guesses and feelings. A small model cannot be relied on to set these aside.
_UNASSERTED = re.compile(
    r"""(?:(?:well|oh|but|and)\W+)*
    (?: (?:maybe|perhaps|i\ (?:guess|wonder|suppose))\b | 我?(?:也许|或许|大概|猜) ) [^;—；]*
    | (?:i\ (?:am|was|feel|felt)|i'm)\ (?:(?:so|very|really|just|a\ bit|quite|truly)\ )*
      (?:happy|sad|glad|proud|sorry|angry|afraid|scared|excited|lonely|ashamed|worried|relieved
        |terrified|nervous|upset|thrilled|grateful|fine|good|great|awful|terrible)
      (?:\ \w+){0,2} \W*""",
    re.VERBOSE | re.IGNORECASE,
)
_QUOTED = r""""[^"]*"|“[^”]*”|‘[^‘]*’(?!\w)|(?<!\w)'.*?'(?!\w)|「[^」]*」"""
_PERSONS = {
    "i am|i'm": "{} is",
    "i have|i've": "{} has",
    "i don't|i do not": "{} does not",
    "i haven't": "{} has not",
    "i do": "{} does",
    "i'll": "{} will",
    "i'd": "{} would",
    "i|me|myself": "{}",
    "my": "{}'s",
    "we've": "{} and others have",
    "we're": "{} and others are",
    "we(?!')": "{} and others",
    "you are|you're": "the listener is",
    "you have|you've": "the listener has",
    "you'll": "the listener will",
    "you'd": "the listener would",
    "you|yourself": "the listener",
    "yours?": "the listener's",
}
_CHINESE_PERSONS = {"我们|咱们": "{}等人", "我": "{}", "你们?|您": "对方"}
_PERSON = re.compile(
    "|".join(
        [*(rf"\b({words})\b" for words in _PERSONS), *(f"({words})" for words in _CHINESE_PERSONS)]
    ).replace("'", "['’]")
    + rf"|\b(?:War|Act|Part|Chapter) I\b|{_QUOTED}",
    re.IGNORECASE,
)
_PRESENT = (
    r"\b(I (?:really |also |just |still |always |never |usually )?)(believe|care|come|eat|enjoy"
    r"|feel|hate|hear|hope|keep|know|like|live|love|make|mean|need|own|play|prefer|remember|see"
    r"|speak|take|tell|think|trust|understand|want|work)\b"
)
_WORDINGS = [*_PERSONS.values(), *_CHINESE_PERSONS.values()]


def statements(answer: str, name: str) -> Iterator[Sentence]:
    """The sentences that may hold a claim: no direction, question, guess or "I forget"."""

    def blank(match: re.Match[str]) -> str:
        return " " * len(match[0])  # So that the rest keeps its place.

    spoken = re.sub(rf"^\W*{re.escape(name)}\**[:：]\**", blank, answer)
    spoken = re.sub(r"\*", blank, _DIRECTION.sub(blank, spoken))
    if re.fullmatch(r'(?s)\s*["“].*["”]\s*', spoken):  # The marks are around their own speech.
        spoken = re.sub(r'["“”]', blank, spoken)
    for sentence in sentences(spoken):
        text = sentence.text.replace("’", "'")
        if not (sentence.is_question or _EVASION.fullmatch(text) or _UNASSERTED.fullmatch(text)):
            yield sentence


def in_third_person(text: str, name: str) -> str:
    """Quoted speech stays as it is, since its "I" may be someone else."""

    def reword(match: re.Match[str]) -> str:
        return _WORDINGS[match.lastindex - 1].format(name) if match.lastindex else match[0]

    def agree(match: re.Match[str]) -> str:
        return f"{match[0]}s" if match[1] else match[0]

    return _PERSON.sub(reword, re.sub(f"{_PRESENT}|{_QUOTED}", agree, text))
