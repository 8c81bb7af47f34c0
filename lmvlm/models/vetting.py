"""Keep reasoning, refusals and cut-off text from ever being read as an answer."""

import math
from collections.abc import Iterable

from lmvlm.errors import CallFailed, Refused
from lmvlm.models.chat import Reply
from lmvlm.support.reasoning import thoughts_in, without_thoughts

_CUT_OFF = "the reply was cut off; raise --max-tokens"


def vet(reply: Reply) -> Reply:
    """The part of a reply that may be used, or `CallFailed` if there is none."""
    if reply.finish == "refused":
        raise Refused(f"the model or its filter refused: {reply.text or 'no reason given'}")
    if reply.finish == "broken":
        raise CallFailed(f"the server gave no whole reply: {reply.text}")
    if reply.finish == "length":
        raise CallFailed(_CUT_OFF)
    text, rivals, tokens = reply.text, reply.first_token_logprobs, reply.token_logprobs
    if thoughts := thoughts_in(text):
        text, rivals, tokens = without_thoughts(text), None, None
        if not (text or thoughts[-1].endswith((">", "]"))):
            raise CallFailed(f"{_CUT_OFF} (it ended while still reasoning)")
    if not text.strip():
        raise CallFailed("the reply was empty")
    usable = {
        "text": text.strip(),
        "first_token_logprobs": dict(_finite((rivals or {}).items())) or None,
        "token_logprobs": _finite(tokens or []) or None,
    }
    return reply.model_copy(update=usable)


def _finite(tokens: Iterable[tuple[str, float]]) -> list[tuple[str, float]]:
    return [(token, logprob) for token, logprob in tokens if math.isfinite(logprob)]
