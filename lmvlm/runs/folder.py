"""The run folder: results.jsonl, summary.json, report.html and the journal."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from lmvlm.errors import InputError, RunStopped
from lmvlm.records import Result
from lmvlm.report.page import render_page
from lmvlm.runs.journal import Journal
from lmvlm.summary import FORMAT_VERSION, Summary

RESULTS, SUMMARY, REPORT, JOURNAL = "results.jsonl", "summary.json", "report.html", "journal.sqlite"


@dataclass(frozen=True)
class Run:
    summary: Summary
    results: Sequence[Result] = field(repr=False)
    """One for each input row, in input order."""

    @property
    def complete(self) -> bool:
        """Whether every claim was judged. If not, the same call resumes the run."""
        return not self.summary.counts.failed and not self.summary.stopped


def obstacle(run: Run) -> str | None:
    """What kept a run from being complete."""
    return run.summary.stopped or next((each.error for each in run.results if each.error), None)


def open_run(folder: str | os.PathLike[str]) -> Run:
    """Read a run folder. Makes no call."""
    path = Path(folder).expanduser()
    if not (path / SUMMARY).is_file():
        if (path / JOURNAL).is_file():
            raise InputError(f"the run in {path} has not ended; if it was killed, run it again")
        raise InputError(f"{path} is not a run folder: it has no {SUMMARY}")
    try:
        summary = json.loads((path / SUMMARY).read_bytes())
        if summary["format_version"] > FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer lmvlm; upgrade to open it")
        with (path / RESULTS).open("rb") as lines:
            results = [Result.model_validate_json(line) for line in lines]
        return Run(Summary.model_validate(summary), results)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(
            f"{path} is damaged; the command that made it rewrites it from the journal ({error})"
        ) from error


@contextmanager
def occupy(folder: Path) -> Iterator[Journal]:
    """The folder's journal, for this process alone."""
    if not (folder / JOURNAL).exists():
        for name in (RESULTS, SUMMARY, REPORT):
            if (folder / name).exists():
                raise InputError(f"{folder / name} would be overwritten; give another --out")
    lock = FileLock(folder / ".lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InputError(f"another run is using {folder}; wait, or give another --out") from None
    except OSError as error:
        raise InputError(f"cannot use {folder} as a run folder: {error.strerror}") from error
    try:
        with closing(Journal(folder / JOURNAL)) as journal:
            yield journal
    finally:
        lock.release()


def mark_unfinished(folder: Path) -> None:
    """After a kill, an earlier command's summary must not pass for this one's."""
    (folder / SUMMARY).unlink(missing_ok=True)


def save(run: Run, folder: Path) -> None:
    _replace(folder / RESULTS, (f"{result.model_dump_json()}\n" for result in run.results))
    _replace(folder / REPORT, render_page(run.summary, run.results))
    _replace(folder / SUMMARY, [run.summary.model_dump_json(indent=2), "\n"])


def _replace(path: Path, chunks: Iterable[str]) -> None:
    """A reader sees the old file or the new one, never a part."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(chunks)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise RunStopped(f"cannot write {path}: {error.strerror}") from error
