"""How a table of claims or answers is laid out, where its columns' names alone do not say.

Other tools' names, such as `input` or `ground_truth`, mean many things, so their cells decide.
"""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from lmvlm.inputs.files.chats import is_chat, is_message
from lmvlm.inputs.files.columns import (
    ABSENT,
    ANSWERS,
    CHATS,
    EVIDENCE,
    PAIRED,
    AnswerColumns,
    Columns,
    key,
    leaf,
)
from lmvlm.inputs.files.formats import Entry
from lmvlm.inputs.files.labels import LABELS, spelling
from lmvlm.inputs.files.nested import fields, is_empty
from lmvlm.inputs.files.payloads import is_question
from lmvlm.inputs.files.tables import Table
from lmvlm.inputs.files.traces import answers_of_traces, has_spans
from lmvlm.support.spool import Spool

logger = logging.getLogger(__name__)

QUESTIONS = ["userinput", "userquery", "input", "dialoguehistory"]
_ASKED = ["question", "query", *QUESTIONS, *CHATS]
PROMPTS = ["instruction", "prompt"]
"""Questions only of answers to split: a claim that is examined whole would carry all of one."""
CONTEXTS = ["context", "contexts", "retrievedcontexts", "retrievalcontext"]
REFERENCES = ["groundtruth", "gold", "truth"]
HALLUCINATION = re.compile(r"(is|has|contains)?hallucinat(ions?|ed)(label)?")
_ERRORS = re.compile(rf"{HALLUCINATION.pattern}|(is|has)?(false|incorrect|wrong)|(is|has)errors?")
_EXPECTED = re.compile(r"expect|reference|gold|truth|target|ideal|assert|grad", re.IGNORECASE)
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
    if spans := has_spans(table):
        table = Table(Spool(answers_of_traces(table, columns.claim)), table.source)
    table = _reshaped(table, columns)
    telling = _telling_fields(table)

    def nested(kind: str, usual: Iterable[str]) -> str | None:
        """The outermost field with a usual name, unless it is part of what a test expected."""
        paths = [path for path in telling if "." in path and not _EXPECTED.search(path)]
        found = (path for name in usual for path in paths if leaf(path) == name)
        if path := min(found, key=lambda path: path.count("."), default=None):
            logger.warning("%s: %r is read as the %s", table.source, path, kind)
        return path

    if chat := _chat(table, columns, split):
        columns = replace(columns, claim=chat)
    elif not columns.claim and not columns.matches("claim", table.names):
        columns = replace(columns, claim=nested("answer", ANSWERS))
    main = columns.claim or next(iter(columns.matches("claim", table.names)), "")
    answers = bool(split or chat or set(ANSWERS) & set(map(key, main.split("."))))
    free = [name for name in table.names if key(name) not in columns.named and name != main]

    def first(usual: Iterable[str], fits: Callable[[Any], object] = str) -> str | None:
        names = (name for each in usual for name in free if key(name) == each)
        return next((name for name in names if any(map(fits, _sample(table, name)))), None)

    if answers and not chat and not columns.question and not columns.matches("question", free):
        question = first(PROMPTS * split + QUESTIONS, is_question)
        columns = replace(columns, question=question or nested("question", _ASKED))
    if not columns.context:
        # A span's own `context` holds its IDs.
        contexts = (CONTEXTS[1:] if spans else CONTEXTS) + ["knowledge"] * answers
        contexts += ["document"] * ("summary" in key(main))
        # Beside these two names it is Phoenix's retrieved text. Elsewhere it is the right answer.
        contexts += ["reference"] * (key(main) == "output" and "input" in map(key, free))
        context = first(contexts) or nested("context", [*CONTEXTS, "sourcedocuments"])
        columns = replace(columns, context=context)
        if not spans:
            _note_evidence(table.source, [path for path in telling if path != main], columns.named)
    if not columns.label:
        columns = replace(columns, label=_label(table, columns, free, answers))
    label = next(iter(columns.matches("label", table.names)), "")
    if inverted := bool(_ERRORS.fullmatch(leaf(label))):
        logger.warning("%s: in %r, yes, true and 1 are read as incorrect", table.source, label)
    reply = first(name for name in ANSWERS if name != "summary") if chat else None
    if reply:
        logger.warning("%s: %r is read as the reply to a chat that lacks one", table.source, reply)
    return Layout(table, columns, answers, bool(chat), reply, inverted)


def _filled(table: Table, name: str) -> Iterator[Any]:
    cells = (row.get(name) for row in table.rows)
    return (cell for cell in cells if not is_empty(cell))


def _sample(table: Table, name: str) -> Iterator[Any]:
    return islice(_filled(table, name), 100)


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


def _telling_fields(table: Table) -> list[str]:
    """The paths that are named like an answer or a question, or like evidence and hold prose."""
    usual, found = {*ANSWERS, *_ASKED}, dict[str, None]()
    for path, cell in (each for row in table.rows for each in fields(row)):
        if path not in found and not is_empty(cell):
            is_evidence = EVIDENCE.search(path.rpartition(".")[2]) and _PROSE.search(str(cell))
            if is_evidence or (leaf(path) in usual and str(cell).strip("0123456789.")):
                found[path] = None
    return list(found)


def _note_evidence(source: str, paths: list[str], used: set[str]) -> None:
    """Name the fields that look like evidence, but go unused."""
    unused = [
        path
        for path in paths
        if EVIDENCE.search(path.rpartition(".")[2])
        and not any(f".{name}." in f".{key(path)}." for name in used)
    ]
    if unused:
        logger.warning(
            "%s: %s may be evidence, but is not used; --context-column takes a column, or none",
            source,
            " or ".join(map(repr, unused[:5])),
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
