"""What every kind of model has in common, so that one journal and one budget serve them all."""

from typing import ClassVar, Protocol, TypeVar

from lmvlm.records.base import Data


class Billed(Data):
    """A reply, with what it cost."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    lost_tokens: tuple[int, int] = (0, 0)
    """The prompt and completion tokens of earlier tries that the server broke off, and billed."""


class Call(Data):
    """A request to a model."""

    reply_type: ClassVar[type[Billed]]

    @property
    def identity(self) -> list[object]:
        """All that decides the reply, as JSON values."""
        return [self.model_dump()]


Asked = TypeVar("Asked", bound=Call, contravariant=True)
Given = TypeVar("Given", bound=Billed, covariant=True)


class Model(Protocol[Asked, Given]):
    @property
    def name(self) -> str: ...

    async def complete(self, request: Asked) -> Given: ...
