"""The one place where text becomes claims, and claims become findings."""

import copy
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

from lmvlm.config import Options
from lmvlm.errors import OBSOLETE_TRACING, CallFailed, InputError, Unavailable
from lmvlm.evidence.search import Index
from lmvlm.evidence.sources import Case, Evidence
from lmvlm.examination.method import Method, cross_examination
from lmvlm.examination.protocols.against_record import AgainstRecord, usual_evidence
from lmvlm.examination.protocols.base import procedure_of
from lmvlm.examination.rulings import with_standing
from lmvlm.examination.weighers.examiner import ExaminerWeigher
from lmvlm.extraction.document import PROMPTS, Document, Split, SplitTask
from lmvlm.extraction.markdown import Statement
from lmvlm.extraction.splitting import split
from lmvlm.methods.registry import method_entry
from lmvlm.models.asking import Unreadable
from lmvlm.models.calls import Job, JournalledModel
from lmvlm.models.chat import ChatModel, Message
from lmvlm.models.pool import ModelChoice, ModelPool
from lmvlm.models.prompts import Prompts
from lmvlm.records.findings import Claim, Finding, Row
from lmvlm.support.progress import Progress, unwatched


class Checker:
    """Holds the models, the prompts and the evidence, for as long as its user needs them.

    It makes calls inside `pool.opened(journal)`. `lmvlm.Checker` is its public face.
    """

    def __init__(
        self,
        models: Mapping[str, ModelChoice],
        options: Options,
        progress: Progress = unwatched,
        prompt_folders: Sequence[str] = (),
    ) -> None:
        for variable in OBSOLETE_TRACING:
            if os.environ.get(variable, "").lower() not in ("", "0", "false"):
                raise InputError(f"LangGraph cannot run untraced while {variable} is set; unset it")
        self.options, self.progress, self.entry = options, progress, method_entry(options.method)
        if options.evidence and not self.entry.takes_evidence:
            raise InputError(
                f"--evidence goes with --method blind; {options.method} holds no record"
            )
        folders = prompt_folders or (*self.entry.prompt_folders, "record", *PROMPTS)
        self.prompts = Prompts(folders, options.prompts)
        self.pool = ModelPool(models, options, progress)
        embedded = "examiner" in self.pool.embedded_roles
        self.evidence_words = options.evidence_words or usual_evidence(embedded)
        self.record_procedure = procedure_of(
            options, AgainstRecord.max_turns, AgainstRecord.temperature
        )
        how = f"{self.prompts.identity('record')} {self.evidence_words}"
        self.evidence = Evidence(options.evidence, how)
        self._split_identity = self.prompts.identity(*PROMPTS)
        self._begin_job({})

    def new_job(self, **roles: ChatModel) -> Self:
        """A view of this checker whose faults stop no other. `roles` are models of the pool."""
        view = copy.copy(self)
        view._begin_job(roles)
        return view

    def using(self, models: Mapping[str, ChatModel]) -> Self:
        """A view of this checker, in the same job, that calls these models for their roles."""
        view = copy.copy(self)
        view.models = {**self.models, **models}
        return view

    def _begin_job(self, roles: Mapping[str, ChatModel]) -> None:
        self.job = Job()
        self.models: dict[str, ChatModel] = {
            role: JournalledModel(model, self.pool, self.job)
            for role, model in {**self.pool.roles, **roles}.items()
        }

    def split_tasks(self, document: Document, statements: Iterable[Statement]) -> list[SplitTask]:
        """A task for each of these statements of the document."""
        how = self._split_identity
        return [
            SplitTask(("split", how, each.sentence.text, each.before), document, number, each)
            for number, each in enumerate(statements, 1)
        ]

    async def split(self, task: SplitTask) -> Split:
        """Find the claims of a document's statement. One that is not split stands as it is."""
        sentence = task.statement.sentence.text
        try:
            return Split(claims=await self.claims_in(sentence, task.statement.before, alone=True))
        except Unreadable:
            return Split(claims=[sentence])
        except CallFailed as failure:
            return Split(claims=[sentence], error=f"its sentence could not be split: {failure}")

    async def claims_in(self, sentence: str, before: str, alone: bool = False) -> list[str]:
        """Split a sentence into claims: those of a document if `alone`, or else of a story."""
        prompts = self.prompts.within(*PROMPTS) if alone else self.prompts.within("splitting")
        examiner, seed = self.models["examiner"], self.options.seed
        return await split(sentence, before, examiner, prompts, seed, alone)

    def case(self, row: Row) -> Case:
        """A row's claim, with the evidence that the method will hold for it."""
        if row.context and not self.entry.takes_evidence:
            row = row.model_copy(update={"context": None})
        return self.evidence.case(row)

    async def examine(self, method: Method, case: Case) -> Finding:
        """Judge a claim by its evidence, or by `method` where the evidence does not settle it."""
        if not (record := self.evidence.record(case)):
            return await self.judge(method, case.claim)
        finding = with_standing(await self.judge_by_record(case.claim, record))
        if finding.standing != "unsupported":
            return finding
        finding = await self.judge(method, case.claim)
        reason = finding.reason and f"The evidence does not settle it. {finding.reason}"
        return finding.model_copy(update={"standing": "unsupported", "reason": reason})

    async def judge_by_record(
        self, claim: Claim, record: Index, examinee: Callable[[str], list[Message]] | None = None
    ) -> Finding:
        """Examine a claim against a record. `examinee` words a question for the claim's author."""
        prompts, words = self.prompts.within("record"), self.evidence_words
        protocol = AgainstRecord(prompts, record, ExaminerWeigher(prompts, words), words, examinee)
        return await self.judge(cross_examination(protocol, self.record_procedure), claim)

    async def judge(self, method: Method, claim: Claim) -> Finding:
        """Run a method's trials on a claim, and take their vote."""
        try:
            finding = await method(claim, self.models)
        except Unavailable as cause:
            self.job.stop(str(cause))
            return Finding(error=str(cause))
        if self.job.stopped and not all(trial.vote for trial in finding.trials):
            # Not final, even with a majority: --all-trials is owed the rest.
            return Finding(error=self.job.stopped, trials=finding.trials)
        return finding
