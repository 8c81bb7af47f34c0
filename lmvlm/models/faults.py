"""What a server's complaint means for the call, and for the run."""

import re
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from lmvlm.errors import CallFailed, RunStopped

LONGEST_WAIT = 300
"""A server that asks for a longer pause, in seconds, is out of quota for our purposes."""

_NO_QUOTA = re.compile(r"insufficient_quota|balance_exhausted|(spend|usage)_limit_exceeded")
_OVERFLOW = re.compile(
    r"context[_ ](length|size|limit|window)|prompt is too long|input token count", re.IGNORECASE
)
_FILTERED = re.compile(r"content[_ ](filter|policy|management)|moderation|flagged", re.IGNORECASE)
_WRONG_KEY = re.compile(r"api[_ ]key", re.IGNORECASE)
_WRONG_MODEL = re.compile(
    r"model_not_found|(invalid|unknown|not a valid) model"
    r"|model\b.{0,80}(not found|does not exist)",
    re.IGNORECASE,
)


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


class RejectedField(Exception):
    def __init__(self, field: str) -> None:
        self.field = field


def classify(
    status: int, body: str, headers: Mapping[str, str], optional_fields: Collection[str]
) -> Exception:
    """Servers agree on no error format, so this reads the status and the body's words."""
    said = f"HTTP {status}: {' '.join(body.split())[:300]}"
    wait = _retry_after(headers)
    if status == 402 or _NO_QUOTA.search(body):
        return RunStopped(f"the quota or credit is used up ({said})")
    if wait is not None and wait > LONGEST_WAIT:
        return RunStopped(f"the server asks for a pause of {wait:.0f} s ({said})")
    if status == 429:
        return Throttled(f"rate limited ({said})", wait)
    if _OVERFLOW.search(body):
        return CallFailed(f"the examination does not fit the model's context ({said})")
    if status in (408, 409) or status >= 500:
        return Transient(said, wait)
    if _FILTERED.search(body):
        return CallFailed(f"a content filter refused the call ({said})")
    if status in (400, 422):
        for field in optional_fields:
            if re.search(rf"(?<![a-z]){field}\b", body, re.IGNORECASE):
                return RejectedField(field)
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
    return CallFailed(said)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return None
