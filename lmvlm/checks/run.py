"""A check from start to end: examine what is still unsettled, then write the run folder."""

import hashlib
import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from lmvlm.checks.sources import Source
from lmvlm.config import Options
from lmvlm.errors import InputError, Unavailable
from lmvlm.evaluation.calibration import Calibration
from lmvlm.evidence.sources import Case, Evidence
from lmvlm.examination.method import Method, cross_examination
from lmvlm.examination.protocols.against_record import usual_evidence
from lmvlm.examination.rulings import with_standing
from lmvlm.extraction.document import PROMPTS, Document, Split, Splitter
from lmvlm.methods import registry
from lmvlm.methods.answers.answering import Answering, OwnAnswer
from lmvlm.models.estimates import SENTENCE, Step, of_method, times, tokens
from lmvlm.models.pool import ModelChoice
from lmvlm.models.prompts import fingerprint, load_prompts, within
from lmvlm.readers.question_sets import SetReader, drawn
from lmvlm.readers.questions import Question, QuestionColumns
from lmvlm.records.findings import Finding, Result, Row, Settings
from lmvlm.records.summary import Counts, Metrics, Summary
from lmvlm.report.page import render_page
from lmvlm.runs.folder import Run, save
from lmvlm.runs.runner import INTERRUPTED, Runner
from lmvlm.support.progress import Progress, unwatched
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)

CLAIMS_A_SENTENCE = 3
"""For estimates: the most that a sentence is likely to be split into."""


class CheckRun:
    def __init__(
        self,
        source: Source,
        models: Mapping[str, ModelChoice],
        method: str,
        options: Options,
        progress: Progress = unwatched,
    ) -> None:
        folders = registry.prompt_folders(method)
        prompts = load_prompts([*folders, "record", *PROMPTS], options.prompts, qualified=True)
        self._prompts, self._record_prompts = within(prompts, *folders), within(prompts, "record")
        self._split_prompts = within(prompts, *PROMPTS)
        self._options, self._held_out = options, _held_out(method, options, progress)
        fitted_on = repr([self._held_out, options.idk_k, options.idk_d]).encode()
        self.session = Runner(models, options, progress)
        self.settings = Settings(
            method=method,
            **self.session.names,
            **dict(registry.procedure_for(method, options)),
            prompts=fingerprint(self._prompts),
            held_out=hashlib.sha256(fitted_on).hexdigest()[:12] if self._held_out else None,
        )
        self._document = source if isinstance(source, Document) else None
        self._given = [] if isinstance(source, Document) else source[: options.limit]
        self._splitter = Splitter(self._document or Document(""), self._split_prompts, options.seed)
        del self._splitter.pieces[options.limit or len(self._splitter.pieces) :]
        self._refuse_what_the_method_cannot_take()
        words = options.evidence_words or usual_evidence("examiner" in self.session.embedded_roles)
        self._evidence = Evidence(options.evidence, self._record_prompts, words)
        self._calibration = Calibration.read(options.calibration) if options.calibration else None
        if self._calibration and (mismatch := self._calibration.mismatch(self.settings)):
            logger.warning("%s", mismatch)

    def _refuse_what_the_method_cannot_take(self) -> None:
        method = self.settings.method
        if method in registry.NEED_QUESTIONS:
            if self._document:
                raise InputError(f"--method {method} needs each claim's question; prose has none")
            if bare := next((row for row in self._given if not row.question), None):
                raise InputError(
                    f"--method {method} needs each claim's question; {bare.id} has none"
                )
        if method != "blind":
            if self._options.evidence:
                raise InputError(f"--evidence goes with --method blind; {method} holds no record")
            if any(row.context for row in self._given):
                logger.warning("--method %s holds no record, so the context is not used", method)

    def steps(self) -> list[Step]:
        name, prompts, options = self.settings.method, self._prompts, self._options
        sentences = [piece.statement.sentence.text for piece in self._splitter.pieces]
        rows = self._given or [Row(id="", claim=sentence) for sentence in sentences]
        sizes = {
            case.key: (tokens(f"{case.claim.question or ''} {case.claim.text}"), case)
            for case in map(self._case, rows)
        }.values()
        size = fmean([size for size, _ in sizes] or [0])
        backed = sum(self._evidence.bears_on(case) for _, case in sizes)
        steps = times(registry.steps(name, prompts, options, size), len(sizes) - backed, len(sizes))
        held = self._evidence.words * 4 / 3
        against_record = of_method("record", self._record_prompts, self.settings, size, held)
        steps += times(against_record, backed, backed)
        if self._document:
            prompt, n = tokens(self._split_prompts["split"]) + 2 * size, len(sentences)
            steps = times(steps, 0, CLAIMS_A_SENTENCE)
            steps.append(Step("examiner", prompt, SENTENCE, n, 2 * n))
        if asked := len(self._held_out):
            steps += times(registry.steps("confidence", prompts, options), 0, asked)
        return steps

    async def run(self, folder: Path) -> Run:
        return await self.session.run(folder, self.settings, self._work, lambda: self._end(folder))

    async def _work(self) -> None:
        session, name = self.session, self.settings.method
        split = partial(self._splitter.split, session.models["examiner"])
        await session.settle("Finding claims", self._splitter.pieces, Split, split)
        try:
            method = registry.build(name, self._prompts, self._options, await self._answers())
        except Unavailable as cause:
            session.gate.stop(f"{name} is unavailable: {cause}")
            return
        cases = Spool(self._case(row) for row, unsplit in self._rows() if not unsplit)
        judge = partial(self._judge, method)
        await session.settle("Examining claims", cases, Finding, judge, histories=name == "paper")

    async def _answers(self) -> registry.HeldOut:
        """To the held-out questions, less any that are also being judged."""
        if not self._held_out:
            return []
        session, judged = self.session, {row.question for row in self._given}
        answering = Answering(self._prompts, self.settings.seed)
        held_out = [question for question in self._held_out if question.text not in judged]
        answer = partial(answering.answer, session.models["examinee"])
        await session.settle("Answering held-out questions", held_out, OwnAnswer, answer)
        return [
            (q, session.outcome(q, OwnAnswer) or OwnAnswer(error="not asked")) for q in held_out
        ]

    async def _judge(self, method: Method, case: Case) -> Finding:
        """The record speaks first. Where it is silent, testimony decides."""
        if not (protocol := self._evidence.protocol(case)):
            return await self.session.judge(method, case.claim)
        against_record = cross_examination(protocol, self.settings)
        finding = with_standing(await self.session.judge(against_record, case.claim))
        if finding.standing != "unsupported":
            return finding
        finding = await self.session.judge(method, case.claim)
        reason = finding.reason and f"The evidence does not settle it. {finding.reason}"
        return finding.model_copy(update={"standing": "unsupported", "reason": reason})

    def _case(self, row: Row) -> Case:
        if row.context and self.settings.method != "blind":
            row = row.model_copy(update={"context": None})
        return self._evidence.case(row)

    def _rows(self) -> Iterator[tuple[Row, str | None]]:
        """Each with the cause, if its sentence could not be split."""
        unsplit = Split(error=f"not examined: {self.session.gate.stopped}")
        yield from self._splitter.rows(lambda piece: self.session.outcome(piece, Split) or unsplit)
        yield from ((row, None) for row in self._given)

    def _results(self) -> Iterator[Result]:
        unexamined = Finding(error=f"not examined: {self.session.gate.stopped}")
        for row, error in self._rows():
            finding = self.session.outcome(self._case(row), Finding) or unexamined
            result = Result(**vars(row), **vars(Finding(error=error) if error else finding))
            yield self._calibration.apply(result) if self._calibration else result

    def _end(self, folder: Path) -> Run:
        results, calibration = Spool(self._results()), self._calibration
        summary = Summary(
            settings=self.settings,
            counts=Counts.of(results),
            # Ctrl-C should not wait for a bootstrap.
            metrics=Metrics()
            if self.session.gate.stopped == INTERRUPTED
            else self._measure(results),
            calibration=calibration.describe(self.settings) if calibration else None,
            document=self._document.text if self._document else None,
            **self.session.account(),
        )
        save(folder, summary, results, render_page(summary, results))
        return Run(summary, results)

    def _measure(self, results: Sequence[Result]) -> Metrics:
        if not any(row.label for row in self._given):
            return Metrics()
        from lmvlm.evaluation.metrics import measure  # scikit-learn takes over a second to import.

        return measure(results)


def _held_out(method: str, options: Options, progress: Progress) -> list[Question]:
    if options.held_out is None:
        if method == "ic-idk":
            raise InputError("--method ic-idk needs --held-out, a question set to demonstrate with")
        return []
    if method not in registry.NEED_HELD_OUT:
        raise InputError(f"--held-out is for --method {' or '.join(registry.NEED_HELD_OUT)}")
    questions = SetReader(QuestionColumns(), progress=progress).read(str(options.held_out))
    # From the far end, as `reproduce` takes them.
    return drawn(questions, options.seed)[::-1][: options.held_out_size]
