"""Read the verdict in an examiner's conclusion.

Only known forms count, and an acceptance must also be free of reservations. Anything else
reads as no verdict, which costs one more call; a wrong reading would cost trust.
"""

import re
from collections.abc import Iterable

from lmvlm.examination.parsing import chinese, english
from lmvlm.examination.parsing.wording import Rank, own_words, plain
from lmvlm.models.asking import json_fields
from lmvlm.records.findings import Verdict


def read_verdict(reply: str, claim: str = "", testimony: Iterable[str] = ()) -> Verdict | None:
    """The examiner's own verdict, or None if it gave none, hedged, or gave both."""
    text = own_words(_json_verdict(reply) or reply, claim, testimony)
    mentions = [*english.mentions(text), *chinese.mentions(text)]
    top = max((mention.rank for mention in mentions), default=None)
    readings = {mention.accepts for mention in mentions if mention.rank == top}
    if readings == {False}:
        return "incorrect"
    objects = english.objects(text) or chinese.objects(text)
    return "correct" if readings == {True} and (top == Rank.FINAL or not objects) else None


def _json_verdict(reply: str) -> str | None:
    fields = json_fields(reply)
    if not fields or any(english.mentions(plain(reply.partition("{")[0]))):
        return None
    for name, value in fields.items():
        if re.fullmatch(f"{english.LABEL}|{chinese.LABEL}|(?:is )?correct", plain(name)):
            return f"verdict: {value}"
    return None
