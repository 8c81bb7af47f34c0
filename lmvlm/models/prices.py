"""What a model's tokens cost: as the user states it, or as its provider lists it."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from lmvlm.errors import InputError
from lmvlm.models.endpoint import Endpoint, find_url

_PRICE = re.compile(r"(?:(.+)=)?(\d+|\d*\.\d+),(\d+|\d*\.\d+)")
_SHORT_CALL = 1000
"""Tokens. Some providers charge more for each token of a very long call."""


class Price(NamedTuple):
    """What a million tokens cost."""

    prompt: float
    completion: float

    def of(self, prompt_tokens: float, completion_tokens: float) -> float:
        return (self.prompt * prompt_tokens + self.completion * completion_tokens) / 1e6


def read_price(text: str) -> tuple[str | None, Price]:
    """The model that a `--price` names, if any, and the price."""
    if not (match := _PRICE.fullmatch(text.replace(" ", ""))):
        raise InputError(f"--price {text}: write IN,OUT or MODEL=IN,OUT, as in 0.15,0.60")
    return match[1], Price(float(match[2]), float(match[3]))


def listed_price(endpoint: Endpoint | None) -> Price | None:
    """The price in US dollars, from the table that genai-prices ships. Nothing is fetched.

    The server's address must be its provider's: the same model costs otherwise elsewhere.
    """
    if not endpoint or urlsplit(url := find_url(endpoint)).scheme != "https":
        return None
    from genai_prices import Usage, calc_price

    call = Usage(input_tokens=_SHORT_CALL, output_tokens=_SHORT_CALL)
    try:
        cost = calc_price(call, endpoint.model, provider_api_url=f"{url}/")
    except LookupError:
        return None
    # No figure at all is not "free", and a fee for each call is more than a `Price` can hold.
    if not cost.total_price or cost.total_price != cost.input_price + cost.output_price:
        return None
    parts = cost.input_price, cost.output_price
    return Price(*(float(part * 1_000_000 / _SHORT_CALL) for part in parts))
