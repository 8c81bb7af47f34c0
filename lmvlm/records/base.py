"""The base of all stored data, and of the tasks that a run is made of."""

from collections.abc import Hashable
from typing import Protocol

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    model_config = ConfigDict(frozen=True)


class Task(Protocol):
    """A unit of a run's work."""

    @property
    def key(self) -> Hashable:
        """JSON values that say which task this is. Tasks with one key are done once."""


class Outcome(Data):
    """What came of a task."""

    @property
    def settled(self) -> bool:
        """If not, a resumed run tries again."""
        return True
