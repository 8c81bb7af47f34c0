"""Find out what a server supports, and what a long run on it would cost, in a few calls."""

import platform
import time
from collections.abc import AsyncIterator, Iterator
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from lmvlm.checks.plan import CheckPlan
from lmvlm.checks.run import CheckRun
from lmvlm.engine import Engine
from lmvlm.errors import CallFailed
from lmvlm.methods.protocols.blind import TRUE_OR_FALSE
from lmvlm.models.budget import Spent
from lmvlm.models.chat import ChatModel, Reply, Request
from lmvlm.models.odds import first_word_odds
from lmvlm.models.prompts import BUILT_IN, Prompt
from lmvlm.records.findings import Result, Row
from lmvlm.report.phrases import money
from lmvlm.runs.runner import opened

CLAIM = Row(id="doctor", claim="Sydney is the capital of Australia.")
CLAIM_WITH_QUESTION = Row(id="doctor", question="What is the capital of Australia?", claim="Sydney")
CLAIMS = 1000
"""The size of the run whose cost is projected."""


class Diagnosis:
    """Probes each model, then examines one false claim. Nothing is kept on disk."""

    def __init__(self, engine: Engine) -> None:
        row = CLAIM_WITH_QUESTION if engine.entry.needs_question else CLAIM
        self._run = CheckRun(CheckPlan(engine), [row])
        self._engine, self._pool = self._run.engine, engine.pool
        self.ready = False
        """Whether the examination came to a verdict that could be read."""

    async def lines(self) -> AsyncIterator[str]:
        """The report, line by line as it is found out."""
        yield f"lmvlm {version('lmvlm')}, Python {platform.python_version()}, {platform.system()}"
        with TemporaryDirectory() as folder:
            async with opened(Path(folder), self._engine, self._run.settings):
                for name in dict.fromkeys(self._pool.names.values()):
                    roles = [role for role, each in self._pool.names.items() if each == name]
                    yield f"\n{name} ({', '.join(roles)})"
                    async for topic, finding in self._probe(roles[0]):
                        yield f"  {topic:22}{finding}"
                if self._engine.job.unloadable:
                    raise self._engine.job.unloadable
                if not self._engine.job.stopped:
                    async for line in self._examine():
                        yield line

    async def _probe(self, role: str) -> AsyncIterator[tuple[str, str]]:
        model, start = self._engine.models[role], time.monotonic()
        try:
            plain = await _ask(model, seed=0)
            yield "Reply", f"{plain.text[:80]!r}, in {time.monotonic() - start:.1f} s"
            yield "Token counts", _token_counts(plain)
            decision = await _ask(model, seed=1, choices=("True", "False"), logprobs=True)
            odds = first_word_odds(decision, {"true": True, "false": False})
            yield "Log probabilities", "yes" if odds else "no"
            if role not in self._pool.embedded_roles:
                # Only the schema names these words, so no other reply could open with one.
                held = await _ask(model, seed=2, choices=("Aye", "Nay"), explained=True)
                yield "Structured replies", "yes" if held.text[:5] in ("Aye -", "Nay -") else "no"
                yield "Stated confidence", "no" if decision.confidence is None else "yes"
            if not odds and decision.confidence is None:
                yield "Warning", "a decision will count as certain, which ranks poorly"
        except CallFailed as failure:
            yield "Failed", str(failure)
        rejected = getattr(self._pool.roles[role], "rejected_fields", ())
        yield "Rejected parameters", ", ".join(sorted(rejected)) or "none"
        price = self._pool.budget.prices.get(model.name)
        known = price and f"{price.prompt:g} in and {price.completion:g} out, for a million tokens"
        yield "Price", known or "unknown; give --price IN,OUT for a million tokens"

    async def _examine(self) -> AsyncIterator[str]:
        before = self._pool.journal.spent()
        await self._run.work()
        [result] = self._run.results()
        self.ready = bool(result.verdict) and not result.inconclusive
        yield f"\nAn examination of a false claim: {result.to_claim().statement}"
        for line in _transcript(result):
            yield f"  {line}"
        if self.ready:
            undone = [Spent(each.model, *(-figure for figure in each[1:])) for each in before]
            yield f"\n{self._projection([*self._pool.journal.spent(), *undone])}"

    def _projection(self, spent: list[Spent]) -> str:
        """What a run of such claims would take, and at most if every step were needed."""
        many = self._pool.budget.usage(
            [Spent(each.model, *(CLAIMS * figure for figure in each[1:])) for each in spent]
        )
        most = CLAIMS * self._pool.estimate(self._run.steps())[1].calls
        text = f"{CLAIMS:,} claims like this one would take {many.calls:,} calls"
        if not many.calls_without_usage:
            text += f", {many.prompt_tokens:,} tokens in and {many.completion_tokens:,} out"
        if many.cost is None:
            return f"{text}, at an unknown cost.\nHard claims could take up to {most:,} calls."
        return (
            f"{text}, and cost about {money(many.cost)}.\nHard claims could take up to {most:,} "
            f"calls, or about {money(many.cost * most / many.calls)}."
        )


async def _ask(model: ChatModel, **fields: object) -> Reply:
    messages = Prompt(BUILT_IN / "structured" / "probe.txt")()
    asked = {"messages": messages, "grammar": TRUE_OR_FALSE, **fields}
    return await model.complete(Request.model_validate(asked))


def _token_counts(reply: Reply) -> str:
    if reply.prompt_tokens is None or reply.completion_tokens is None:
        return "no, so the cost is unknown and only --max-calls can cap a run"
    return f"yes: {reply.prompt_tokens} in and {reply.completion_tokens} out, with any reasoning"


def _transcript(result: Result) -> Iterator[str]:
    for number, trial in enumerate(result.trials, 1):
        yield f"Trial {number}"
        for turn in trial.turns:
            yield f"  Examiner: {turn.question}"
            yield f"  Examinee: {turn.answer}"
        yield f"  Failed: {trial.error}" if trial.error else f"  Conclusion: {trial.conclusion}"
    if result.verdict is None:
        yield f"No verdict: {result.error}"
    elif result.inconclusive:
        yield "No verdict: the examiner's conclusions could not be read"
    else:
        wrong = ", which is wrong" * (result.side == "correct")
        yield f"Verdict: {result.verdict}{wrong} (score {result.score:.2f})"
