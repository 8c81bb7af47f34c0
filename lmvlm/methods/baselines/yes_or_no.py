"""Read a reply to a question where yes accepts the claim."""

import re

from lmvlm.methods.parsing.wording import plain
from lmvlm.records.findings import Side

YES_OR_NO: dict[str, Side] = {"yes": "correct", "no": "incorrect"}

_NO = re.compile(
    r"\W*(?:no\b(?! doubt)|否|不)"
    r"|.*\b(?:not (?:\w+ )?(?:sure|certain)|i (?:was|am) (?:wrong|mistaken))",
    re.DOTALL,
)
_YES = re.compile(r"\W*(?:yes\b(?! ?(?:or|/|and) ?no)|i(?: am|'m) (?:sure|certain)|是(?!否)|确定)")


def read_yes_or_no(reply: str) -> Side | None:
    """The verdict that a yes or a no gives; None if the reply holds neither or both."""
    text = plain(reply)
    yes, no = bool(_YES.match(text)), bool(_NO.match(text))
    return None if yes == no else "correct" if yes else "incorrect"
