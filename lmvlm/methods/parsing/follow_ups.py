"""Read the examiner's reply to "do you have more questions?"."""

import re

from lmvlm.methods.parsing.wording import plain

_MORE = r"(?:any |some |a few |one |several )?(?:more|further|other|additional|another|follow.?up)"
_DONE = re.compile(
    rf"\b(?:no|not (?:have|need)) (?:{_MORE} |any )*questions\b|\bi have enough\b"
    r"|\bnot have any more\W*$|\bnothing (?:more|further|else)\b|没有.{0,6}问题|不需要|无需"
)
_ASKING = re.compile(
    rf"\bi (?:do |still |also )?(?:have|need|would like to ask) (?:{_MORE} |a few |some |a )+quest"
    r"|还有.{0,6}问题"
)
_NO = re.compile(
    r"\W*(?:answer\W+)?(?:(?:no(?! doubt| one)|nope|none(?! of)|not at this time)\b"
    r"|否|不[是用了]?(?!\w)|没有)"
)
_YES = re.compile(r"\W*(?:answer\W+)?(?:(?:yes|yeah|yep)\b|是(?!否)|有的?(?!\w))")
_MENU = re.compile(r"\byes ?(?:or|/) ?no\b|\bdo you have[^?]{0,200}\?")


def read_wants_more(reply: str) -> bool | None:
    """Whether the examiner has more questions; None if the reply does not say."""
    text = _MENU.sub("", plain(reply))
    if _NO.match(text) or _DONE.search(text):
        return False
    if _YES.match(text) or _ASKING.search(text):
        return True
    return None
