"""A check from start to end: examine what is still unsettled, then write the run folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lmvlm.errors import InputError
from lmvlm.examination.method import PROTOCOLS, cross_examine
from lmvlm.progress import Progress, unwatched
from lmvlm.prompts import fingerprint, load_prompts
from lmvlm.records import Claim, Finding, Result, Row, Settings
from lmvlm.report.page import render_page
from lmvlm.runs.cast import ModelChoice
from lmvlm.runs.folder import Run, save
from lmvlm.runs.options import Options
from lmvlm.runs.session import INTERRUPTED, Session
from lmvlm.summary import Counts, Metrics, Summary


class Check:
    def __init__(
        self,
        models: Mapping[str, ModelChoice],
        method: str,
        options: Options,
        progress: Progress = unwatched,
    ) -> None:
        if method not in PROTOCOLS:
            raise InputError(f"--method {method}: use one of {', '.join(PROTOCOLS)}")
        prompts = load_prompts([method], options.prompts)
        self._protocol = PROTOCOLS[method](prompts)
        self._limit = options.limit
        self.session = Session(models, options, progress)
        self.settings = Settings(
            method=method,
            **self.session.names,
            **options.procedure(self._protocol),
            prompts=fingerprint(prompts),
        )

    async def run(self, rows: Sequence[Row], folder: Path) -> Run:
        rows, session = rows[: self._limit], self.session
        claims = (row.to_claim() for row in rows)
        return await session.run(
            folder,
            self.settings,
            lambda: session.settle("Examining claims", claims, Finding, self._examine),
            lambda: self._finish(rows, folder),
        )

    async def _examine(self, claim: Claim) -> Finding:
        session = self.session
        finding = await cross_examine(claim, self._protocol, session.models, self.settings)
        if session.gate.stopped and not all(trial.vote for trial in finding.trials):
            # Not final, even with a majority: --all-trials is owed the rest.
            return Finding(error=session.gate.stopped, trials=finding.trials)
        return finding

    def _finish(self, rows: Sequence[Row], folder: Path) -> Run:
        session, stopped = self.session, self.session.gate.stopped
        unexamined = Finding(error=f"not examined: {stopped}")
        results = [
            Result(**dict(row), **dict(session.outcome(row.to_claim(), Finding) or unexamined))
            for row in rows
        ]
        summary = Summary(
            settings=self.settings,
            counts=Counts.of(results),
            # Ctrl-C should not wait for a bootstrap.
            metrics=Metrics() if stopped == INTERRUPTED else _metrics(results),
            **session.account(),
        )
        save(folder, summary, results, render_page(summary, results))
        return Run(summary, results)


def _metrics(results: Sequence[Result]) -> Metrics:
    if not any(result.label for result in results):
        return Metrics()
    from lmvlm.evaluation.metrics import measure  # scikit-learn takes over a second to import.

    return measure(results)
