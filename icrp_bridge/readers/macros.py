"""The macros of Character Cards, such as {{char}}, which a chat program would fill in."""

import random
import re

_CHARACTER = re.compile(r"\{\{char\}\}|<bot>|<char>", re.IGNORECASE)
_USER = re.compile(r"\{\{user\}\}|<user>", re.IGNORECASE)
_MACRO = re.compile(
    r"""\{\{ (//|(?:comment|hidden_key|random|pick|roll|reverse)(?=:)) :{0,2}
    ( (?: \{\{[^{}]*\}\} | (?!\}\}|\{\{). )*+ ) \}\}""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_SEPARATOR = re.compile(r"(?<!\\),|::")


def with_names(text: str, name: str) -> str:
    return _USER.sub("the listener", _CHARACTER.sub(lambda _: name, text))


def filled(text: str, name: str) -> str:
    """With the macros of V3 filled in. One text always draws alike, so that a run can resume."""
    chance = random.Random(text.encode(errors="replace"))

    def value(macro: re.Match[str]) -> str:
        given = _MACRO.sub(value, macro[2])
        match macro[1].lower():
            case "random" | "pick":
                return chance.choice(_SEPARATOR.split(given)).replace("\\,", ",").strip()
            case "roll":
                sides = re.fullmatch(r"\s*(?:1?[dD])?([1-9]\d{0,8})\s*", given)
                return str(chance.randint(1, int(sides[1]))) if sides else macro[0]
            case "reverse":
                return given[::-1]
        return ""

    return _MACRO.sub(value, with_names(text, name)).strip()
