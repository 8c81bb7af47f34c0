"""Results go to standard output; progress, warnings and errors to standard error."""

import logging
import os
import time
from datetime import timedelta
from typing import Self

from rich import progress
from rich.console import Console
from rich.text import Text

from lmvlm.report.phrases import printable

GATE_FAILED, BAD_INPUT, INCOMPLETE, CRASHED = 1, 2, 3, 4
LOG_EVERY = 15
"""Seconds between progress lines when standard error is no terminal."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Go on in silence. rich would exit with 1, which is a failed gate."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


out = _Console(highlight=False)
err = _Console(highlight=False, stderr=True)


def tell(message: str, style: str = "") -> None:
    err.print(Text(printable(message), style), soft_wrap=True)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(f"Note: {record.getMessage()}", "yellow")


_WARNINGS = _Warnings()


def show_warnings() -> None:
    logging.getLogger("lmvlm").addHandler(_WARNINGS)


class ProgressBars:
    """A `Progress` with a bar for each task, or a line now and then in a log."""

    def __init__(self) -> None:
        self._bars = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("left"),
            console=err,
            transient=True,
            speed_estimate_period=1800,  # A slow model finishes few claims in the default 30 s.
        )
        self._tasks: dict[str, progress.Task] = {}
        self._logged = 0.0

    def __enter__(self) -> Self:
        if err.is_terminal:
            self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        if err.is_terminal:
            self._bars.stop()

    def __call__(self, task: str, done: int, total: int) -> None:
        if new := task not in self._tasks:
            self._bars.add_task(task, total=total, completed=done)
            self._tasks[task] = self._bars.tasks[-1]
        bar = self._tasks[task]
        self._bars.update(bar.id, completed=done, visible=done < total)
        if not err.is_terminal and (new or time.monotonic() - self._logged > LOG_EVERY):
            self._logged = time.monotonic()
            left = f", {timedelta(seconds=bar.time_remaining)} left" if bar.time_remaining else ""
            tell(f"{task}: {done}/{total}{left}")
