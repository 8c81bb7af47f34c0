"""Put names in the place of "I" and "you", which a small model often fails to do."""

import re

_QUOTED = r""""[^"]*"|“[^“”]*”|‘[^‘]*’(?!\w)|(?<!\w)'.{0,500}?'(?!\w)|「[^「」]*」"""
_PAST = (
    r"\w+[^\We]ed|been|better|seen|spoken|taken|given|known|done|gone|made|had|heard|met|told|lost"
)
_PERSONS = {
    "i am|i'm": "{} is",
    "i have|i've": "{} has",
    "i don't|i do not": "{} does not",
    "i haven't": "{} has not",
    "i do": "{} does",
    "i'll": "{} will",
    rf"i'd(?= (?:(?:never|already|just|only|always) )?(?:{_PAST})\b)": "{} had",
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
# An "I" that is a numeral or a letter. "I told Tomas I was late" shows that a name is not enough.
_NO_PRONOUN = r"""(?x-i: \b(?:War|Act|Part|Chapter|Book|Volume|Type|Class|Phase)\ I\b
    | (?: \b(?:King|Queen|Pope|Tsar|Emperor)\ [A-Z]\w+
        | ^(?:Charles|Edward|Elizabeth|George|Henry|James|Mary|Napoleon|Richard|William) )\ I\b
    | (?<=\w\ )[A-Z][a-z]+\ I(?=[.,;:!?)]|$|['’]s|\ (?:of|on|in|at|to|by|for|from|with|and|who)\b)
    | \bI-(?!I\b)\w | \b(?:[A-Z][./])+I\b | \b[Ii][./]\w\b )"""
_PERSON = re.compile(
    f"{_NO_PRONOUN}|{_QUOTED}|"
    + "|".join(
        [*(rf"\b({words})\b" for words in _PERSONS), *(f"({words})" for words in _CHINESE_PERSONS)]
    ).replace("'", "['’]"),
    re.IGNORECASE,
)
_PRESENT = (
    r"\b(I (?:really |also |just |still |always |never |usually )?)(believe|care|come|drink|eat"
    r"|enjoy|feel|hate|hear|hope|keep|know|like|live|love|make|mean|need|own|play|prefer|remember|see"
    r"|speak|take|tell|think|trust|understand|want|work)\b"
)
# "My husband and I", as the subject of a clause.
_WITH_ANOTHER = (
    r"(?:^|(?<=[,;:.!?] )|(?<=\bbut )|(?<=\bwhen )|(?<=\bthat ))"
    r"((?i:my|our|your|his|her|the)(?: (?:old|late|little|best|two))? [\w-]+(?: [A-Z]\w+)?"
    r"|(?!(?:I|And|But|So|If|When|While|After|Before|Once|Then|Now|Later|Today|Yesterday)\b)"
    r"[A-Z]\w+(?: [A-Z]\w+)?|you|s?he) and I(?= )"
)
_WORDINGS = [*_PERSONS.values(), *_CHINESE_PERSONS.values()]


def in_third_person(text: str, name: str) -> str:
    """Put a name in the place of "I", except in quoted speech, whose "I" may be someone else."""

    def reword(match: re.Match[str]) -> str:
        return _WORDINGS[match.lastindex - 1].format(name) if match.lastindex else match[0]

    def agree(match: re.Match[str]) -> str:
        return f"{match[0]}s" if match[1] else match[0]

    def plural(match: re.Match[str]) -> str:
        """With "me", which leaves the verb as it is."""
        other = re.sub(r"^(?:The|His|Her|He|She)\b", lambda word: word[0].lower(), match[1] or "")
        return f"me and {other}" if other else match[0]

    text = re.sub(f"{_WITH_ANOTHER}|{_QUOTED}", plural, text)
    return _PERSON.sub(reword, re.sub(f"{_PRESENT}|{_QUOTED}", agree, text))
