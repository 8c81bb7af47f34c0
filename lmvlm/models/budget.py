"""What calls cost, and the gate that stops a run at its caps."""

import asyncio
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from lmvlm.config import Options
from lmvlm.errors import InputError, RunStopped
from lmvlm.models.chat import Reply
from lmvlm.records.summary import Usage

_PRICE = re.compile(r"(?:(.+)=)?(\d*\.?\d+),(\d*\.?\d+)")


class Price(NamedTuple):
    """For a million tokens."""

    prompt: float
    completion: float

    def of(self, prompt_tokens: float, completion_tokens: float) -> float:
        return (self.prompt * prompt_tokens + self.completion * completion_tokens) / 1e6


class Spent(NamedTuple):
    model: str
    calls: float
    metered: float
    """The calls whose replies gave their tokens."""
    prompt: float
    completion: float


def usage_of(spent: Sequence[Spent], prices: Mapping[str, Price]) -> Usage:
    calls, metered = sum(each.calls for each in spent), sum(each.metered for each in spent)
    counted = metered or not calls
    priced = calls == metered and all(each.model in prices for each in spent)
    return Usage(
        calls=round(calls),
        prompt_tokens=round(sum(each.prompt for each in spent)) if counted else None,
        completion_tokens=round(sum(each.completion for each in spent)) if counted else None,
        calls_without_usage=round(calls - metered),
        cost=sum(prices[s.model].of(s.prompt, s.completion) for s in spent) if priced else None,
    )


def read_prices(
    given: Sequence[str], names: Collection[str], free: Collection[str]
) -> dict[str, Price]:
    """By the models' full names. One with no price is left out, and never taken as free."""
    short = {name: name.partition(" at ")[0] for name in names if name not in free}
    stated: dict[str | None, Price] = {}
    for text in given:
        if not (match := _PRICE.fullmatch(text.replace(" ", ""))):
            raise InputError(f"--price {text}: write IN,OUT or MODEL=IN,OUT, as in 0.15,0.60")
        if match[1] and match[1] not in short.values():
            raise InputError(f"--price {text}: no role has a paid model named {match[1]}")
        stated[match[1]] = Price(float(match[2]), float(match[3]))
    paid = {name: stated.get(model) or stated.get(None) for name, model in short.items()}
    return dict.fromkeys(free, Price(0, 0)) | {name: each for name, each in paid.items() if each}


class Budget:
    """Once stopped, it lets no new call out, while those in flight land and are journalled."""

    def __init__(self, caps: Options, prices: Mapping[str, Price], concurrency: int) -> None:
        self._caps, self._prices = caps, prices
        self._tokens, self._cost, self._unmetered = 0, 0.0, ""
        self.sent = 0
        self.stopped: str | None = None
        self.room = asyncio.Semaphore(concurrency)

    def admit(self) -> None:
        caps = self._caps
        for flag, cap, spent in (
            ("--max-calls", caps.max_calls, self.sent),
            ("--max-total-tokens", caps.max_total_tokens, self._tokens),
            ("--max-cost", caps.max_cost, self._cost),
        ):
            if cap is not None and spent >= cap:
                self.stop(f"{flag} {cap} was reached")
        if self._unmetered and (caps.max_total_tokens or caps.max_cost):
            self.stop(f"{self._unmetered} reports no tokens, so only --max-calls can cap it")
        if self.stopped:
            raise RunStopped(self.stopped)
        self.sent += 1

    def charge(self, model: str, reply: Reply) -> None:
        if reply.prompt_tokens is None or reply.completion_tokens is None:
            self._unmetered = model
            return
        self._tokens += reply.prompt_tokens + reply.completion_tokens
        if price := self._prices.get(model):
            self._cost += price.of(reply.prompt_tokens, reply.completion_tokens)

    def stop(self, cause: str) -> None:
        self.stopped = self.stopped or cause
