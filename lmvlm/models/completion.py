"""The parts of a chat completion that we read. The SDK itself validates none of it."""

import json
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from lmvlm.models.chat import Reply


def _or_none(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """An oddly shaped extra is no reason to throw a paid reply away."""
    try:
        return validate(value)
    except ValidationError:
        return None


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


class _Logprobs(BaseModel):
    content: list[_Token] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None
    logprobs: Annotated[_Logprobs | None, WrapValidator(_or_none)] = None

    @property
    def tokens(self) -> list[_Token]:
        # After reasoning, they may be a thought's and not the answer's.
        reasoned = self.message.reasoning or self.message.reasoning_content
        return [] if reasoned or not self.logprobs else self.logprobs.content or []

    @property
    def first_token_logprobs(self) -> dict[str, float] | None:
        # Reversed, so that the likeliest wins where parts of characters all print alike.
        rivals = [each for first in self.tokens[:1] for each in first.top_logprobs or []]
        return dict(_scored(rivals[::-1])) or None


def _scored(tokens: list[_Token]) -> list[tuple[str, float]]:
    return [(each.token, each.logprob) for each in tokens if each.logprob is not None]


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: Annotated[_Usage | None, WrapValidator(_or_none)] = None

    @classmethod
    def read(cls, body: bytes) -> Self:
        try:
            return cls.model_validate_json(body)
        except ValidationError:  # A token may end in the middle of a character.
            mended = json.dumps(json.loads(body.decode(errors="replace")), ensure_ascii=False)
            return cls.model_validate_json(mended.encode(errors="replace"))

    def to_reply(self, every_token: bool) -> Reply:
        choice, usage = self.choices[0], self.usage or _Usage()
        refused = choice.message.refusal or choice.finish_reason == "content_filter"
        cut_off = choice.finish_reason in ("length", "model_length", "max_tokens")
        return Reply(
            text=choice.message.refusal or choice.message.text,
            finish="refused" if refused else "length" if cut_off else "stop",
            first_token_logprobs=choice.first_token_logprobs,
            token_logprobs=(_scored(choice.tokens) or None) if every_token else None,
            prompt_tokens=usage.prompt_tokens,
            completion_tokens=usage.completion_tokens,
        )
