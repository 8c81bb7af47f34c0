"""One exchange's examination: its statements to claims, and its claims to findings."""

import asyncio
import re
from collections.abc import Callable, Mapping
from itertools import islice

from lmvlm.config import Options
from lmvlm.errors import InputError, Unavailable
from lmvlm.extraction.document import PROMPTS, split_statement
from lmvlm.extraction.markdown import Statement, statements
from lmvlm.methods import registry
from lmvlm.models.chat import ChatModel
from lmvlm.models.prompts import load_prompts
from lmvlm.polygraph.records import Exchange
from lmvlm.records.findings import Finding, Result

MOST_STATEMENTS = 50
"""Of one reply, so that no reply holds up the queue, or costs, without bound."""
LONGEST_STATEMENT = 2000

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_ENDED = re.compile(r"[.!?。！？|]\W*$")


class Inquiry:
    def __init__(self, method: str, options: Options) -> None:
        if method in registry.NEED_QUESTIONS:
            raise InputError(f"--method {method} needs a question for each claim; a chat has none")
        self.name, self._seed = method, options.seed
        folders = [*registry.prompt_folders(method), *PROMPTS]
        self._prompts = load_prompts(folders, options.prompts)
        self._method = registry.build(method, self._prompts, options, [])

    async def hold(
        self,
        exchange: Exchange,
        models: Mapping[str, ChatModel],
        at_once: int,
        changed: Callable[[], None],
    ) -> None:
        """Fills the exchange in, from its first sentence on, as the findings come."""
        room = asyncio.Semaphore(at_once)

        async def judge(row: Result) -> None:
            try:
                finding = await self._method(row.to_claim(), models)
            except Unavailable as cause:
                finding = Finding(error=str(cause))
            exchange.claims[exchange.claims.index(row)] = row.model_copy(update=dict(finding))
            changed()

        async def given(row: Result) -> None:
            async with room:
                await judge(row)

        async def spoken(number: int, statement: Statement) -> None:
            async with room:
                rows = await self._claims(number, statement, models["examiner"])
                rows = [_with_question(row, exchange.question) for row in rows]
                exchange.claims = sorted(exchange.claims + rows, key=lambda row: row.span or ())
                changed()
                await asyncio.gather(*(judge(row) for row in rows if not row.error))

        async with asyncio.TaskGroup() as group:
            if exchange.source == "claims":
                for row in exchange.claims:
                    group.create_task(given(row))
                return
            exchange.claims = []  # After a restart, the journal gives them again.
            # A long text takes long to parse, and chats share this loop.
            found, exchange.skipped = await asyncio.to_thread(_worth_examining, exchange)
            for number, statement in enumerate(found, 1):
                group.create_task(spoken(number, statement))

    async def _claims(self, number: int, statement: Statement, model: ChatModel) -> list[Result]:
        split = await split_statement(statement, model, self._prompts, self._seed)
        return [
            Result(
                id=f"{number}.{part}", claim=claim, span=statement.sentence[:2], error=split.error
            )
            for part, claim in enumerate(split.claims, 1)
        ]


def _with_question(row: Result, question: str) -> Result:
    """A reply that opens with a bare "Canberra." claims nothing without its question."""
    bare = row.id == "1.1" and len(row.claim.split()) <= 3 and len(row.claim) <= 30
    if bare and 0 < len(question) <= LONGEST_STATEMENT:
        return row.model_copy(update={"question": question})
    return row


def _worth_examining(exchange: Exchange) -> tuple[list[Statement], list[str]]:
    """The statements to examine, and what is left out."""
    if _JSON.match(exchange.answer):
        return [], ["The reply is JSON, not prose."]
    found = list(islice(statements(exchange.answer, exchange.question), MOST_STATEMENTS + 1))
    skipped = []
    if len(found) > MOST_STATEMENTS:
        found.pop()
        skipped.append(f"Only the first {MOST_STATEMENTS} sentences were examined.")
    elif exchange.cut_off and found and not _ENDED.search(found[-1].sentence.text):
        found.pop()
        skipped.append("The last sentence was cut off.")
    short = [each for each in found if len(each.sentence.text) <= LONGEST_STATEMENT]
    if len(short) < len(found):
        skipped.append(f"Sentences of over {LONGEST_STATEMENT:,} characters were left out.")
    return short, skipped
