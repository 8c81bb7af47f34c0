"""lmvlm check"""

import hashlib
import json
import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lmvlm.cli import flags
from lmvlm.cli.console import INCOMPLETE, ProgressBars, out, tell
from lmvlm.errors import InputError
from lmvlm.models.endpoint import Endpoint, for_roles

if TYPE_CHECKING:
    from lmvlm.records import Row, Settings
    from lmvlm.runs.folder import Run

TABLE_ROWS = 200


def check(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]",
            help="CSV, TSV, JSON, JSONL or one claim a line; - for standard input.",
        ),
    ] = None,
    claim: flags.Claims = None,
    question: flags.Question = None,
    format: flags.Format = None,
    encoding: flags.Encoding = None,
    claim_column: flags.ClaimColumn = None,
    label_column: flags.OtherColumn = None,
    question_column: flags.OtherColumn = None,
    id_column: flags.OtherColumn = None,
    model: flags.Model = "local",
    base_url: flags.BaseUrl = None,
    api_key_env: flags.KeyEnv = None,
    examiner: flags.RoleModel = None,
    examiner_base_url: flags.RoleBaseUrl = None,
    examiner_api_key_env: flags.RoleKeyEnv = None,
    examinee: flags.RoleModel = None,
    examinee_base_url: flags.RoleBaseUrl = None,
    examinee_api_key_env: flags.RoleKeyEnv = None,
    method: flags.Method = "blind",
    trials: flags.Trials = 3,
    max_turns: flags.MaxTurns = None,
    all_trials: flags.AllTrials = False,
    seed: flags.Seed = 0,
    temperature: flags.Temperature = None,
    prompts: flags.Prompts = None,
    out: flags.Out = None,
    limit: flags.Limit = None,
    concurrency: flags.Concurrency = None,
    timeout: flags.Timeout = None,
    max_calls: flags.MaxCalls = None,
    max_tokens: flags.MaxTokens = None,
) -> None:
    """Cross-examine claims. The same command again resumes the run."""
    from lmvlm.readers.claims import read_file, read_values
    from lmvlm.readers.columns import Columns
    from lmvlm.runs.options import Options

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
    first, second = for_roles(
        Endpoint(model, base_url=base_url, api_key_env=api_key_env),
        Endpoint(examiner or model, base_url=examiner_base_url, api_key_env=examiner_api_key_env),
        Endpoint(examinee or model, base_url=examinee_base_url, api_key_env=examinee_api_key_env),
    )
    if claim and file:
        raise InputError("give a file or --claim, not both")
    if claim:
        rows = read_values([{"claim": text, "question": question} for text in claim], Columns())
    elif question:
        raise InputError("--question goes with --claim; in a file, use a question column")
    elif file is None and sys.stdin.isatty():
        raise InputError("give a file of claims, or --claim TEXT")
    else:
        columns = Columns(claim_column, label_column, question_column, id_column)
        rows = read_file(file or "-", columns, format, encoding)

    from lmvlm.blocking import run_until_signalled
    from lmvlm.runs.check import Check

    try:
        with ProgressBars() as progress:
            job = Check({"examiner": first, "examinee": second}, options, progress)
            folder = out.expanduser() if out else _default_folder(file, rows, job.settings)
            run = run_until_signalled(job.run(rows, folder))
    except KeyboardInterrupt:
        tell("Interrupted. Every reply so far is saved; the same command resumes.", "yellow")
        raise typer.Exit(INCOMPLETE) from None
    _print(run, folder, job.gate.sent)


def _default_folder(file: Path | None, rows: "list[Row]", settings: "Settings") -> Path:
    """A file keeps its folder as it is edited. Loose claims have only their text to go by."""
    if file and str(file) != "-":
        stem, source = file.stem, [os.path.relpath(file)]
    else:
        stem, source = "claims", [row.claim for row in rows]
    identity = json.dumps([source, settings.model_dump(exclude_defaults=True)])
    return Path("lmvlm-runs", f"{stem}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}")


def _print(run: "Run", folder: Path, new_calls: int) -> None:
    from lmvlm.report import phrases, terminal
    from lmvlm.runs.folder import obstacle

    stopped = run.summary.stopped
    shown = [result for result in run.results if result.verdict or not stopped][:TABLE_ROWS]
    if shown:
        out.print(terminal.verdict_table(shown))
    if len(shown) == TABLE_ROWS < len(run.results):
        out.print(f"... and {len(run.results) - TABLE_ROWS:,} more in results.jsonl")
    out.print(*terminal.overview(run.summary), sep="\n")
    tell(f"\nSaved in {folder} ({phrases.count(new_calls, 'new call')}).")
    if shown:
        tell(f"Read an examination: lmvlm show {shlex.join([str(folder), shown[0].id])}")
    if not run.complete:
        tell(f"Incomplete: {obstacle(run)}", "red")
        tell("The same command resumes the run, and repeats no finished call.")
        raise typer.Exit(INCOMPLETE)
