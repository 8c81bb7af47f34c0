"""A check from start to end: examine what is still unsettled, then write the run folder."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from lmvlm import methods
from lmvlm.errors import InputError, Unavailable
from lmvlm.estimates import Step, times, tokens
from lmvlm.options import Options
from lmvlm.progress import Progress, unwatched
from lmvlm.prompts import fingerprint
from lmvlm.qa.answering import Answer, Answering
from lmvlm.qa.questions import Question, QuestionColumns
from lmvlm.qa.sets import SetReader, drawn
from lmvlm.records import Finding, Result, Row, Settings
from lmvlm.report.page import render_page
from lmvlm.runs.cast import ModelChoice
from lmvlm.runs.folder import Run, save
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
        self._options, self._prompts = options, methods.prompts_for(method, options.prompts)
        self._held_out = _held_out(method, options, progress)
        fitted_on = repr([self._held_out, options.idk_k, options.idk_d]).encode()
        self.session = Session(models, options, progress)
        self.settings = Settings(
            method=method,
            **self.session.names,
            **dict(methods.procedure_for(method, options)),
            prompts=fingerprint(self._prompts),
            held_out=hashlib.sha256(fitted_on).hexdigest()[:12] if self._held_out else None,
        )

    def steps(self, rows: Sequence[Row]) -> list[Step]:
        claims = {row.to_claim() for row in rows[: self._options.limit]}
        size = fmean(tokens(f"{claim.question or ''} {claim.text}") for claim in claims)
        name, prompts, options = self.settings.method, self._prompts, self._options
        steps = times(methods.steps(name, prompts, options, size), len(claims), len(claims))
        if held := len(self._held_out):
            steps += times(methods.steps("confidence", prompts, options), 0, held)
        return steps

    async def run(self, rows: Sequence[Row], folder: Path) -> Run:
        rows, method = rows[: self._options.limit], self.settings.method
        if method in methods.NEED_QUESTIONS and (bare := [r.id for r in rows if not r.question]):
            raise InputError(f"--method {method} needs each claim's question; {bare[0]} has none")
        work, finish = partial(self._work, rows), partial(self._finish, rows, folder)
        return await self.session.run(folder, self.settings, work, finish)

    async def _work(self, rows: Sequence[Row]) -> None:
        session, name = self.session, self.settings.method
        answer = partial(
            Answering(self._prompts, self.settings.seed).answer, session.models["examinee"]
        )
        judged = {row.question for row in rows}
        held_out = [question for question in self._held_out if question.text not in judged]
        await session.settle("Answering held-out questions", held_out, Answer, answer)
        answers = [(q, session.outcome(q, Answer) or Answer(error="not asked")) for q in held_out]
        try:
            method = methods.build(name, self._prompts, self._options, answers)
        except Unavailable as cause:
            session.gate.stop(f"{name} is unavailable: {cause}")
            return
        claims = (row.to_claim() for row in rows)
        await session.settle("Examining claims", claims, Finding, partial(session.judge, method))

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


def _held_out(method: str, options: Options, progress: Progress) -> list[Question]:
    if options.held_out is None:
        if method == "ic-idk":
            raise InputError("--method ic-idk needs --held-out, a question set to demonstrate with")
        return []
    if method not in methods.NEED_HELD_OUT:
        raise InputError(f"--held-out is for --method {' or '.join(methods.NEED_HELD_OUT)}")
    questions = SetReader(QuestionColumns(), progress=progress).read(str(options.held_out))
    # From the far end, as `reproduce` takes them.
    return drawn(questions, options.seed)[::-1][: options.held_out_size]


def _metrics(results: Sequence[Result]) -> Metrics:
    if not any(result.label for result in results):
        return Metrics()
    from lmvlm.evaluation.metrics import measure  # scikit-learn takes over a second to import.

    return measure(results)
