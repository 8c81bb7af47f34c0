"""Keep reasoning, refusals and cut-off text from ever being read as an answer."""

import re

from lmvlm.errors import CallFailed
from lmvlm.models.chat import Reply, Request

# Some chat templates open the block themselves, so only its end appears in the reply.
_THOUGHTS = re.compile(r".*</think(?:ing)?>", re.DOTALL | re.IGNORECASE)
_UNCLOSED_THOUGHTS = re.compile(r"<think(?:ing)?>", re.IGNORECASE)
_WHOLE_SENTENCES = re.compile(r".*(?:(?<!\d)[.!?](?=\s|$)|[。！？\n])", re.DOTALL)
_CUT_OFF = "the reply was cut off; raise --max-tokens"


def vet(reply: Reply, request: Request) -> Reply:
    """The part of a reply that may be used, or `CallFailed` if there is none."""
    if reply.finish == "refused":
        raise CallFailed(f"the model or its filter refused: {reply.text or 'no reason given'}")
    text = reply.text
    logprobs = reply.first_token_logprobs
    if thoughts := _THOUGHTS.match(text):
        text, logprobs = text[thoughts.end() :], None
    if _UNCLOSED_THOUGHTS.search(text):
        raise CallFailed(f"{_CUT_OFF} (it ended while still reasoning)")
    text = text.strip()
    if reply.finish == "length":
        if not (request.partial_ok and text):
            raise CallFailed(_CUT_OFF)
        whole = _WHOLE_SENTENCES.match(text)
        text = whole[0].strip() if whole else f"{text} […]"
    if not text:
        raise CallFailed("the reply was empty")
    return reply.model_copy(update={"text": text, "first_token_logprobs": logprobs})
