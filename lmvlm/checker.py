"""The one place where text becomes claims, and claims become findings."""

import copy
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

from lmvlm.config import Options
from lmvlm.errors import OBSOLETE_TRACING, CallFailed, InputError, Unavailable
from lmvlm.evidence.language import in_english
from lmvlm.evidence.lookup import Lookup
from lmvlm.evidence.retriever import Retriever
from lmvlm.evidence.sources import Case, Evidence, Record
from lmvlm.examination.method import Method, cross_examination
from lmvlm.examination.protocols.against_record import AgainstRecord, usual_evidence
from lmvlm.examination.protocols.base import procedure_of
from lmvlm.examination.rulings import NO_EVIDENCE, with_standing, with_testimony
from lmvlm.examination.weighers.assessment import TOGETHER
from lmvlm.examination.weighers.base import Weigher
from lmvlm.examination.weighers.entailment import EntailmentWeigher
from lmvlm.examination.weighers.examiner import ExaminerWeigher
from lmvlm.extraction.document import PROMPTS, Document, Split, SplitTask
from lmvlm.extraction.parts import Part
from lmvlm.extraction.splitting import split
from lmvlm.methods.registry import method_entry
from lmvlm.models.asking import Unreadable
from lmvlm.models.calls import Job, JournalledModel
from lmvlm.models.chat import ChatModel, Message
from lmvlm.models.endpoint import Entailer
from lmvlm.models.pool import ModelChoice, ModelPool
from lmvlm.models.prompts import Prompts
from lmvlm.records.findings import Claim, Finding, Row
from lmvlm.support.progress import Progress, unwatched

UNSPLIT = "its sentence could not be split"
"""Opens the error of such a claim, also in what is stored."""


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
        retriever: Retriever | None = None,
    ) -> None:
        for variable in OBSOLETE_TRACING:
            if os.environ.get(variable, "").lower() not in ("", "0", "false"):
                raise InputError(f"LangGraph cannot run untraced while {variable} is set; unset it")
        self.options, self.progress, self.entry = options, progress, method_entry(options.method)
        search = retriever or options.search
        for flag, given in (
            ("evidence", options.evidence),
            ("search", search),
            ("grounded", options.grounded),
        ):
            if given and not self.entry.takes_evidence:
                raise InputError(
                    f"--{flag} goes with --method blind; {options.method} holds no record"
                )
        folders = prompt_folders or (*self.entry.prompt_folders, "record", *PROMPTS)
        self.prompts = Prompts(folders, options.prompts)
        self.pool = ModelPool(models, options, progress)
        embedded = "examiner" in self.pool.embedded_roles
        self.evidence_words = options.evidence_words or usual_evidence(embedded)
        self.record_procedure = procedure_of(
            options, ExaminerWeigher.max_turns, AgainstRecord.temperature
        )
        self.entailer = self._choose_entailer(embedded)
        # Only what the user chose, so that stored findings outlast a change of our defaults.
        own_entailer = options.entailer and self.entailer and self.entailer.name
        chosen = [options.weigher, own_entailer, options.grounded and "grounded"]
        how = [self.prompts.identity("record"), self.evidence_words, *filter(None, chosen)]
        lookup = Lookup(search, self.pool, options.contact) if search else None
        self.evidence = Evidence(
            options.evidence, lookup, " ".join(map(str, how)), options.grounded
        )
        self.splits = not (options.grounded and self.entailer)
        """False where sentences are weighed as they stand, so that no chat model is needed."""
        self._split_identity = self.prompts.identity(*PROMPTS) if self.splits else "as it stands"
        self._begin_job({})

    def _choose_entailer(self, embedded_examiner: bool) -> ChatModel | None:
        weigher, own = self.options.weigher, self.options.entailer
        if own and weigher == "examiner":
            raise InputError("--entailer goes with --weigher entailment")
        if own or weigher == "entailment" or (embedded_examiner and not weigher):
            return self.pool.model(Entailer(own or "local"))
        return None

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

    def split_tasks(self, document: Document, statements: Iterable[Part]) -> list[SplitTask]:
        """A task for each of these statements of the document."""
        how = self._split_identity
        return [
            SplitTask(("split", how, each.text, each.before), document, number, each)
            for number, each in enumerate(statements, 1)
        ]

    async def split(self, task: SplitTask) -> Split:
        """Find the claims of a document's statement. One that is not split stands as it is."""
        sentence = task.statement.text
        if not self.splits:
            return Split(claims=[sentence])
        try:
            return Split(claims=await self.claims_in(sentence, task.statement.before, alone=True))
        except Unreadable:
            return Split(claims=[sentence])
        except CallFailed as failure:
            return Split(claims=[sentence], error=f"{UNSPLIT}: {failure}")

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
        if record := self.evidence.record(case, self.job):
            try:
                finding = await self.by_evidence(case, record)
            except CallFailed as failure:
                return Finding(error=str(failure))
            if finding.standing != "unsupported" or self.options.grounded:
                return finding
            return with_testimony(finding, await self.judge(method, case.claim))
        return NO_EVIDENCE if self.options.grounded else await self.judge(method, case.claim)

    async def by_evidence(self, case: Case, record: Record) -> Finding:
        """Weigh the first passages, and run trials if those leave doubt and more can be found."""
        claim, first, weigher = case.claim, await record([]), None
        if self.entailer and in_english(claim, await first.within(claim.statement, TOGETHER)):
            entailer = JournalledModel(self.entailer, self.pool, self.job)
            weigher = EntailmentWeigher(entailer, self.options.grounded)
            finding, settled = await weigher.first_look(claim, first)
            if (settled or not self.evidence.has_more(case, first)) and not self.options.all_trials:
                return finding
        return with_standing(await self.judge_by_record(claim, record, weigher=weigher))

    async def judge_by_record(
        self,
        claim: Claim,
        record: Record,
        examinee: Callable[[str], list[Message]] | None = None,
        weigher: Weigher | None = None,
    ) -> Finding:
        """Run the trials against a record. `examinee` words a question for the claim's author."""
        prompts, words = self.prompts.within("record"), self.evidence_words
        weigher = weigher or ExaminerWeigher(prompts, words)
        protocol = AgainstRecord(prompts, record, weigher, words, examinee)
        procedure = procedure_of(self.options, weigher.max_turns, protocol.temperature)
        return await self.judge(cross_examination(protocol, procedure), claim)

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
