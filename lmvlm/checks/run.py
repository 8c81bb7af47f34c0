"""A check from start to end: examine what is still unsettled, then write the run folder."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from lmvlm.checks.plan import CheckPlan
from lmvlm.checks.sources import Answers, CheckInput
from lmvlm.errors import InputError, Unavailable
from lmvlm.examination.protocols import against_record
from lmvlm.extraction.document import PROMPTS, Document, Split, SplitTask
from lmvlm.extraction.splitting import CLAIMS_A_SENTENCE
from lmvlm.methods.answers.answering import Answering, OwnAnswer
from lmvlm.methods.registry import METHODS, HeldOut
from lmvlm.models.estimates import SENTENCE, Step, times, tokens
from lmvlm.records.answers import AnswerCounts, AnswerLine
from lmvlm.records.findings import AnswerResult, Finding, Result, Row
from lmvlm.records.summary import Counts, Metrics, Summary
from lmvlm.report.page import render_page
from lmvlm.runs.folder import ANSWERS, Run, holds_own_answers, save, save_answers
from lmvlm.runs.runner import INTERRUPTED, Runner
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)


class CheckRun(Runner[Run]):
    def __init__(self, plan: CheckPlan, source: CheckInput, single: bool = False) -> None:
        """A `single` text may lack evidence, as a search may have found none for it."""
        super().__init__(plan.checker.new_job(), plan.settings)
        self._plan, limit = plan, self.checker.options.limit
        self._document: Document | None = None
        self._documents: Sequence[Document] = []
        """The document, or else the answers."""
        self._given: Sequence[Row] = []
        if isinstance(source, Document):
            self._document = replace(source, limit=limit) if limit else source
            self._documents = [self._document]
            self._left_out = sum(part.skipped == "limit" for part in self._document.parts)
        else:
            self._left_out = len(source) - len(source[:limit])
            if isinstance(source, Answers):
                self._documents = Spool(map(Document.of_answer, source[:limit]))
            else:
                self._given = source[:limit]
        self._of_answers = isinstance(source, Answers)
        self._refuse_what_the_method_cannot_take(single)

    def _refuse_what_the_method_cannot_take(self, single: bool) -> None:
        entry, flag = self.checker.entry, f"--method {self.checker.options.method}"
        if entry.needs_question:
            if self._documents:
                raise InputError(f"{flag} needs each claim's question; prose has none")
            if bare := next((row for row in self._given if not row.question), None):
                raise InputError(f"{flag} needs each claim's question; {bare.id} has none")
        holders: Sequence[Row | Document] = self._documents or self._given
        has_context = any(each.context for each in holders)
        if has_context and not entry.takes_evidence:
            logger.warning("%s holds no record, so the context is not used", flag)
        has_evidence = has_context or self.checker.evidence.is_shared
        if self.checker.options.grounded and not (has_evidence or single):
            raise InputError("--grounded needs evidence: --evidence, --search or a context")

    def steps(self) -> list[Step]:
        checker, prompts, options = self.checker, self.checker.prompts, self.checker.options
        cases = {case.key: case for case in map(checker.case, self._unsplit_rows())}.values()
        size = fmean([tokens(f"{c.claim.question or ''} {c.claim.text}") for c in cases] or [0])
        backed = sum(map(checker.evidence.bears_on, cases))
        steps = times(checker.entry.steps(prompts, options, size), len(cases) - backed, len(cases))
        weighing = against_record.estimate(
            prompts.within("record"), checker.record_procedure, size, checker.evidence_words * 4 / 3
        )
        steps += times(weighing, 0 if checker.entailer else backed, backed)
        if self._documents and checker.splits:
            prompt = tokens(prompts.within(*PROMPTS)["split"]) + 2 * size
            n = len({task.key for task in self._statements()})
            steps = times(steps, 0, CLAIMS_A_SENTENCE)
            steps.append(Step("examiner", prompt, SENTENCE, n, 2 * n))
        if asked := len(self._plan.held_out):
            steps += times(METHODS["confidence"].steps(prompts, options), 0, asked)
        return steps

    async def run_opened(self, folder: Path) -> Run:
        if self._of_answers and (folder / ANSWERS).exists() and not holds_own_answers(folder):
            raise InputError(f"{folder / ANSWERS} would be overwritten; give another --out")
        return await super().run_opened(folder)

    async def work(self) -> None:
        checker, entry = self.checker, self.checker.entry
        # A spool would copy a long document with every batch of its statements.
        statements = list(self._statements()) if self._document else Spool(self._statements())
        await self.settle("Finding claims", statements, Split, checker.split)
        try:
            method = entry.build(checker.prompts, checker.options, await self._held_out_answers())
        except Unavailable as cause:
            self.job.stop(f"{checker.options.method} is unavailable: {cause}")
            return
        cases = Spool(checker.case(row) for row, unsplit in self._rows() if not unsplit)
        examine = partial(checker.examine, method)
        await self.settle("Examining claims", cases, Finding, examine, entry.keeps_history)

    def results(self) -> Iterator[Result]:
        """Each row with its stored finding, in the order of the input."""
        return self._results(self._rows())

    def answers(self) -> Iterator[tuple[Document, AnswerResult]]:
        """Each document with the results of its claims, and its parts that gave none."""
        for document in self._documents:
            splits = list(self._splits(document))
            rows = ((row, split.error) for task, split in splits for row in task.rows(split))
            judged = AnswerResult.of(document.text, document.question, list(self._results(rows)))
            opinions = (task.statement for task, s in splits if not (s.claims or s.error))
            yield document, judged.model_copy(update={"skipped": document.skipped(opinions)})

    def finish(self, folder: Path) -> Run:
        plan, judged = self._plan, Spool(self.answers())
        claims = (claim for _, answer in judged for claim in answer.claims)
        results = Spool(claims if self._documents else self.results())
        answers = Spool(AnswerLine.of(text.row, answer) for text, answer in judged if text.row)
        if plan.labels:
            results, answers = plan.labels.apply(results, answers)
        causes = Counter(part.cause for _, answer in judged for part in answer.skipped)
        del causes["limit"]
        summary = Summary(
            settings=plan.settings,
            counts=Counts.of(results),
            metrics=self._measure(answers, "answer") if answers else self._measure(results),
            calibration=plan.calibration.describe(plan.mismatch) if plan.calibration else None,
            document=self._document.text if self._document else None,
            skipped_parts=judged[0][1].skipped if self._document else [],
            skipped=dict(causes.most_common()),
            left_out=self._left_out,
            answers=AnswerCounts.of(answers) if answers else None,
            **self.summary_fields(results),
        )
        save_answers(folder, answers)
        save(folder, summary, results, render_page(summary, results, answers))
        return Run(summary, results, answers or ())

    async def _held_out_answers(self) -> HeldOut:
        """Answer the held-out questions, less any that are also being judged."""
        if not self._plan.held_out:
            return []
        checker, judged = self.checker, {row.question for row in self._given}
        answering = Answering(checker.prompts.within("answering"), checker.options.seed)
        held_out = [question for question in self._plan.held_out if question.text not in judged]
        answer = partial(answering.answer, checker.models["examinee"])
        await self.settle("Answering held-out questions", held_out, OwnAnswer, answer)
        return [(q, self.outcome(q, OwnAnswer) or OwnAnswer(error="not asked")) for q in held_out]

    def _statements(self) -> Iterator[SplitTask]:
        for document in self._documents:
            yield from self.checker.split_tasks(document, document.statements)

    def _splits(self, document: Document) -> Iterator[tuple[SplitTask, Split]]:
        unsplit = Split(error=f"not examined: {self.job.stopped}")
        for task in self.checker.split_tasks(document, document.statements):
            yield task, self.outcome(task, Split) or unsplit

    def _rows(self) -> Iterator[tuple[Row, str | None]]:
        """Every row to examine, each with the cause if its sentence could not be split."""
        for document in self._documents:
            for task, split in self._splits(document):
                yield from ((row, split.error) for row in task.rows(split))
        yield from ((row, None) for row in self._given)

    def _unsplit_rows(self) -> Iterator[Row]:
        for task in self._statements():
            yield from task.rows(Split(claims=[task.statement.text]))
        yield from self._given

    def _results(self, rows: Iterable[tuple[Row, str | None]]) -> Iterator[Result]:
        unexamined = Finding(error=f"not examined: {self.job.stopped}")
        calibration = self._plan.calibration
        for row, error in rows:
            finding = self.outcome(self.checker.case(row), Finding) or unexamined
            result = Result(**vars(row), **vars(Finding(error=error) if error else finding))
            yield calibration.apply(result) if calibration else result

    def _measure(self, judged: Sequence[Result | AnswerLine], noun: str = "claim") -> Metrics:
        # Ctrl-C should not wait for a bootstrap.
        if self.job.stopped == INTERRUPTED or not any(each.label for each in judged):
            return Metrics()
        from lmvlm.evaluation.metrics import measure  # scikit-learn takes over a second to import.

        return measure(judged, noun)
