"""One exchange's examination: its statements to claims, and its claims to findings."""

import asyncio
import re
from collections.abc import Callable

from lmvlm.engine import Engine
from lmvlm.inputs.text.document import Document, SplitTask
from lmvlm.inputs.text.parts import Part
from lmvlm.methods.vote import Method
from lmvlm.polygraph.records import Exchange
from lmvlm.records.findings import Finding, Result

MOST_STATEMENTS = 50
"""Of one reply, so that no reply holds up the queue, or costs, without bound."""
LONGEST_STATEMENT = 2000

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_ENDED = re.compile(r"[.!?。！？|]\W*$")


async def examine_exchange(
    engine: Engine, method: Method, exchange: Exchange, save: Callable[[], None]
) -> None:
    """Fill in an exchange's claims, and save it as each finding comes. Earlier verdicts stay."""
    room = asyncio.Semaphore(engine.pool.tasks_at_once(engine.entry.keeps_history))
    stamp = {"protocol_version": engine.prompts.protocol_version}
    document = Document(exchange.answer, exchange.question, exchange.context, limit=MOST_STATEMENTS)
    opinions: list[SplitTask] = []

    async def examine(row: Result, task: SplitTask | None = None) -> None:
        case = engine.case(row.model_copy(update={"context": exchange.context}), task)
        finding = await engine.examine(method, case)
        exchange.claims[exchange.claims.index(row)] = row.model_copy(update=dict(finding) | stamp)
        save()

    async def given(row: Result) -> None:
        async with room:
            await examine(row)

    async def spoken(task: SplitTask) -> None:
        async with room:
            split = task.known or await engine.split(task)
            if not split.claims:
                opinions.append(task)
                exchange.skipped_parts = document.skipped(opinions)
            rows = [
                Result.model_validate({**vars(row), "id": f"{task.number}.{n}", **split.failure})
                for n, row in enumerate(task.rows(split), 1)
            ]
            exchange.claims = sorted(exchange.claims + rows, key=lambda row: row.span or ())
            save()
            await asyncio.gather(*(examine(row, task) for row in rows if not row.error))

    exchange.status = "examining"
    async with asyncio.TaskGroup() as group:
        if exchange.source == "claims":
            for at, row in enumerate(exchange.claims):
                if not row.verdict:
                    exchange.claims[at] = row.model_copy(update=dict(Finding()))
                    group.create_task(given(exchange.claims[at]))
            save()
        else:
            # A sentence with a failed claim starts again, and its finished calls replay.
            failed = {row.span for row in exchange.claims if not row.verdict}
            exchange.claims = [row for row in exchange.claims if row.span not in failed]
            judged = [row.span for row in exchange.claims if row.span]
            save()
            # A long text takes long to parse, and chats share this loop.
            found, exchange.skipped = await asyncio.to_thread(_worth_examining, exchange, document)
            exchange.skipped_parts = document.skipped([])
            read = [
                (each, await engine.read(each)) for each in engine.read_tasks(document) if found
            ]
            for task in engine.split_tasks(document, read):
                part = task.statement
                if part in found and not any(a < part.end and part.start < b for a, b in judged):
                    group.create_task(spoken(task))
    exchange.status = "done"
    save()


def _worth_examining(exchange: Exchange, document: Document) -> tuple[list[Part], list[str]]:
    """The statements to examine, and what is left out."""
    found, causes, skipped = document.statements, {part.skipped for part in document.parts}, []
    if _JSON.match(exchange.answer):
        return [], ["The reply is JSON, not prose."]
    if "limit" in causes:
        skipped.append(f"Only the first {MOST_STATEMENTS} sentences were examined.")
    elif exchange.cut_off and found and not _ENDED.search(found[-1].text):
        found.pop()
        skipped.append("The last sentence was cut off.")
    short = [each for each in found if len(each.text) <= LONGEST_STATEMENT]
    if len(short) < len(found) or "length" in causes:
        skipped.append(f"Sentences of over {LONGEST_STATEMENT:,} characters were left out.")
    return short, skipped
