"""The gate of a command: its baseline before the run, and its exit status after it."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from lmvlm.cli.console import GATE_FAILED, tell
from lmvlm.errors import InputError

if TYPE_CHECKING:
    from lmvlm.runs.folder import AnyRun

R = TypeVar("R", bound="AnyRun")


def read_baseline(folder: Path | None, open_run: Callable[[Path], R]) -> R | None:
    run = open_run(folder) if folder else None
    if run and run.obstacle:
        raise InputError(f"--baseline {folder} is incomplete: {run.obstacle}")
    return run


def fail_on(causes: Iterable[str]) -> None:
    """Exit as a failed gate, if there is a cause. An incomplete run neither passes nor fails."""
    if causes := list(causes):
        for cause in causes:
            tell(f"Gate failed: {cause}", "red")
        raise typer.Exit(GATE_FAILED)
