"""What every kind of run does alike: work through its tasks resumably, then write its folder."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Any, Generic, TypeVar

from lmvlm.checker import Checker
from lmvlm.errors import RunStopped
from lmvlm.models.estimates import Step
from lmvlm.models.journal import task_key
from lmvlm.records.base import Data, Outcome, Task
from lmvlm.report import phrases
from lmvlm.runs.folder import date_of, mark_unfinished, occupy

logger = logging.getLogger(__name__)

INTERRUPTED = "interrupted"

T = TypeVar("T", bound=Task)
Out = TypeVar("Out", bound=Outcome)
R = TypeVar("R")


@asynccontextmanager
async def opened(folder: Path, checker: Checker, settings: Data) -> AsyncIterator[None]:
    """Let a checker make calls, journalled in a run folder that is tied to these settings."""
    checker.pool.refuse_missing_secrets()
    with occupy(folder) as journal:
        journal.bind(settings, roles=checker.pool.names)
        async with checker.pool.opened(journal):
            yield


class Runner(ABC, Generic[R]):
    """One command's work. A kind of run says what the tasks are, and what is written."""

    input: str | None = None
    """The name by which the page calls what was read."""

    def __init__(self, checker: Checker, settings: Data) -> None:
        checker.pool.refuse_stray_prices()
        self.checker, self.settings, self.job = checker, settings, checker.job
        self._folder: Path | None = None

    def steps(self) -> Iterable[Step]:
        """The calls that the work could take, for a dry run."""
        raise NotImplementedError

    def likely_steps(self) -> Sequence[Step]:
        """Those of a usual run, each as often as its `most`. Empty if there is no telling."""
        return ()

    @abstractmethod
    async def work(self) -> None:
        """Call `settle` for each stage of the work."""

    @abstractmethod
    def finish(self, folder: Path) -> R:
        """Write the folder from the stored outcomes, whether or not all are there."""

    async def run(self, folder: Path) -> R:
        """Open the folder, do what is still to be done in it, and write it."""
        async with opened(folder, self.checker, self.settings):
            return await self.run_opened(folder)

    async def run_opened(self, folder: Path) -> R:
        self._folder = folder
        try:
            await self.work()
        except asyncio.CancelledError:
            self.job.stopped = INTERRUPTED
            self.finish(folder)
            raise
        finished = self.finish(folder)
        if self.job.unloadable:
            raise self.job.unloadable
        return finished

    def outcome(self, task: Task, kind: type[Out]) -> Out | None:
        return self.checker.pool.journal.outcome(task, kind)

    async def settle(
        self,
        title: str,
        tasks: Iterable[T],
        kind: type[Out],
        do: Callable[[T], Awaitable[Out]],
        keep_history: bool = False,
    ) -> None:
        """Do the tasks that have no settled outcome yet, and store what comes of each."""
        listed = tasks if isinstance(tasks, Sequence) else list(tasks)
        pending, total = self._pending(listed, kind)
        if not pending or self.job.stopped:
            return
        await self.checker.pool.join_cluster()
        if self._folder:
            mark_unfinished(self._folder)
        queue, done = map(listed.__getitem__, pending), total - len(pending)
        self.checker.progress(title, done, total)

        async def work() -> None:
            nonlocal done
            while not self.job.stopped and (task := next(queue, None)):
                self._store(task, await do(task))
                if not self.job.stopped:
                    done += 1
                    self.checker.progress(title, done, total)

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(self.checker.pool.tasks_at_once(keep_history), len(pending))):
                    workers.create_task(work())
        except ExceptionGroup as errors:  # From the caller's own `progress`, say.
            raise errors.exceptions[0] from None

    def summary_fields(self, findings: Iterable[Outcome]) -> dict[str, Any]:
        """The fields that the summary of every kind of run has."""
        pool, current = self.checker.pool, self.checker.prompts.protocol_version
        versions = Counter(filter(None, (each.protocol_version for each in findings)))
        if versions.keys() - {current}:
            logger.warning("%s. This lmvlm has version %s", phrases.versions(versions), current)
        return {
            "lmvlm_version": version("lmvlm"),
            "usage": pool.budget.usage(pool.journal.spent()),
            "rejected_parameters": pool.journal.rejected_parameters(),
            "protocol_versions": versions,
            "stopped": self.job.stopped,
            "input": self.input,
            "date": (self._folder and date_of(self._folder)) or date.today(),
        }

    def _pending(self, tasks: Iterable[Task], kind: type[Outcome]) -> tuple[list[int], int]:
        """The positions of the tasks that are still to be done, and how many tasks differ."""
        seen, fresh, failed = set(), [], []
        for place, task in enumerate(tasks):
            if (key := task_key(task)) not in seen:
                seen.add(key)
                if not (outcome := self.outcome(task, kind)):
                    fresh.append(place)
                elif not outcome.settled:
                    failed.append(place)
        # Failures go last, where ones that fail again hold nothing up.
        return fresh + failed, len(seen)

    def _store(self, task: Task, outcome: Outcome) -> None:
        stamp = {"protocol_version": self.checker.prompts.protocol_version}
        try:
            self.checker.pool.journal.add_outcome(task, outcome.model_copy(update=stamp))
            self.checker.pool.store_rejected_parameters()
        except RunStopped as stop:
            self.job.stop(str(stop))
