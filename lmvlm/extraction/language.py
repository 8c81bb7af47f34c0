"""Whether the rules that are written for English apply to a text."""

import re

_ENGLISH = re.compile(
    r"\b(?:the|and|of|is|are|was|were|has|have|had|with|from|that|this|it|its|he|she|they|his"
    r"|their|you|not|never|did|does|been|which|who|at|by|for|my|\w{3,}ed)\b",
    re.IGNORECASE,
)
# Neighbouring languages share some of those words, as Dutch does "is".
_OTHER = re.compile(
    r"\b(?:het|een|niet|geen|nooit|ist|nicht|und|kein\w*|ikke|inte|og|och|que|nunca|nie|pas)\b"
)


def is_english(text: str) -> bool:
    """False when in doubt, as the rules for other languages are the stricter ones."""
    return bool(_ENGLISH.search(text)) and not _OTHER.search(text)
