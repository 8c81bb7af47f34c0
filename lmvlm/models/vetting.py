"""Keep reasoning, refusals and cut-off text from ever being read as an answer."""

import math
import re
from collections.abc import Iterable

from lmvlm.errors import CallFailed
from lmvlm.models.chat import Reply

_TAG = r"(?:think(?:ing)?|thought|reasoning)[>\]]"
# Some chat templates open the block themselves, so only its end appears in the reply.
_THOUGHTS = re.compile(rf".*[<\[]/{_TAG}", re.DOTALL | re.IGNORECASE)
_UNCLOSED_THOUGHTS = re.compile(rf"[<\[]{_TAG}", re.IGNORECASE)
_CUT_OFF = "the reply was cut off; raise --max-tokens"


def without_thoughts(text: str) -> str:
    """For text that another program's model wrote. A block never closed runs to the end."""
    thoughts = _THOUGHTS.match(text)
    return _UNCLOSED_THOUGHTS.split(text[thoughts.end() if thoughts else 0 :])[0].strip()


def vet(reply: Reply) -> Reply:
    """The part of a reply that may be used, or `CallFailed` if there is none."""
    if reply.finish == "refused":
        raise CallFailed(f"the model or its filter refused: {reply.text or 'no reason given'}")
    if reply.finish == "broken":
        raise CallFailed(f"the server gave no whole reply: {reply.text}")
    if reply.finish == "length":
        raise CallFailed(_CUT_OFF)
    text, rivals, tokens = reply.text, reply.first_token_logprobs, reply.token_logprobs
    if thoughts := _THOUGHTS.match(text):
        text, rivals, tokens = text[thoughts.end() :], None, None
    if _UNCLOSED_THOUGHTS.search(text):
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
