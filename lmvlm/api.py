"""Checking claims from Python."""

import logging
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from lmvlm.blocking import blocking
from lmvlm.errors import OBSOLETE_TRACING, InputError
from lmvlm.models.chat import ChatModel
from lmvlm.models.endpoint import Endpoint
from lmvlm.progress import Progress, unwatched
from lmvlm.readers.claims import read_file, read_values
from lmvlm.readers.columns import Columns
from lmvlm.records import Row
from lmvlm.runs.check import Check
from lmvlm.runs.folder import Run, obstacle
from lmvlm.runs.options import Options

logger = logging.getLogger(__name__)

_FILE_NAME = re.compile(r".*\.(csv|tsv|jsonl?|txt|xlsx)|[!-~]*[/\\][!-~]*", re.IGNORECASE)

Claims = str | Mapping[str, Any] | Iterable[str | Mapping[str, Any]] | os.PathLike[str]


async def acheck(
    claims: Claims,
    *,
    model: str | Endpoint | ChatModel = "local",
    examiner: str | Endpoint | ChatModel | None = None,
    examinee: str | Endpoint | ChatModel | None = None,
    method: Literal["blind", "paper"] = "blind",
    trials: int = 3,
    max_turns: int | None = None,
    all_trials: bool = False,
    seed: int = 0,
    temperature: float | None = None,
    prompts: str | os.PathLike[str] | None = None,
    out: str | os.PathLike[str] | None = None,
    limit: int | None = None,
    concurrency: int | None = None,
    timeout: float | None = None,
    max_calls: int | None = None,
    max_tokens: int | None = None,
    claim_column: str | None = None,
    label_column: str | None = None,
    question_column: str | None = None,
    id_column: str | None = None,
    format: Literal["csv", "tsv", "json", "jsonl", "lines"] | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> Run:
    """Cross-examine one claim, several (as strings or rows), or the file at a `Path`.

    The arguments are the flags of `lmvlm check`. With `out`, the run is stored there and the
    same call resumes it; without, nothing is kept.

    Raises `InputError`, before any call, for bad input. A claim that could not be judged comes
    back with `verdict=None` and its `error`, and `Run.complete` is then false.
    """
    for variable in OBSOLETE_TRACING:
        if os.environ.get(variable, "").lower() not in ("", "0", "false"):
            raise InputError(f"LangGraph refuses to run untraced while {variable} is set; unset it")
    options = Options.of(
        method=method,
        trials=trials,
        max_turns=max_turns,
        all_trials=all_trials,
        seed=seed,
        temperature=temperature,
        prompts=prompts,
        limit=limit,
        concurrency=concurrency,
        timeout=timeout,
        max_calls=max_calls,
        max_tokens=max_tokens,
    )
    columns = Columns(claim_column, label_column, question_column, id_column)
    rows = _read(claims, columns, format, encoding)
    examiner = model if examiner is None else examiner
    examinee = model if examinee is None else examinee
    job = Check({"examiner": examiner, "examinee": examinee}, options, progress or unwatched)
    with TemporaryDirectory() if out is None else nullcontext(out) as folder:
        run = await job.run(rows, Path(folder).expanduser())
    if not run.complete:
        logger.warning("the run is incomplete: %s", obstacle(run))
    return run


check = blocking(acheck)
check.__name__ = check.__qualname__ = "check"


def _read(claims: Claims, columns: Columns, form: str | None, encoding: str | None) -> list[Row]:
    if isinstance(claims, os.PathLike):
        return read_file(claims, columns, form, encoding)
    if isinstance(claims, str) and _FILE_NAME.fullmatch(claims):
        raise InputError(f"{claims!r} looks like a file: pass a Path, or a list if it is a claim")
    if hasattr(claims, "columns"):  # Iterating over a data frame gives its column names.
        raise InputError("pass a data frame's rows, as in frame.to_dict('records')")
    return read_values([claims] if isinstance(claims, str | Mapping) else claims, columns)
