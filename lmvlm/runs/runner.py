"""What every kind of run shares: its models, its budget, its journal and its workers."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from lmvlm.config import Options
from lmvlm.errors import OBSOLETE_TRACING, InputError, RunStopped, Unavailable
from lmvlm.examination.method import Method
from lmvlm.models.budget import Budget, Spent, read_prices, usage_of
from lmvlm.models.calls import JournalledModel
from lmvlm.models.chat import ChatModel
from lmvlm.models.estimates import Step
from lmvlm.models.journal import task_key
from lmvlm.models.pool import ModelChoice, ModelPool
from lmvlm.records.base import Data, Outcome, Task
from lmvlm.records.findings import Claim, Finding
from lmvlm.records.summary import Usage
from lmvlm.runs.folder import mark_unfinished, occupy
from lmvlm.support.progress import Progress

INTERRUPTED = "interrupted"

T = TypeVar("T", bound=Task)
Out = TypeVar("Out", bound=Outcome)
R = TypeVar("R")


class Runner:
    """One command's work on a run folder."""

    def __init__(
        self, models: Mapping[str, ModelChoice], options: Options, progress: Progress
    ) -> None:
        for variable in OBSOLETE_TRACING:
            if os.environ.get(variable, "").lower() not in ("", "0", "false"):
                raise InputError(f"LangGraph cannot run untraced while {variable} is set; unset it")
        self._cast, self._progress = ModelPool(models, options, progress), progress
        self.names: dict[str, Any] = {role: model.name for role, model in self._cast.models.items()}
        self.embedded_roles = self._cast.embedded_roles
        free = {self.names[role] for role in self.embedded_roles}
        given = [options.price] if isinstance(options.price, str) else options.price or []
        self._prices = read_prices(given, self.names.values(), free)
        if options.max_cost and (unpriced := set(self.names.values()) - set(self._prices)):
            raise InputError(f"--max-cost needs a --price for {min(unpriced)}")
        self.gate = Budget(options, self._prices, self._cast.calls_in_flight)

    def estimate(self, steps: Iterable[Step]) -> tuple[Usage, Usage]:
        """The least and the most."""
        steps = list(steps)

        def total(counts: list[float]) -> Usage:
            return usage_of(
                [
                    Spent(self.names[step.role], n, n, n * step.prompt, n * step.reply)
                    for step, n in zip(steps, counts, strict=True)
                ],
                self._prices,
            )

        return total([step.least for step in steps]), total([step.most for step in steps])

    async def run(
        self,
        folder: Path,
        settings: Data,
        work: Callable[[], Awaitable[object]],
        finish: Callable[[], R],
    ) -> R:
        """`finish` writes the folder from the journal, even after Ctrl-C."""
        with occupy(folder) as self._journal:
            self._journal.bind(settings, roles=self.names)
            self._folder, self._started = folder, False
            self.models = {
                role: JournalledModel(model, self._journal, self.gate)
                for role, model in self._cast.models.items()
            }
            try:
                async with AsyncExitStack() as self._stack:
                    await work()
            except asyncio.CancelledError:
                self.gate.stopped = INTERRUPTED
                finish()
                raise
            return finish()

    def outcome(self, task: Task, kind: type[Out]) -> Out | None:
        return self._journal.outcome(task, kind)

    async def settle(
        self,
        title: str,
        tasks: Iterable[T],
        kind: type[Out],
        do: Callable[[T], Awaitable[Out]],
        histories: bool = False,
    ) -> None:
        """Do the tasks that have no settled outcome yet, and store what comes of each.

        `histories` says that a task's calls repeat all its earlier turns.
        """
        listed = tasks if isinstance(tasks, Sequence) else list(tasks)
        pending, total = self._pending(listed, kind)
        if not pending or self.gate.stopped:
            return
        await self._start()
        queue, done = map(listed.__getitem__, pending), total - len(pending)
        self._progress(title, done, total)

        async def work() -> None:
            nonlocal done
            while not self.gate.stopped and (task := next(queue, None)):
                self._store(task, await do(task))
                if not self.gate.stopped:
                    done += 1
                    self._progress(title, done, total)

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(self._cast.tasks_at_once(histories), len(pending))):
                    workers.create_task(work())
        except ExceptionGroup as errors:  # From the caller's own `progress`, say.
            raise errors.exceptions[0] from None

    async def judge(
        self, method: Method, claim: Claim, models: Mapping[str, ChatModel] | None = None
    ) -> Finding:
        try:
            finding = await method(claim, models or self.models)
        except Unavailable as cause:
            self.gate.stop(str(cause))
            return Finding(error=str(cause))
        if self.gate.stopped and not all(trial.vote for trial in finding.trials):
            # Not final, even with a majority: --all-trials is owed the rest.
            return Finding(error=self.gate.stopped, trials=finding.trials)
        return finding

    def account(self) -> dict[str, Any]:
        """The fields of a summary that every kind of run has."""
        return {
            "lmvlm_version": version("lmvlm"),
            "usage": usage_of(self._journal.spent(), self._prices),
            "rejected_parameters": self._journal.rejected_parameters(),
            "stopped": self.gate.stopped,
        }

    def _pending(self, tasks: Iterable[Task], kind: type[Outcome]) -> tuple[list[int], int]:
        """Places and not tasks, which may be too many to hold; and how many tasks differ."""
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

    async def _start(self) -> None:
        """Only when there is work, so that a finished run loads no model."""
        if not self._started:
            await self._stack.enter_async_context(self._cast.started())
            self.gate.room = asyncio.Semaphore(self._cast.calls_in_flight)  # A cluster's size.
            mark_unfinished(self._folder)
            self._started = True

    def _store(self, task: Task, outcome: Outcome) -> None:
        try:
            self._journal.add_outcome(task, outcome)
            for client in self._cast.clients:
                self._journal.add_rejected_parameters(client.name, client.rejected_fields)
        except RunStopped as stop:
            self.gate.stop(str(stop))
