"""Take over a run that the first release finished, which read some inputs differently."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from lmvlm.errors import InputError
from lmvlm.extraction.document import Split, SplitTask
from lmvlm.extraction.fidelity import loses
from lmvlm.models.journal import Journal
from lmvlm.records.findings import Result
from lmvlm.report.phrases import count
from lmvlm.runs.folder import SUMMARY, Run, open_run

logger = logging.getLogger(__name__)


def finished_by_first_release(folder: Path) -> Run | None:
    """The run in the folder, if so. Later releases name their protocol in the summary."""
    with suppress(OSError, InputError):
        if b'"protocol_versions":' not in (folder / SUMMARY).read_bytes():
            return run if (run := open_run(folder)).complete else None
    return None


def keep_splits(earlier: Run, tasks: Iterable[SplitTask], journal: Journal) -> None:
    """A sentence keeps its claims, though the text before it may now be cut in other places."""
    by_span, text = defaultdict(list), earlier.summary.document
    for result in earlier.results:
        if result.span:
            by_span[result.span].append(result.claim)
    for task in tasks:
        if task.document.text != text or journal.outcome(task, Split):
            continue
        part = task.statement
        inside = [claims for (a, b), claims in by_span.items() if part.start <= a < b <= part.end]
        if len(inside) == 1 and not loses(inside[0], part.text):
            journal.add_outcome(task, Split(claims=inside[0]))


def warn_of_new_work(folder: Path, results: Iterable[Result]) -> None:
    if new := sum(not result.settled for result in results):
        logger.warning(
            "an earlier lmvlm finished the run in %s, and now it lacks %s. Only what it lacks is "
            "examined. If you changed nothing, that lmvlm lost or misread text, or ignored "
            "evidence: see Upgrades in docs/runs.md",
            folder,
            count(new, "statement"),
        )
