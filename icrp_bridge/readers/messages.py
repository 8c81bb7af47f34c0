"""The messages of a chat, in OpenAI's, ShareGPT's or SillyTavern's form, to a character's turns."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from icrp_bridge.readers.macros import with_names
from icrp_bridge.story import AskedTurn, Character
from lmvlm.toolkit.files import ROLES, cell_text, text_of, unpacked, without_thoughts

Message = Mapping[str, Any]
_HEADERS = ({"chat_metadata"}, {"user_name", "character_name", "create_date"})


def is_message(value: object) -> bool:
    """Also SillyTavern's first line, which only describes the chat."""
    shapes = ({"role", "content"}, {"from", "value"}, {"is_user", "mes"}, *_HEADERS)
    return isinstance(value, Mapping) and any(shape <= value.keys() for shape in shapes)


def messages_in(cell: object) -> list[Message]:
    messages = unpacked(cell)
    if not isinstance(messages, list) or not all(isinstance(each, Mapping) for each in messages):
        raise ValueError("messages must be a list of objects with a role and content")
    return messages


def bots_in(cell: object) -> set[str]:
    """The names under which the chat's replies were given."""
    messages = found if isinstance(found := unpacked(cell), list) else []
    replies = (m for m in messages if isinstance(m, Mapping) and ROLES.get(_role(m)) == "bot")
    return {str(each["name"]) for each in replies if each.get("name")}


def others_among(bots: Collection[str], character: Character) -> set[str]:
    """Who else speaks in a group chat. A log's only bot is the character, whatever its name."""
    return set(bots) - _own(bots, character) if len(bots) > 1 else set()


def with_roles(messages: Sequence[Message], character: Character) -> Sequence[Message]:
    """Give roles to ShareGPT's named speakers. All but the character are on the user's side."""

    def speaker(message: Message) -> str:
        named = message.get("from") and _role(message) not in ROLES
        return with_names(str(message["from"]), character.name).strip() if named else ""

    names = set(map(speaker, messages)) - {""}
    if any(ROLES.get(_role(each)) == "bot" for each in messages):
        own = set(filter(character.is_called, names))
    else:
        own = _own(names, character) if names else set()

    def cast(message: Message) -> Message:
        if not (name := speaker(message)):
            return message
        if name in own or len(names - own) == 1:
            return {"role": "assistant" if name in own else "user", "content": _content(message)}
        return {"role": "user", "content": f"{name}: {said(_content(message))}"}

    return list(map(cast, messages))


def _own(speakers: Collection[str], character: Character) -> set[str]:
    """The names under which the character speaks."""
    own = {each for each in speakers if character.is_called(each.replace("_", " "))}
    words = set(character.name.casefold().split())
    # "Marit" for "Marit Berg", or the other way round.
    near = {s for s in speakers if (said := set(s.casefold().split())) <= words or words <= said}
    if not own and len(near) != 1:
        listed = ", ".join(sorted(speakers))
        raise ValueError(f"it is not clear which of the speakers ({listed}) is {character.name}")
    return own or near


def exchanges(
    messages: Sequence[Message], last: Sequence[Message], others: Collection[str]
) -> list[AskedTurn]:
    """Each of the character's replies, with what was said since the one before.

    A log of requests keeps the `last` reply outside the messages.
    """
    found: list[AskedTurn] = []
    asked: list[str] = []
    unanswered = messages and ROLES.get(_role(messages[-1])) != "bot"
    for message in [*messages, *last] if unanswered else messages:
        role, content = ROLES.get(_role(message)), _content(message)
        if role is None:
            raise ValueError(f"a message has the role {_role(message)!r}; use user or assistant")
        if role == "user":
            asked.append(cell_text(content, "question"))
        elif role == "bot" and str(message.get("name")) in others:
            asked.append(f"{message['name']}: {said(content)}")
        elif role == "bot" and (said(content) or not message.get("tool_calls")):
            found.append(AskedTurn(question="\n".join(asked), answer=said(content)))
            asked = []
    if not found and not others:
        raise ValueError("no message is from the assistant")
    return found


def said(cell: object) -> str:
    """Thoughts go first, so that they do not count towards the limit of an answer."""
    return cell_text(without_thoughts(cell) if isinstance(cell, str) else cell, "answer")


def _role(message: Message) -> str:
    match message:
        # SillyTavern marks a hidden message as the system's.
        case {"is_system": True} | {"extra": {"type": "narrator"}}:
            return "system"
        case {"is_user": is_user, "mes": _}:
            return "user" if is_user else "assistant"
        case {"role": role} | {"from": role}:
            return str(role).strip().casefold()
    return "system" if any(shape <= message.keys() for shape in _HEADERS) else ""


def _content(message: Message) -> object:
    match message:
        case {"mes": text}:  # The chosen swipe, with any edits.
            return text
        case {"content": [*parts]}:
            return "\n".join(filter(None, map(text_of, parts)))
        case {"content": content}:
            return content
    return text_of(message)
