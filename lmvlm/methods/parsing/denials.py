"""A plain denial is examined as the statement that it denies.

A small model hardly reads a "not": it calls a sentence false if its nouns do not go together.
"""

import re

_VERBS = "is|are|was|were|does|do|did|has|have|had|can|could|will|would"
_DENIAL = re.compile(rf"\b(?:({_VERBS})(?: not| never|n['’]t)|(can)(?:not|['’]t))\b")
_IN_DOUBT = re.compile(
    r"""\b(?:no|not|never|nor|neither|none|nobody|nothing|without
    |all|any\w*|some\w*|many|most|few|several|every\w*|each|both|often|usually|certain
    |only|just|even|yet|until|unless|but|and|or|if|because|since|as|so|while|when|where|why
    |although|though|despite|rather|instead|that|which|who|whose|whom|what|how)\b
    |n['’]t\b|[,;:"“(–—]|[.!?]\s+\S""",
    re.IGNORECASE | re.VERBOSE,
)
"""With any of these, the sentence without its "not" may be true together with the sentence."""


def denied(claim: str) -> str | None:
    """The statement that is false exactly if the claim is true, where that is beyond doubt."""
    statement, found = _DENIAL.subn(lambda verb: verb[1] or verb[2], claim, count=1)
    return statement if found and not _IN_DOUBT.search(statement) else None
