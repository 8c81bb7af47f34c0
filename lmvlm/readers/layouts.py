"""How a table of claims or answers is laid out, where its columns' names alone do not say.

Other tools' names, such as `input` or `ground_truth`, mean many things, so their cells decide.
"""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from lmvlm.readers.chats import is_chat, is_message
from lmvlm.readers.columns import (
    ABSENT,
    ANSWERS,
    CHATS,
    EVIDENCE,
    PAIRED,
    AnswerColumns,
    Columns,
    key,
)
from lmvlm.readers.formats import Entry
from lmvlm.readers.labels import LABELS, spelling
from lmvlm.readers.nested import fields, leaves, unpacked
from lmvlm.readers.tables import Table
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)

QUESTIONS = ["userinput", "userquery", "input", "dialoguehistory"]
PROMPTS = ["instruction", "prompt"]
"""Questions only of answers to split: a claim that is examined whole would carry all of one."""
CONTEXTS = ["context", "contexts", "retrievedcontexts", "retrievalcontext"]
REFERENCES = ["groundtruth", "gold", "truth"]
HALLUCINATION = re.compile(r"(is|has|contains)?hallucinat(ions?|ed)(label)?")
_ERRORS = re.compile(rf"{HALLUCINATION.pattern}|(is|has)?(false|incorrect|wrong)|(is|has)errors?")
_PROSE = re.compile(r"\w\s+\S+\s+\w|[\u3040-\u9fff]{5}")


@dataclass(frozen=True)
class Layout:
    table: Table
    columns: Columns
    answers: bool
    """The main column holds what a model answered, and not claims written for checking."""
    chat: bool
    reply: str | None
    """The column beside a chat that holds its last reply."""
    inverted: bool
    """In the label's column, yes means incorrect."""


def layout_of(table: Table, columns: Columns) -> Layout:
    split = isinstance(columns, AnswerColumns)
    table = _reshaped(table, columns)
    if chat := _chat(table, columns, split):
        columns = replace(columns, claim=chat)
    main = next(iter(columns.matches("claim", table.names)), "")
    answers = bool(split or chat or set(ANSWERS) & set(map(key, main.split("."))))
    contexts = CONTEXTS + ["knowledge"] * answers + ["document"] * ("summary" in key(main))
    free = [name for name in table.names if key(name) not in columns.named and name != main]

    def first(usual: Iterable[str], fits: Callable[[list[Any]], bool]) -> str | None:
        names = (name for each in usual for name in free if key(name) == each)
        return next((name for name in names if fits(list(_sample(table, name)))), None)

    if answers and not chat and not columns.question and not columns.matches("question", free):
        columns = replace(columns, question=first(PROMPTS * split + QUESTIONS, _is_text))
    if not columns.context:
        columns = replace(columns, context=first(contexts, bool))
        _note_evidence(table, [*columns.named, key(main)])
    if not columns.label:
        columns = replace(columns, label=_label(table, columns, free, answers))
    label = next(iter(columns.matches("label", table.names)), "")
    if inverted := bool(_ERRORS.fullmatch(key(label.rpartition(".")[2]))):
        logger.warning("%s: in %r, yes, true and 1 are read as incorrect", table.source, label)
    reply = first((name for name in ANSWERS if name != "summary"), bool) if chat else None
    if reply:
        logger.warning("%s: %r is read as the reply to a chat that lacks one", table.source, reply)
    return Layout(table, columns, answers, bool(chat), reply, inverted)


def _filled(table: Table, name: str) -> Iterator[Any]:
    cells = (row.get(name) for row in table.rows)
    return (cell for cell in cells if str(cell).strip() not in ("", "None", "nan", "[]"))


def _sample(table: Table, name: str) -> Iterator[Any]:
    return islice(_filled(table, name), 100)


def _is_text(cells: list[Any]) -> bool:
    return bool(cells) and all(isinstance(cell, str | int | float) for cell in cells)


def _chat(table: Table, columns: Columns, split: bool) -> str | None:
    """The column of chats, unless the table has claims and the chats are only their source."""
    if columns.claim:
        names = columns.matches("claim", table.names)
    elif split:
        names = [
            name for name in table.names if key(name) in (*CHATS, "turns", *QUESTIONS, *PROMPTS)
        ]
    elif Columns.usual["claim"][0].isdisjoint(map(key, table.names)):
        names = [name for name in table.names if key(name) in CHATS]
    else:
        names = []
    return next((name for name in names if any(map(is_chat, _sample(table, name)))), None)


def _label(table: Table, columns: Columns, names: list[str], answers: bool) -> str | None:
    """The column of labels, which one of reference answers is not. None leaves it to the names."""
    references = []
    for name in columns.matches("label", names):
        if key(name) in REFERENCES:
            spelled = {spelling(cell)[:40] for cell in _filled(table, name)}
            labels = spelled & LABELS.keys()
            if key(columns.context or "") in CONTEXTS[1:]:  # In ragas, "Yes" answers the question.
                labels -= {"yes", "no"}
            if spelled - labels and (answers or not any(map(LABELS.get, labels))):
                references.append(name)
                logger.warning("%s: %r is taken for answers, not labels", table.source, name)
    if found := columns.matches("label", [name for name in names if name not in references]):
        return found[0] if references and len(found) == 1 else None
    for name in names:
        cells = map(spelling, _filled(table, name))
        if HALLUCINATION.fullmatch(key(name)) and all(cell in LABELS for cell in cells):
            return name
    return ABSENT if references else None


def _note_evidence(table: Table, used: list[str]) -> None:
    """Name the columns that look like evidence and hold prose, but go unused."""
    unused: dict[str, None] = {}
    for row in table.rows:
        for path, cell in fields({name: row[name] for name in row if key(str(name)) not in used}):
            if path in unused or not EVIDENCE.search(path.rpartition(".")[2]):
                continue
            if any(_PROSE.search(str(leaf)) for leaf in leaves(unpacked(cell))):
                unused[path] = None
    if unused:
        logger.warning(
            "%s: %s may be evidence, but is not used; --context-column takes a column, or none",
            table.source,
            " or ".join(map(repr, list(unused)[:5])),
        )


def _reshaped(table: Table, columns: Columns) -> Table:
    """With one claim, answer or chat a row, and a column for each nested field that is named."""
    if columns.claim:
        return table.with_fields(columns)
    main = columns.matches("claim", table.names)
    if not main and table.entries and is_chat(table.entries[0].value):
        entries: Iterable[Entry] = (Entry(at, {"messages": chat}) for at, chat in table.entries)
    elif not main and any(map(is_message, islice(table.rows, 3))):
        entries = _chats(table)
    elif main and (kind := PAIRED.get(key(main[0]))) and f"right_{kind}" in table.names:
        entries = _pairs(table, columns, kind, main[0])
    else:
        return table.with_fields(columns)
    return Table(Spool(entries), table.source).with_fields(columns)


def _chats(table: Table) -> Iterator[Entry]:
    """From one message a row to one chat a row."""
    names = [name for name in table.names if re.match("(conversation|chat|session)id", key(name))]
    chats: dict[str, list[Any]] = {}
    for _, message in table.entries:
        chat = message.get(names[0]) if names and isinstance(message, Mapping) else None
        chats.setdefault("" if chat is None else str(chat), []).append(message)
    return (Entry(table.source, {"id": name, "messages": chat}) for name, chat in chats.items())


def _pairs(table: Table, columns: Columns, kind: str, wrong: str) -> Iterator[Entry]:
    """A row of HaluEval holds a right answer and a hallucinated one."""
    named = next(iter(columns.matches("id", table.names)), "id")
    for number, (place, value) in enumerate(table.entries, 1):
        row = dict(value) if isinstance(value, Mapping) else {}
        texts = {"right": row.pop(f"right_{kind}", None), "hallucinated": row.pop(wrong, None)}
        for side, text in texts.items():
            name = f"{row.get(named, number)}/{side}"
            yield Entry(place, {**row, named: name, kind: text, "label": side == "right"})
