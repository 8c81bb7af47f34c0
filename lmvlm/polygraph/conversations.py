"""Which conversation an exchange belongs to. Most requests name none, but repeat what was said."""

from dataclasses import dataclass, field

from lmvlm.polygraph.records import Exchange
from lmvlm.polygraph.store import Store

COMPARED = 20
"""Earlier exchanges by which conversations are told apart."""


@dataclass
class History:
    """What a request says came before it."""

    digests: list[str] = field(default_factory=list)
    """Of each earlier question with its answer."""
    call_ids: list[str] = field(default_factory=list)
    """Of the tool calls in the last answer."""
    response_id: str = ""


def file_exchange(exchange: Exchange, history: History, named: str | None, store: Store) -> None:
    """Put an exchange in the conversation that its client named, or else in that of its history."""
    exchange.history = history.digests[-COMPARED:]
    if history.response_id:
        previous = store.response(history.response_id)
        exchange.question = exchange.question or (previous.question if previous else "")
    else:
        previous = _repeated(exchange, history, store) if history.digests and not named else None
    if named:
        exchange.conversation = named
    elif previous and store.is_last(previous):
        exchange.conversation = previous.conversation
    elif previous:  # A reply made anew, or an edited question, must not follow its rival.
        exchange.branches_from = previous.id


def _repeated(exchange: Exchange, history: History, store: Store) -> Exchange | None:
    """The stored exchange that the history ends with."""
    *before, last = history.digests[-COMPARED - 1 :]

    def agrees(stored: Exchange) -> bool:
        # A client may have dropped the start of a long conversation.
        return stored.history is None or not before or stored.history[-len(before) :] == before

    def likeness(stored: Exchange) -> tuple[bool, ...]:
        return (
            stored.call_ids == history.call_ids,
            stored.history == before,
            stored.model == exchange.model,
            store.is_last(stored),
        )

    return max(filter(agrees, store.alike(last)), key=likeness, default=None)
