"""How slow steps say how far they are, without knowing who watches."""

from typing import Protocol


class Progress(Protocol):
    def __call__(self, task: str, done: int, total: int) -> None: ...


def unwatched(task: str, done: int, total: int) -> None:
    """Report to nobody."""
