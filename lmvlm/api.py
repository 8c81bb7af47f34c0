"""Checking claims from Python."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from lmvlm.checks.run import CheckRun
from lmvlm.checks.sources import Source, read_prose, read_source
from lmvlm.config import Options
from lmvlm.errors import InputError
from lmvlm.models.chat import ChatModel
from lmvlm.models.endpoint import Endpoint
from lmvlm.readers.claims import read_values
from lmvlm.readers.columns import Columns
from lmvlm.runs.folder import Run, in_folder
from lmvlm.support.blocking import blocking
from lmvlm.support.progress import Progress, unwatched

_FILE_NAME = re.compile(r".*\.(csv|tsv|jsonl?|txt|xlsx|md)|[!-~]*[/\\][!-~]*", re.IGNORECASE)

Claims = str | Mapping[str, Any] | Iterable[str | Mapping[str, Any]] | os.PathLike[str]


async def acheck(
    claims: Claims,
    *,
    model: str | Endpoint | ChatModel = "local",
    examiner: str | Endpoint | ChatModel | None = None,
    examinee: str | Endpoint | ChatModel | None = None,
    method: Literal[
        "blind", "paper", "direct", "confidence", "are-you-sure", "idk", "ic-idk", "consistency"
    ] = "blind",
    trials: int = 3,
    max_turns: int | None = None,
    all_trials: bool = False,
    seed: int = 0,
    temperature: float | None = None,
    prompts: str | os.PathLike[str] | None = None,
    evidence: str | os.PathLike[str] | None = None,
    evidence_words: int | None = None,
    calibration: str | os.PathLike[str] | None = None,
    held_out: str | os.PathLike[str] | None = None,
    held_out_size: int = 100,
    idk_k: int = 8,
    idk_d: int = 2,
    out: str | os.PathLike[str] | None = None,
    limit: int | None = None,
    concurrency: int | None = None,
    scheduler: str | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    max_calls: int | None = None,
    max_total_tokens: int | None = None,
    max_cost: float | None = None,
    price: str | list[str] | None = None,
    max_tokens: int | None = None,
    claim_column: str | None = None,
    label_column: str | None = None,
    question_column: str | None = None,
    id_column: str | None = None,
    context_column: str | None = None,
    format: Literal["csv", "tsv", "json", "jsonl", "lines", "prose"] | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    progress: Progress | None = None,
) -> Run:
    """Cross-examine one claim, several (as strings or rows), or the file at a `Path`.

    With `format="prose"`, the string or file is a text whose claims are found first.
    The arguments are the flags of `lmvlm check`. With `out`, the run is stored there and the
    same call resumes it; without, nothing is kept.

    Raises `InputError`, before any call, for bad input. A claim that could not be judged comes
    back with `verdict=None` and its `error`, and `Run.complete` is then false.
    """
    options = Options.among(locals())
    columns = Columns(claim_column, label_column, question_column, id_column, context_column)
    source = _read(claims, columns, format, encoding, sheet)
    models = {
        "examiner": model if examiner is None else examiner,
        "examinee": model if examinee is None else examinee,
    }
    job = CheckRun(source, models, method, options, progress or unwatched)
    run = await in_folder(out, job.run)
    return Run(run.summary, list(run.results))


check = blocking(acheck)


def _read(claims: Claims, columns: Columns, form: str | None, *how: str | None) -> Source:
    if isinstance(claims, os.PathLike):
        return read_source(claims, columns, form, *how)
    if isinstance(claims, str) and _FILE_NAME.fullmatch(claims):
        raise InputError(f"{claims!r} looks like a file: pass a Path, or a list if it is a claim")
    if form != "prose":
        return read_values(claims, columns)
    if not isinstance(claims, str):
        raise InputError(f"prose is one string or a Path, not a {type(claims).__name__}")
    return read_prose(claims, "the text")
