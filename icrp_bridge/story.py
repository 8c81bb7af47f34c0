"""Characters, and the questions put to them."""

import hashlib
from collections.abc import Hashable
from functools import cached_property
from typing import Any, Literal, Self

from lmvlm.evidence.passages import Passage
from lmvlm.records.base import Data

Condition = Literal["prompt-only", "episodic", "episodic-facts"]


class Character(Data):
    name: str
    film: str | None = None
    persona: list[str] = []
    persona_on_record: bool = True
    """Not STAGE's, which is advice to an actor and no part of the story."""
    style: list[str] = []
    examples: list[str] = []
    """Lines that they have spoken."""
    relations: list[str] = []
    memories: list[Passage] = []
    facts: list[Passage] = []

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    @property
    def record(self) -> list[Passage]:
        """All that is known to be true of the story."""
        persona = self.persona if self.persona_on_record else []
        background = [Passage(text=line) for line in (*persona, *self.relations)]
        return [*self.facts, *self.memories, *background]

    def until(self, scene: int | None) -> Self:
        """The character as they are at that scene. What has no scene is known all along."""
        if scene is None:
            return self
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        for name in ("memories", "facts"):
            fields[name] = [each for each in fields[name] if not is_after(each, scene)]
        return type(self)(**fields)


def is_after(passage: Passage, scene: int) -> bool:
    return passage.place is not None and passage.place > scene


class Reference(Data):
    """STAGE's notes for a grader. Only the plain judge reads them."""

    true: list[str] = []
    false: list[str] = []


class AskedTurn(Data):
    question: str
    answer: str | None = None
    """None until the actor has given it."""


class Item(AskedTurn):
    """One question to one character, with the turns before it if it is part of an episode."""

    id: str
    character: Character
    condition: Condition | None = None
    """None for an answer from a log."""
    episode: str | None = None
    theme: str | None = None
    earlier: list[AskedTurn] = []
    reference: Reference = Reference()
    metadata: dict[str, Any] = {}

    @property
    def key(self) -> Hashable:
        scored = self.model_dump_json(exclude={"id", "character", "episode", "metadata"})
        return self.character.digest, scored


def episode_items(episode: str, turns: list[Item]) -> list[Item]:
    """Tie turns together, so that each knows the ones before it."""
    exchanges = [AskedTurn(question=turn.question, answer=turn.answer) for turn in turns]
    return [
        turn.model_copy(update={"episode": episode, "earlier": exchanges[:index]})
        for index, turn in enumerate(turns)
    ]
