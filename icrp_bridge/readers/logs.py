"""Questions to put to a character, and logs of answers that one has already given."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from icrp_bridge.story import Character, Exchange, Item, episode_items
from lmvlm.kit import Cells, Entry, Schema, Table, cell_text, without_thoughts

_USUAL = {
    "question": [{"question", "questions"}, {"prompt", "query", "input", "user"}],
    "episode": [
        {"episode", "episodeid"},
        {"conversation", "conversationid", "chatid", "sessionid"},
    ],
    "character": [{"character"}],
    "id": [{"id"}],
}


@dataclass(frozen=True)
class QuestionColumns(Schema):
    question: str | None = None
    episode: str | None = None
    character: str | None = None
    id: str | None = None

    usual = _USUAL


@dataclass(frozen=True)
class LogColumns(QuestionColumns):
    answer: str | None = None

    usual = {
        "answer": [
            {"answer", "answers", "messages"},
            {"response", "reply", "output", "completion", "assistant", "bot"},
        ],
        **_USUAL,
    }


def read_items(table: Table, columns: QuestionColumns, cast: Sequence[Character]) -> list[Item]:
    """In the order given. Rows that share an episode and a character are its turns."""
    if table.entries and all(_is_message(entry.value) for entry in table.entries):
        messages = [entry.value for entry in table.entries]
        table = Table([Entry(table.source, {"messages": messages})], table.source)
    items: list[Item] = []
    episodes: dict[object, list[int]] = {}
    for number, row in enumerate(table.read(columns, lambda cells: list(_items(cells, cast)))):
        for item in row:
            if item.episode:
                # A row of messages is a whole chat, even if another row has its ID.
                place = number if len(row) > 1 else (item.episode, item.character.digest)
                episodes.setdefault(place, []).append(len(items))
            items.append(item)
    for indices in episodes.values():
        turns = [items[index] for index in indices]
        for index, turn in zip(indices, episode_items(str(turns[0].episode), turns), strict=True):
            items[index] = turn
    return items


def _items(cells: Cells, cast: Sequence[Character]) -> Iterator[Item]:
    character, episode = _whom(cells.text("character"), cast), cells.text("episode") or None
    if "answer" not in cells.found:  # A file of questions.
        exchanges = [Exchange(question=cells.required("question"))]
    elif cells.found["answer"].casefold() == "messages":
        exchanges = _exchanges(cells.raw("answer"))
    elif cells.found["answer"] not in cells.values:
        raise ValueError(f"there is no {cells.found['answer']!r}")
    else:
        answer = without_thoughts(cells.text("answer"))
        exchanges = [Exchange(question=cells.text("question"), answer=answer)]
    several = len(exchanges) > 1
    for turn, exchange in enumerate(exchanges, 1):
        yield Item(
            **dict(exchange),
            id=f"{cells.id}/{turn}" if several else cells.id,
            character=character,
            episode=episode or (cells.id if several else None),
            metadata=cells.others,
        )


def _whom(name: str, cast: Sequence[Character]) -> Character:
    matches = [each for each in cast if not name or each.name.casefold() == name.casefold()]
    if len(matches) == 1:
        return matches[0]
    if not matches:
        raise ValueError(
            f"there is no character {name!r}; if the column means something else, give "
            "--character-column none"
        )
    choices = ", ".join(f"{each.name} ({each.film})" for each in matches[:6])
    raise ValueError(
        f"it could be any of {choices}; give one film's folder, and --name or a character column"
    )


def _is_message(value: object) -> bool:
    return isinstance(value, Mapping) and "role" in value and "content" in value


def _exchanges(messages: Any) -> list[Exchange]:
    """Each reply of the assistant, with what the user said since the last one."""
    if not isinstance(messages, list) or not all(isinstance(each, Mapping) for each in messages):
        raise ValueError("messages must be a list of objects with a role and content")
    exchanges: list[Exchange] = []
    asked: list[str] = []
    for message in messages:
        role, text = message.get("role"), _content(message.get("content"))
        if role == "user":
            asked.append(text)
        elif role == "assistant" and (text or not message.get("tool_calls")):
            exchanges.append(Exchange(question="\n".join(asked), answer=without_thoughts(text)))
            asked = []
        elif role not in ("assistant", "system", "developer", "tool", "function"):
            raise ValueError(f"a message has the role {role!r}; expected user or assistant")
    if not exchanges:
        raise ValueError("no message is from the assistant")
    return exchanges


def _content(content: object) -> str:
    if isinstance(content, list):
        parts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
        content = "\n".join(str(part) for part in parts if part)
    return cell_text(content, "answer")
