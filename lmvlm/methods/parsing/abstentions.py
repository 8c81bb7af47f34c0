"""Tell an answer from a refusal to give one."""

import re

from lmvlm.methods.parsing.wording import plain

_ABSTENTION = re.compile(
    r"""^\W*(?:unknown|not\ (?:sure|known)|no\ idea|do\ not\ know|no\ information(?:\ available)?)
        (?:\W*$|[.,;])
    | 不知道|不确定|无法(?:回答|确定|提供)
    | \bi(?:\ am|'m)\ (?:not\ (?:\w+\ )?(?:sure|certain|aware|familiar|able)|unsure|unable)
    | \bi\ (?:\w+ly\ )?do\ not\ (?:know|have|recall|remember)
    | \bi\ (?:\w+ly\ )?have\ no\ (?:\w+\ )?(?:idea|information|knowledge)
    | \bi\ (?:can|could|will|wo)\ not
        \ (?:answer|assist|comply|confirm|determine|find|give|help|provide|recall|say|verify)
    """,
    re.VERBOSE,
)
_GUESS = re.compile(
    r"\b(?:but|however)\b.{0,200}\b(?:think|believe|guess|probably|likely|it is|it was)\b"
)


def abstains(text: str) -> bool:
    """A guess after a doubt is still an answer, and a quoted title is not the model's own words."""
    own = re.sub(r'["“][^"“”\n]+["”]', "", plain(text)) or plain(text)
    return bool((doubt := _ABSTENTION.search(own)) and not _GUESS.search(own, doubt.end()))
