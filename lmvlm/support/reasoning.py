"""The one rule for a model's reasoning, which is no part of its answer."""

import re

# A bracket that a link's target follows is no tag.
_NAME = r"(?:think(?:ing)?|thoughts?|reasoning)(?:>|\](?![(:]))"
_OPEN = rf"[<\[]{_NAME}"
_CLOSE = rf"""(?<![`"'“])[<\[]/{_NAME}|(?<=["'])[<\[]/{_NAME}(?!["'])"""
_SENTENCE_GOES_ON = r"[.,;:!?)]|\ (?-i:[a-z])"
_TO_CLOSE = rf"(?:(?!{_OPEN}).)*?(?:{_CLOSE})"

REASONING = rf"""
    \A(?:\s*{_OPEN}.*?(?:{_CLOSE}))++ (?:\s*{_OPEN}.*)?
  | \A\s*{_OPEN}(?!{_SENTENCE_GOES_ON}).*
  | ^[ \t]*<{_NAME}{_TO_CLOSE}
  # Some chat templates open the block themselves.
  | \A(?:(?:(?!{_OPEN}).)*?
      (?:(?<!\ )(?:{_CLOSE}) | (?<=\ )(?:{_CLOSE})(?!{_SENTENCE_GOES_ON}|\Z)))++
"""
"""A block that opens the text or a line. A tag that a sentence merely mentions opens none."""
FLAGS = re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE

_REASONING_OR_CODE = re.compile(rf"({REASONING}) | ^[ \t]*```.*?(?:^[ \t]*```|\Z)", FLAGS)


def thoughts_in(text: str) -> list[str]:
    """The blocks of reasoning, with their tags."""
    return [found.strip() for found in _REASONING_OR_CODE.findall(text) if found]


def without_thoughts(text: str) -> str:
    """The answer alone. A block that opens the text and is never closed runs to the end."""
    return _REASONING_OR_CODE.sub(lambda found: "" if found[1] else found[0], text).strip()
