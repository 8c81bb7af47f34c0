"""Put names in the place of "I" and "you", which a small model often fails to do."""

import re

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
    "our": "their",
    "we've": "{} and others have",
    "we're": "{} and others are",
    "we(?!')|(?-i:us)": "{} and others",
    "you are|you're": "the listener is",
    "you have|you've": "the listener has",
    "you'll": "the listener will",
    "you'd": "the listener would",
    "you|yourself": "the listener",
    "yours?": "the listener's",
}
_CHINESE_PERSONS = {"我们|咱们": "{}等人", "(?<!自)我": "{}", "你们?|您": "对方"}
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


def in_third_person(text: str, name: str) -> str:
    """Put a name in the place of "I", except in quoted speech, whose "I" may be someone else."""

    def reword(match: re.Match[str]) -> str:
        return _WORDINGS[match.lastindex - 1].format(name) if match.lastindex else match[0]

    def agree(match: re.Match[str]) -> str:
        return f"{match[0]}s" if match[1] else match[0]

    return _PERSON.sub(reword, re.sub(f"{_PRESENT}|{_QUOTED}", agree, text))
