"""What a server's error means for the call, and for the run."""

import json
import re
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Self

from lmvlm.errors import CallFailed, RunStopped

LONGEST_WAIT = 300
"""A server that asks for a longer pause, in seconds, is out of quota for our purposes."""

_NO_QUOTA = re.compile(
    r"insufficient[_ ](quota|balance|credit)|balance_exhausted|balance is too low", re.IGNORECASE
)
_SPENDING_LIMIT = re.compile(
    r"spend(ing)?[_ ](limit|cap)|usage_limit_exceeded|api usage limit|billing_hard_limit",
    re.IGNORECASE,
)
_DAILY = re.compile(r"per.?day|daily", re.IGNORECASE)
_OVERFLOW = re.compile(
    r"context[_ ](length|size|limit|window)|prompt is too long|input token count", re.IGNORECASE
)
_FILTERED = re.compile(
    r"content[_ ](filter|policy|management)|moderation|flagged|invalid_prompt|\bsafety\b",
    re.IGNORECASE,
)
_WRONG_KEY = re.compile(r"api[_ ]key", re.IGNORECASE)
_WRONG_MODEL = re.compile(
    r"model_not_found|(invalid|unknown|not a valid) model"
    r"|model\b.{0,80}(not found|does not exist)",
    re.IGNORECASE,
)
# Google names the limit and the pause in the error's details, and sends no Retry-After.
_QUOTA_ID = re.compile(r'"quotaId":\s*"([\w-]+)"')
_RETRY_DELAY = re.compile(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"')


class Transient(Exception):
    """The same call may work if it is sent again."""

    attempts = 6

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class Throttled(Transient):
    attempts = 12


class TimedOut(Transient):
    # The server may have billed the lost reply, and each try is slow.
    attempts = 2


class Unreachable(Transient):
    attempts = 3


class ServerError(Transient):
    """A 5xx. If it keeps coming, something in the request may be the cause."""


class Unexplained(Transient):
    """A 4xx that names no cause that we know."""

    attempts = 1


class RejectedField(Exception):
    """The server's error names a parameter of the request."""

    def __init__(self, field: str, said: str) -> None:
        super().__init__(said)
        self.field = field


@dataclass(frozen=True)
class ErrorResponse:
    """An HTTP response that holds no completion."""

    status: int
    words: str
    wait: float | None
    """The pause that the server asks for, in seconds."""

    @classmethod
    def read(
        cls, status: int, body: str, headers: Mapping[str, str], secrets: Collection[str]
    ) -> Self:
        """Keep the status and whatever words explain it, as servers agree on no error format."""
        words = body
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            document = json.loads(body)
            document = document[0] if isinstance(document, list) else document
            error = document.get("error") or document
            fields = error if isinstance(error, dict) else {"message": error}
            # Not the whole body, which may echo the request and so name every parameter.
            telling = [
                fields.get(name) for name in ("message", "type", "code", "param", "metadata")
            ]
            telling += _QUOTA_ID.findall(body)
            words = "; ".join(str(part) for part in telling if part) or str(document)
            if status == 200:
                status = int(str(fields["code"]))
        for secret in " ".join(secrets).split():
            # Servers echo a wrong key. A shorter one is a placeholder.
            if len(secret) >= 6 and secret != "Bearer":
                words = words.replace(secret, "[key]")
        words = words.encode(errors="replace").decode()  # Half an emoji could not be stored.
        delay = _RETRY_DELAY.search(body)
        return cls(
            status, " ".join(words.split()), float(delay[1]) if delay else retry_after(headers)
        )


def classify(error: ErrorResponse, fields: Collection[str]) -> Exception:
    """The exception that says what to do about an error. It may blame one of `fields`."""
    status, body, wait = error.status, error.words, error.wait
    said = f"HTTP {status}{', but no completion' if status == 200 else ''}: {body[:300]}"
    if _SPENDING_LIMIT.search(body):
        return RunStopped(f"the quota is used up: the account is at its spending limit ({said})")
    if status == 402 or _NO_QUOTA.search(body):
        return RunStopped(f"the quota or credit is used up ({said})")
    if status == 429 and _DAILY.search(body):
        return RunStopped(f"the daily limit is reached, so today's quota is used up ({said})")
    if wait is not None and wait > LONGEST_WAIT:
        return RunStopped(f"the server asks for a pause of {wait:.0f} s ({said})")
    if status == 429:
        return Throttled(f"rate limited ({said})", wait)
    if _OVERFLOW.search(body):
        return CallFailed(f"the examination does not fit the model's context ({said})")
    if _FILTERED.search(body) and status != 200:
        return CallFailed(f"a content filter refused the call ({said})")
    for field in fields:
        # Servers with no log probabilities refuse them under any status.
        blames = status in (400, 422) or (field == "logprobs" and status != 200)
        if blames and re.search(rf"(?<![a-z]){re.escape(field)}\b", body, re.IGNORECASE):
            return RejectedField(field, said)
    if status >= 500:
        return ServerError(said, wait)
    if status in (200, 408, 409):
        return Transient(said, wait)
    if status in (401, 403) or _WRONG_KEY.search(body):
        return RunStopped(
            "the key is missing or wrong; name the variable that holds it with --api-key-env, "
            f"or --ROLE-api-key-env for a role with its own server ({said})"
        )
    if status in (404, 405) or _WRONG_MODEL.search(body):
        return RunStopped(
            f"no such model or address; check --model, and --base-url, which usually ends in /v1 "
            f"({said})"
        )
    return Unexplained(said)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The pause that a response's headers ask for, in seconds."""
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return None
