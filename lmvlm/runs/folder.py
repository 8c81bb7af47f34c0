"""The run folder: results.jsonl, summary.json, report.html and the journal."""

import json
import logging
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, Protocol, TypeVar

from filelock import FileLock, Timeout

from lmvlm.errors import InputError, RunStopped
from lmvlm.models.journal import Journal
from lmvlm.records.answers import AnswerLine, with_answers
from lmvlm.records.base import Data
from lmvlm.records.findings import Result
from lmvlm.records.migration import guess_as_unsure
from lmvlm.records.summary import FORMAT_VERSION, BaseSummary, Summary
from lmvlm.report.export import flat

logger = logging.getLogger(__name__)

RESULTS, SUMMARY, REPORT, JOURNAL = "results.jsonl", "summary.json", "report.html", "journal.sqlite"
ANSWERS = "answers.jsonl"
POLYGRAPH_STORE = "polygraph.sqlite"


class AnyRun(Protocol):
    @property
    def obstacle(self) -> str | None:
        """What kept the run from being complete."""


T = TypeVar("T")
R = TypeVar("R", bound=AnyRun)
A = TypeVar("A", bound=BaseSummary)
Line = TypeVar("Line", bound=Data)


@dataclass(frozen=True)
class Run:
    summary: Summary
    results: Sequence[Result] = field(repr=False)
    """One for each input row, in input order. Of a document or answers, one for each claim."""
    answers: Sequence[AnswerLine] = field(default=(), repr=False)
    """With `split`, one for each input row."""

    @property
    def complete(self) -> bool:
        """Whether every claim was judged. If not, the same call resumes the run."""
        counts = self.summary.counts
        return counts.failed == counts.refused and not self.summary.stopped

    @property
    def obstacle(self) -> str | None:
        """What kept the run from being complete."""
        if self.complete:
            return None
        errors = (result.error for result in self.results if not result.settled)
        return self.summary.stopped or next(errors, None)

    def to_pandas(self) -> Any:
        """The results as a pandas DataFrame, with the columns of `lmvlm export`."""
        import pandas

        lines = [result.model_dump(mode="json") for result in self.results]
        header, *rows = flat(with_answers(lines, self.answers))
        return pandas.DataFrame(rows, columns=header or ["id", "claim", "verdict", "score"])


def open_run(folder: str | os.PathLike[str]) -> Run:
    """Read the run folder of a check. Makes no call."""
    summary, results = load(folder, Summary, Result)
    answers = _lines(folder, ANSWERS, AnswerLine.model_validate_json) if summary.answers else ()
    return Run(summary, results, answers)


def kind_of(folder: str | os.PathLike[str]) -> str:
    """The command that wrote a run folder."""
    path = Path(folder).expanduser()
    if not (path / SUMMARY).is_file():
        if (path / POLYGRAPH_STORE).is_file():
            return "polygraph"
        if (path / JOURNAL).is_file():
            raise InputError(
                f"the run in {path} has not ended; if it was killed, run it again. In Python, "
                "only `check` writes results, and `check_claim` and `check_answer` do not"
            )
        raise InputError(f"{path} is not a run folder: it has no {SUMMARY}")
    with _reading(path):
        summary = json.loads((path / SUMMARY).read_bytes())
        if summary["format_version"] > FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer lmvlm; upgrade to open it")
        return str(summary.get("kind", "check"))


def load(
    folder: str | os.PathLike[str], summary: type[A], line: type[Line]
) -> tuple[A, list[Line]]:
    path = Path(folder).expanduser()
    if (kind := kind_of(path)) != (wanted := summary.model_fields["kind"].default):
        raise InputError(f"{path} holds a {kind} run, not a {wanted} run")
    with _reading(path):
        stored = summary.model_validate_json((path / SUMMARY).read_bytes())
    return stored, _lines(path, RESULTS, line.model_validate_json)


def raw_lines(folder: Path) -> list[dict[str, Any]]:
    """The results of any kind of run."""

    def migrated(fields: dict[str, Any]) -> Any:
        return guess_as_unsure(fields) if "trials" in fields else fields

    return _lines(folder, RESULTS, lambda line: json.loads(line, object_hook=migrated))


def _lines(folder: str | os.PathLike[str], name: str, parse: Callable[[bytes], T]) -> list[T]:
    with _reading(path := Path(folder).expanduser()), (path / name).open("rb") as lines:
        return list(map(parse, lines))


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(
            f"{path} is damaged; the command that made it rewrites it from the journal ({error})"
        ) from error


@contextmanager
def folder_or_temporary(out: Path | None) -> Iterator[Path]:
    """The run folder of a Python call. With no `out`, nothing is kept."""
    # A TemporaryDirectory would be removed when a forked child exits.
    folder = Path(mkdtemp()) if out is None else out.expanduser()
    try:
        yield folder
    finally:
        if out is None:
            shutil.rmtree(folder)


def warn_if_incomplete(run: R) -> R:
    if run.obstacle:
        logger.warning("the run is incomplete: %s", run.obstacle)
    return run


@contextmanager
def occupy(folder: Path) -> Iterator[Journal]:
    """Lock a run folder for this process alone, and open its journal."""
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


def save(folder: Path, summary: BaseSummary, results: Iterable[Data], page: Iterable[str]) -> None:
    replace(folder / RESULTS, (f"{result.model_dump_json()}\n" for result in results))
    replace(folder / REPORT, page)
    replace(folder / SUMMARY, [summary.model_dump_json(indent=2), "\n"])


def holds_own_answers(folder: Path) -> bool:
    """Whether its answers.jsonl is a run's. A user's input may well have that name."""
    try:
        with (folder / ANSWERS).open("rb") as lines:
            return bool(AnswerLine.model_validate_json(lines.readline()))
    except (OSError, ValueError):
        return False


def save_answers(folder: Path, answers: Sequence[AnswerLine]) -> None:
    """Write answers.jsonl, or with no answers remove what an earlier run left."""
    if answers:
        replace(folder / ANSWERS, (f"{answer.model_dump_json()}\n" for answer in answers))
    elif holds_own_answers(folder):
        (folder / ANSWERS).unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make {folder}: {error.strerror}") from None


def replace(path: Path, chunks: Iterable[str | bytes]) -> None:
    """Write a file so that a reader sees the old one or the new one, never a part."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(each.encode() if isinstance(each, str) else each for each in chunks)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise RunStopped(f"cannot write {path}: {error.strerror}") from error
