"""The parts of a chat completion that we read."""

import json
from itertools import accumulate
from typing import Annotated, Any, Self

from pydantic import AliasPath, BaseModel, Field, NonNegativeInt, ValidationError, WrapValidator

from lmvlm.models.chat import Reply, Request
from lmvlm.models.structured import first_word_at, unwrap

_WHOLE = ("stop", "eos", "eos_token", "end_turn", "stop_sequence")
_CUT_OFF = ("length", "model_length", "max_tokens")
_REFUSED = ("content_filter", "refusal", "safety", "recitation", "sensitive")
_PASSING = ("error", "abort", "aborted", "insufficient_system_resource")


def is_whole(finish_reason: object) -> bool:
    """Whether a `finish_reason` is known to mean that the model came to its end."""
    return str(finish_reason).lower() in _WHOLE


def _or_none(value: object, validate: Any) -> object:
    """Read an oddly shaped part as absent: it is no reason to throw a paid reply away."""
    try:
        return validate(value)
    except ValidationError:
        return None


def _at(key: str, *path: str | int) -> Any:
    return Field(None, validation_alias=AliasPath(key, *path))


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _Token(BaseModel):
    token: str
    logprob: float | None = None
    top_logprobs: list["_Token"] | None = None


_Tokens = Annotated[list[_Token] | None, WrapValidator(_or_none)]
_Count = Annotated[NonNegativeInt | None, WrapValidator(_or_none)]


class Completion(BaseModel):
    message: Annotated[_Message | None, WrapValidator(_or_none)] = _at("choices", 0, "message")
    finish_reason: str | None = _at("choices", 0, "finish_reason")
    tokens: _Tokens = _at("choices", 0, "logprobs", "content")
    prompt_tokens: _Count = _at("usage", "prompt_tokens")
    completion_tokens: _Count = _at("usage", "completion_tokens")
    total_tokens: _Count = _at("usage", "total_tokens")

    @classmethod
    def read(cls, body: bytes) -> Self:
        """Parse a response's body. Raises `ValueError` if it is no JSON object."""
        # A token may end in the middle of a character, in its bytes or in a JSON escape.
        mended = json.dumps(json.loads(body.decode(errors="replace")), ensure_ascii=False)
        return cls.model_validate_json(mended.encode(errors="replace"))

    @property
    def is_interrupted(self) -> bool:
        """Whether the server failed while it wrote the reply, which it may bill all the same."""
        is_missing = not self.message and is_whole(self.finish_reason or "stop")
        return is_missing or self.finish_reason in _PASSING

    def to_reply(self, request: Request) -> Reply:
        """What was said, with the tokens that it cost."""
        written = self.completion_tokens
        if self.prompt_tokens is not None and self.total_tokens is not None:
            # Gemini and xAI count reasoning in the total alone.
            written = max(written or 0, self.total_tokens - self.prompt_tokens)
        paid = {"prompt_tokens": self.prompt_tokens, "completion_tokens": written}
        return self._said(request).model_copy(update=paid)

    def _said(self, request: Request) -> Reply:
        message, reason = self.message or _Message(), (self.finish_reason or "stop").lower()
        said = f"finish_reason was {self.finish_reason!r:.100}"
        if message.refusal or reason.startswith(_REFUSED):
            return Reply(text=message.refusal or said, finish="refused")
        if reason not in (*_WHOLE, *_CUT_OFF):
            return Reply(text=said, finish="broken")
        # After reasoning, the tokens may be a thought's and not the answer's.
        tokens = [] if message.reasoning or message.reasoning_content else self.tokens or []
        reply = Reply(
            text=message.text,
            finish="stop" if reason in _WHOLE else "length",
            first_token_logprobs=_first_word_rivals(tokens),
            token_logprobs=(_scored(tokens) or None) if request.every_token else None,
        )
        return unwrap(reply, request)


def _first_word_rivals(tokens: list[_Token]) -> dict[str, float] | None:
    """The likeliest tokens where the first word begins, with their log probabilities."""
    # By the tokens, and not the text: llama.cpp strips a code fence from the text alone.
    place = first_word_at("".join(each.token for each in tokens))
    ends = accumulate(len(each.token) for each in tokens)
    there = next((token for token, end in zip(tokens, ends, strict=True) if end > place), None)
    # Reversed, so that the likeliest wins where parts of characters all print alike.
    return dict(_scored((there and there.top_logprobs) or [])[::-1]) or None


def _scored(tokens: list[_Token]) -> list[tuple[str, float]]:
    return [(each.token, each.logprob) for each in tokens if each.logprob is not None]
