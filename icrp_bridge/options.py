"""The settings of role-play, beyond those of any run."""

from typing import Literal

from lmvlm.config import (
    FileOptions,
    Group,
    RecordOptions,
    RunOptions,
    TrialOptions,
    column_options,
    setting,
)

Retrieval = Literal["bm25", "embeddings", "all"]


class StoryOptions(Group):
    name: list[str] | None = setting(None, "NAME", "Only this character. Repeatable.")
    until_scene: int | None = setting(
        None, "N", "End the story at this scene, and flag later knowledge."
    )
    retrieval: Retrieval = setting(
        "bm25", "NAME", "bm25, embeddings, or all to show the actor every memory."
    )
    story: list[str] | None = setting(
        None, "PATH", "Prose, a screenplay or a lorebook, added to the record. Repeatable."
    )
    search: str | None = setting(
        None, "WIKI", "A MediaWiki's URL, for what the record leaves open."
    )
    scores: list[str] | None = setting(
        None, "NAME", "Only persona, style, faithfulness or plain. Repeatable."
    )


class SampleOptions(Group):
    sample: int | None = setting(None, "N", "Draw N items, across films and characters.", gt=0)


class ActorOptions(Group):
    top_k: int = setting(4, "N", "Memories shown to the actor.", gt=0)
    deployed: bool = setting(False, None, "Send the actor only the conversation, no prompt.")


class GateOptions(Group):
    min_faithfulness: float | None = setting(
        None, "X", "Exit with 1 if the mean faithfulness is below X.", ge=0, le=1
    )


class RoleplayOptions(StoryOptions, ActorOptions, GateOptions):
    pass


_SHARED = (StoryOptions, SampleOptions, FileOptions, RecordOptions, TrialOptions, RunOptions)
RUN = (ActorOptions, column_options("question", "episode", "character", "id"), *_SHARED)
SCORE = (column_options("answer", "question", "episode", "character", "id"), *_SHARED)
