"""Commands from other packages, such as `icrp_bridge`, which lmvlm never imports by name."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import typer

if TYPE_CHECKING:
    from lmvlm.report.comparison import Comparison


class Plugin(Protocol):
    """A module. The name of its entry point is its command, and the `kind` of its runs."""

    app: typer.Typer

    def show(self, folder: Path, result_id: str | None) -> None: ...

    def page(self, folder: Path) -> Iterator[str]: ...

    def compare(self, folders: Sequence[Path]) -> "Comparison": ...


@cache
def plugins() -> dict[str, Plugin]:
    return {entry.name: entry.load() for entry in entry_points(group="lmvlm.commands")}
