"""Read the verdict in an examiner's conclusion.

Only known forms count, and an acceptance must also be free of reservations. Anything else
reads as no verdict, which costs one more call; a wrong reading would cost trust.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from lmvlm.examination import chinese, english
from lmvlm.examination.wording import Rank, own_words, plain
from lmvlm.records import Verdict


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
    """Some models answer in JSON unasked, with prose or a code fence around it."""
    before, brace, rest = reply.partition("{")
    if not brace or any(english.mentions(plain(before))):
        return None
    with suppress(ValueError, RecursionError):
        fields, _ = json.JSONDecoder(strict=False).raw_decode(brace + rest)
        for name, value in fields.items():
            if re.fullmatch(f"{english.LABEL}|{chinese.LABEL}|(?:is )?correct", plain(name)):
                return f"verdict: {value}"
    return None
