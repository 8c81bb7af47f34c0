"""The base of all stored data, and of the tasks that a run is made of."""

from collections.abc import Hashable
from typing import Any, Protocol, Self

from pydantic import BaseModel, ConfigDict

from lmvlm.errors import CallFailed, Refused

FIRST_PROTOCOL = "1"
"""The version of whatever was stored without one."""


class Data(BaseModel):
    """The base of all that is stored or passed around: validated, and never changed."""

    model_config = ConfigDict(frozen=True)


class Task(Protocol):
    """A unit of a run's work."""

    @property
    def key(self) -> Hashable:
        """JSON values that say which task this is. Tasks with one key are done once."""


class Outcome(Data):
    """What came of a task."""

    protocol_version: str | None = None
    """Of the prompts and rules that gave it."""

    @property
    def settled(self) -> bool:
        """Whether it is final. If not, a resumed run tries again."""
        return True


class Fallible(Outcome):
    """An outcome that a failed call may have prevented."""

    error: str | None = None
    refused: bool = False
    """A content filter refuses it, so it is not tried again."""

    @classmethod
    def of_failure(cls, failure: CallFailed) -> Self:
        return cls(error=str(failure), refused=isinstance(failure, Refused))

    @property
    def settled(self) -> bool:
        return self.error is None or self.refused

    @property
    def failure(self) -> dict[str, Any]:
        """Its error, as the fields of another outcome."""
        return {"error": self.error, "refused": self.refused}
