"""Characters, and the questions put to them."""

import hashlib
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field

from lmvlm.toolkit.examining import Passage
from lmvlm.toolkit.runs import Data

Condition = Literal["prompt-only", "episodic", "episodic-facts", "deployed"]


class Character(Data):
    name: str
    aliases: list[str] = Field(default=[], exclude=True)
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
    story: list[Passage] = []
    """What `--story` tells. It is on record, but no actor sees it."""
    checkpoint: int | None = None
    """The scene in which they stand, if not at the story's end."""
    later: list[Passage] = []
    """The memories and facts that they come by only after the checkpoint."""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    @property
    def record(self) -> list[Passage]:
        """All that is known to be true of the story."""
        names = [f"{self.name} is also called {alias}." for alias in self.aliases]
        persona = [*self.persona, *names] if self.persona_on_record else []
        background = [Passage(text=line) for line in (*persona, *self.relations)]
        return [*self.facts, *self.memories, *background, *self.story]

    def is_called(self, name: str) -> bool:
        return name.casefold() in (each.casefold() for each in (self.name, *self.aliases))

    def changed(self, **fields: Any) -> Self:
        """A copy with these fields. `model_copy` would keep the old digest."""
        own = {name: getattr(self, name) for name in type(self).model_fields}
        return type(self)(**own | fields)

    def until(self, scene: int | None) -> Self:
        """The character as they are at that scene. What has no scene is known all along."""
        if scene is None:
            return self
        dated = {"memories": self.memories, "facts": self.facts, "story": self.story}
        known = {name: [p for p in part if not is_after(p, scene)] for name, part in dated.items()}
        later = [p for p in self.record if is_after(p, scene)]
        return self.changed(**known, later=later + self.later)


def called(name: str, cast: Sequence[Character]) -> list[Character]:
    """Those of this name, or else those with this alias."""
    named = [each for each in cast if each.name.casefold() == name.casefold()]
    return named or [each for each in cast if each.is_called(name)]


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
    scores: list[str] | None = None
    """The scores that it is to get, if the user chose."""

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
