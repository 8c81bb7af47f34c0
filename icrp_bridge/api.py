"""Evaluating role-play from Python."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from icrp_bridge import inputs
from icrp_bridge.evaluation import Evaluation, Run
from icrp_bridge.options import RoleplayOptions
from icrp_bridge.records import Retrieval
from icrp_bridge.story import Item
from lmvlm.config import Options
from lmvlm.models.endpoint import Endpoint
from lmvlm.models.pool import ModelChoice
from lmvlm.runs.folder import in_folder
from lmvlm.support.blocking import blocking
from lmvlm.support.progress import Progress, unwatched

File = str | os.PathLike[str]
Rows = os.PathLike[str] | Mapping[str, Any] | Iterable[str | Mapping[str, Any]]


class Flags(TypedDict, total=False):
    """The flags of `lmvlm roleplay`."""

    name: str | Sequence[str]
    model: ModelChoice
    judge: ModelChoice
    examiner: ModelChoice
    examinee: ModelChoice
    embedder: str | Endpoint
    retrieval: Retrieval
    evidence_words: int
    until_scene: int
    trials: int
    max_turns: int
    all_trials: bool
    seed: int
    temperature: float
    prompts: File
    out: File
    limit: int
    concurrency: int
    scheduler: str
    workers: int
    timeout: float
    max_calls: int
    max_total_tokens: int
    max_cost: float
    price: str | list[str]
    max_tokens: int
    format: Literal["csv", "tsv", "json", "jsonl", "lines"]
    encoding: str
    sheet: str
    question_column: str
    episode_column: str
    character_column: str
    id_column: str
    progress: Progress


async def arun(
    path: File,
    *,
    memory: str | Iterable[str] = "episodic",
    questions: Rows | str | None = None,
    actor: ModelChoice | None = None,
    top_k: int = 4,
    **flags: Unpack[Flags],
) -> Run:
    """Play and score the characters at `path`: a STAGE folder, a character file or a card.

    `questions` replaces their own: one question, several, or the file at a `Path`.
    """
    given = _checked(flags) | {"actor": actor, "top_k": top_k}
    return await _evaluate(inputs.to_play(Path(path), questions, memory, given), given, "actor")


async def ascore(
    log: Rows | str, *, character: File, answer_column: str | None = None, **flags: Unpack[Flags]
) -> Run:
    """Score answers that a bot has already given: rows, chat messages, or the file at a path."""
    given = _checked(flags) | {"answer_column": answer_column}
    source = Path(log) if isinstance(log, str) else log
    return await _evaluate(inputs.to_score(source, Path(character), given), given)


run, score = blocking(arun), blocking(ascore)


def _checked(flags: Flags) -> dict[str, Any]:
    if unknown := set(flags) - set(Flags.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    Options.among(flags)  # Before `limit` is used.
    return dict(flags)


async def _evaluate(items: list[Item], given: dict[str, Any], *roles: str) -> Run:
    choices = RoleplayOptions.among(given)
    models = {
        role: given.get(role) or given.get("model") or "local"
        for role in (*roles, "judge", "examiner")
    }
    models["examinee"] = given.get("examinee") or models["examiner"]
    models |= inputs.embedder(given.get("embedder"), choices)
    job = Evaluation(models, choices, Options.among(given), given.get("progress", unwatched))
    return await in_folder(given.get("out"), lambda folder: job.run(items, folder))
