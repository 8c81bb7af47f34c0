"""A check from start to end: examine what is still unsettled, then write the run folder."""

import asyncio
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from lmvlm.errors import RunStopped
from lmvlm.examination.method import PROTOCOLS, CrossExamination
from lmvlm.examination.protocol import Role
from lmvlm.progress import Progress, unwatched
from lmvlm.prompts import fingerprint, load_prompts
from lmvlm.records import Claim, Finding, Result, Row, Settings
from lmvlm.runs.calls import Gate, JournalledModel
from lmvlm.runs.cast import Cast, ModelChoice
from lmvlm.runs.folder import Run, mark_unfinished, occupy, save
from lmvlm.runs.journal import Journal
from lmvlm.runs.options import Options
from lmvlm.summary import Counts, Metrics, Summary

TASK = "Examining claims"
INTERRUPTED = "interrupted"


class Check:
    def __init__(
        self, models: Mapping[Role, ModelChoice], options: Options, progress: Progress = unwatched
    ) -> None:
        prompts = load_prompts(options.method, options.prompts)
        self._protocol = protocol = PROTOCOLS[options.method](prompts)
        self._cast = Cast(models, options, progress)
        self._limit, self._progress = options.limit, progress
        self.gate = Gate(options.max_calls)
        temperature = protocol.temperature if options.temperature is None else options.temperature
        self.settings = Settings(
            method=options.method,
            examiner=self._cast.models["examiner"].name,
            examinee=self._cast.models["examinee"].name,
            trials=options.trials,
            max_turns=options.max_turns or protocol.max_turns,
            all_trials=options.all_trials,
            seed=options.seed,
            temperature=temperature,
            prompts=fingerprint(prompts),
        )

    async def run(self, rows: Sequence[Row], folder: Path) -> Run:
        rows = rows[: self._limit]
        with occupy(folder) as journal:
            journal.bind(self.settings)
            claims = dict.fromkeys(row.to_claim() for row in rows)  # A repeat is examined once.
            stored = {claim: journal.finding(claim) for claim in claims}
            # Failures go last, where ones that fail again hold nothing up.
            pending = [claim for claim, finding in stored.items() if not finding]
            pending += [claim for claim, found in stored.items() if found and not found.verdict]
            try:
                if pending:
                    async with self._cast.started():
                        mark_unfinished(folder)
                        await self._examine(pending, len(claims), journal)
            except asyncio.CancelledError:
                self.gate.stopped = INTERRUPTED
                self._finish(rows, journal, folder)
                raise
            return self._finish(rows, journal, folder)

    async def _examine(self, pending: list[Claim], total: int, journal: Journal) -> None:
        cast = self._cast
        models = {
            role: JournalledModel(model, journal, self.gate) for role, model in cast.models.items()
        }
        examine = CrossExamination(self._protocol, models, self.settings, cast.concurrency)
        queue, done = iter(pending), total - len(pending)
        self._progress(TASK, done, total)

        async def work() -> None:
            nonlocal done
            while not self.gate.stopped and (claim := next(queue, None)):
                finding = await examine(claim)
                if self.gate.stopped and not all(trial.vote for trial in finding.trials):
                    # Not final, even with a majority: --all-trials is owed the rest.
                    finding = Finding(error=self.gate.stopped, trials=finding.trials)
                try:
                    journal.add_finding(claim, finding)
                    for client in cast.clients:
                        journal.add_rejected_parameters(client.name, client.rejected_fields)
                except RunStopped as stop:
                    self.gate.stop(str(stop))
                if not self.gate.stopped:
                    done += 1
                    self._progress(TASK, done, total)

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(cast.concurrency, len(pending))):
                    workers.create_task(work())
        except ExceptionGroup as errors:  # From the caller's own `progress`, say.
            raise errors.exceptions[0] from None

    def _finish(self, rows: Sequence[Row], journal: Journal, folder: Path) -> Run:
        unexamined = Finding(error=f"not examined: {self.gate.stopped}")
        results = [
            Result(**dict(row), **dict(journal.finding(row.to_claim()) or unexamined))
            for row in rows
        ]
        summary = Summary(
            lmvlm_version=version("lmvlm"),
            settings=self.settings,
            counts=Counts.of(results),
            # Ctrl-C should not wait for a bootstrap.
            metrics=Metrics() if self.gate.stopped == INTERRUPTED else _metrics(results),
            usage=journal.usage(),
            rejected_parameters=journal.rejected_parameters(),
            stopped=self.gate.stopped,
        )
        run = Run(summary, results)
        save(run, folder)
        return run


def _metrics(results: Sequence[Result]) -> Metrics:
    if not any(result.label for result in results):
        return Metrics()
    from lmvlm.evaluation.metrics import measure  # scikit-learn takes over a second to import.

    return measure(results)
