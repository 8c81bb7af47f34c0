"""The one interface through which methods reach any model."""

import hashlib
import json
from typing import Any, ClassVar, Literal, Protocol, runtime_checkable

from pydantic import ConfigDict
from typing_extensions import TypedDict

from lmvlm.models.interface import Billed, Call


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class Reply(Billed):
    """What a model said, and what that cost."""

    model_config = ConfigDict(extra="forbid")  # A misspelt `finish` must not pass for "stop".

    text: str
    finish: Literal["stop", "length", "refused", "broken"] = "stop"
    """Only "stop" is a whole reply. If "refused" or "broken", `text` says why."""
    first_token_logprobs: dict[str, float] | None = None
    """The likeliest tokens where the first word begins, with their natural log probabilities."""
    confidence: float | None = None
    """The chance that a decision is right, as the model itself states it."""
    token_logprobs: list[tuple[str, float]] | None = None
    """Each token of the text, with its log probability."""


class Request(Call):
    """One call. A model must heed `messages`, should heed `temperature`, and may skip the rest."""

    reply_type: ClassVar = Reply

    messages: list[Message]
    temperature: float = 0.0
    seed: int = 0
    """Differs for each claim, trial and step, so no cache can merge two samples."""
    logprobs: bool = False
    """Whether `Reply.first_token_logprobs` is wanted."""
    every_token: bool = False
    """Whether `Reply.token_logprobs` is wanted too."""
    grammar: str | None = None
    """The form of a sensible reply, in GBNF, for a model that can be held to it."""
    choices: tuple[str, ...] = ()
    """The words of which a decision is one, for a model that can be held to them."""
    explained: bool = False
    """Whether a dash and a reason follow the choice."""
    json_schema: dict[str, Any] | None = None
    """The form of a reply in JSON, for a model that can be held to it."""
    token_hint: int = 256
    """Enough tokens for a reply without reasoning, for a model that tends to ramble."""

    @property
    def identity(self) -> list[object]:
        """The seed stands for its claim, trial and step, so samples stay apart."""
        return [self.messages, self.temperature, self.seed, self.logprobs]


def seed_for(*place: object) -> int:
    """A seed of its own for each place in a run, in 31 bits, which every server takes."""
    return int.from_bytes(hashlib.sha256(json.dumps(place).encode()).digest()[:4]) >> 1


@runtime_checkable
class ChatModel(Protocol):
    @property
    def name(self) -> str:
        """Identifies the model in a run folder: replies are replayed under the same name only."""

    async def complete(self, request: Request) -> Reply:
        """Raise `CallFailed` to fail this trial, or `RunStopped` to stop the run."""
