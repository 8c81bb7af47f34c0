"""What a server's complaint means for the call, and for the run."""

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
    r"insufficient_quota|balance_exhausted|(spend|usage)_limit_exceeded|balance is too low"
)
_DAILY = re.compile(r"per.?day|daily", re.IGNORECASE)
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


class Unexplained(Transient):
    attempts = 1


class RejectedField(Exception):
    def __init__(self, field: str) -> None:
        self.field = field


@dataclass(frozen=True)
class Complaint:
    status: int
    words: str
    wait: float | None

    @classmethod
    def read(cls, status: int, body: str, headers: Mapping[str, str], key: str | None) -> Self:
        """Servers agree on no error format, so keep the status and whatever words explain it."""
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
            words = "; ".join(str(part) for part in telling if part) or str(document)
            if status == 200:
                status = int(fields["code"])
        if key and len(key) >= 6:  # Servers echo a wrong key. A shorter one is a placeholder.
            words = words.replace(key, "[key]")
        words = words.encode(errors="replace").decode()  # Half an emoji could not be stored.
        return cls(status, " ".join(words.split()), _retry_after(headers))


def classify(complaint: Complaint, optional_fields: Collection[str]) -> Exception:
    status, body, wait = complaint.status, complaint.words, complaint.wait
    said = f"HTTP {status}{', but no completion' if status == 200 else ''}: {body[:300]}"
    for_today = status == 429 and wait is None and _DAILY.search(body)
    if status == 402 or for_today or _NO_QUOTA.search(body):
        return RunStopped(f"the quota or credit is used up ({said})")
    if wait is not None and wait > LONGEST_WAIT:
        return RunStopped(f"the server asks for a pause of {wait:.0f} s ({said})")
    if status == 429:
        return Throttled(f"rate limited ({said})", wait)
    if _OVERFLOW.search(body):
        return CallFailed(f"the examination does not fit the model's context ({said})")
    if _FILTERED.search(body) and status != 200:
        return CallFailed(f"a content filter refused the call ({said})")
    for field in optional_fields:
        # Servers with no log probabilities refuse them under any status.
        blames = status in (400, 422) or (field == "logprobs" and status != 200)
        if blames and re.search(rf"(?<![a-z]){field}\b", body, re.IGNORECASE):
            return RejectedField(field)
    if status in (200, 408, 409) or status >= 500:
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


def _retry_after(headers: Mapping[str, str]) -> float | None:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return None
