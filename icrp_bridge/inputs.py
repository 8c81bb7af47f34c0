"""From what a user names to the items and models of an evaluation, before any call."""

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from icrp_bridge.options import RoleplayOptions
from icrp_bridge.readers.characters import read_characters
from icrp_bridge.readers.logs import LogColumns, QuestionColumns, read_items
from icrp_bridge.story import Character, Condition, Item
from lmvlm.errors import InputError
from lmvlm.models.embeddings import EmbeddingsEndpoint
from lmvlm.models.endpoint import Endpoint, is_local
from lmvlm.readers.columns import Schema
from lmvlm.readers.tables import Table

logger = logging.getLogger("lmvlm.roleplay")

CONDITIONS: tuple[Condition, ...] = get_args(Condition)


def to_play(
    path: Path, questions: object, memory: str | Iterable[str], flags: Mapping[str, Any]
) -> list[Item]:
    """Make an item of each question under each memory condition."""
    conditions = _conditions(memory)
    cast, items = _characters(path, flags)
    if questions:
        columns = QuestionColumns.among(flags)
        items = read_items(_table(questions, columns, flags), columns, cast)
    if not items:
        raise InputError(f"{path} holds no questions; give --questions FILE or --question TEXT")
    for character in cast:
        for condition, part in (("episodic", "memories"), ("episodic-facts", "facts")):
            if condition in conditions and not getattr(character, part):
                logger.warning("%s has no %s for %s to add", character.name, part, condition)
    return [
        item.model_copy(update={"condition": condition})
        for item in items[: flags.get("limit")]
        for condition in conditions
    ]


def to_score(log: object, path: Path, flags: Mapping[str, Any]) -> list[Item]:
    cast, _ = _characters(path, flags)
    columns = LogColumns.among(flags)
    return read_items(_table(log, columns, flags), columns, cast)[: flags.get("limit")]


def embedder(choice: object, choices: RoleplayOptions) -> dict[str, Endpoint]:
    """The role of the embeddings endpoint, if there is one."""
    if (choice is None) == (choices.retrieval == "embeddings"):
        raise InputError("--retrieval embeddings and --embedder MODEL go together")
    if choice is None:
        return {}
    endpoint = Endpoint(choice) if isinstance(choice, str) else choice
    if not isinstance(endpoint, Endpoint) or is_local(endpoint.model):
        raise InputError("--embedder takes a model on a server with an embeddings endpoint")
    return {"embedder": EmbeddingsEndpoint(**asdict(endpoint))}


def _conditions(memory: str | Iterable[str]) -> Sequence[Condition]:
    given = ",".join([memory] if isinstance(memory, str) else memory).replace(" ", "").split(",")
    if unknown := [name for name in given if name not in (*CONDITIONS, "all")]:
        raise InputError(f"--memory {unknown[0]}: use {', '.join(CONDITIONS)} or all")
    return [condition for condition in CONDITIONS if {condition, "all"} & set(given)]


def _characters(path: Path, flags: Mapping[str, Any]) -> tuple[list[Character], list[Item]]:
    names = flags.get("name") or []
    cast, items = read_characters(path, [names] if isinstance(names, str) else names)
    dated = any(passage.place is not None for each in cast for passage in each.record)
    if flags.get("until_scene") is not None and not dated:
        raise InputError(f"--until-scene needs scenes, and no memory or fact in {path} has one")
    return cast, items


def _table(source: object, columns: Schema, flags: Mapping[str, Any]) -> Table:
    if isinstance(source, os.PathLike):
        return Table.of_file(source, columns, *map(flags.get, ("format", "encoding", "sheet")))
    return Table.of_values(source)
