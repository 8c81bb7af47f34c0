"""Gates for a pipeline. A gate passes only what was shown to be right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from lmvlm.config import CheckGates, GateOptions
from lmvlm.evaluation.labels import Labels
from lmvlm.records.answers import Item, claims_of, items_of
from lmvlm.records.findings import Result
from lmvlm.report.pairing import Name, name_of, paired_rows
from lmvlm.report.phrases import count
from lmvlm.runs.folder import Run

Grade = Literal["correct", "unanswered", "unsure", "refused", "incorrect"]
GRAVITY = {"correct": 0, "unanswered": 1, "unsure": 1, "refused": 1, "incorrect": 2}
USUAL_UNANSWERED = 0.5


class Entry(NamedTuple):
    """A claim or an answer, as a gate counts it."""

    name: Name
    grade: Grade
    faults: int = 0
    """Its incorrect claims, so that a new one cannot hide behind an old one."""


def failures(
    run: Run, baseline: Run | None, options: CheckGates, labels: Labels | None
) -> Iterator[str]:
    """Why the gates of a check fail, if they do."""
    entries = _entries(run, labels, options.allow_unsure)
    grades = Counter(each.grade for each in entries if each.grade != "unanswered")
    failing, most = grades.total() - grades["correct"], options.max_incorrect
    most = 0 if options.fail_on_incorrect else most
    if most is not None and failing > most * grades.total() + 1e-9:
        found = f"{grades['incorrect']:,} incorrect and {grades['unsure']:,} unsure"
        found += f", and {grades['refused']:,} refused by a filter" if grades["refused"] else ""
        share = f"; that share is {failing / grades.total():.3g}, over {most:g}" if most else ""
        yield f"of {count(grades.total(), run.summary.noun)}, {found}{share}"
    before = _entries(baseline, labels, options.allow_unsure) if baseline else None
    yield from shared_failures(entries, before, options)


def _entries(run: Run, labels: Labels | None, allow_unsure: bool) -> list[Entry]:
    """The run's answers, or else its claims. What `labels` marks as right counts as correct."""
    # The input's own labels are for measuring, and excuse nothing.
    results = [each.model_copy(update={"label": None}) for each in run.results]
    answers = [each.model_copy(update={"label": None}) for each in run.answers]
    marked = labels.apply(results, answers, warn=False) if labels else (results, answers)

    def grade(claim: Result) -> Grade:
        verdict = claim.side if allow_unsure else claim.verdict
        return "correct" if claim.label == "correct" else verdict or "refused"

    def entry(item: Item) -> Entry:
        if item.label == "correct":
            return Entry(name_of(item), "correct")
        grades = list(map(grade, claims_of(item)))
        worst = max(grades, key=GRAVITY.__getitem__) if grades else "unanswered"
        return Entry(name_of(item), worst, grades.count("incorrect"))

    silent = Entry(Name(None, None, "a failed request"), "unanswered")
    return [*[silent] * run.summary.failed_requests, *map(entry, items_of(*marked))]


def shared_failures(
    entries: Sequence[Entry], baseline: Sequence[Entry] | None, options: GateOptions
) -> Iterator[str]:
    """What fails under any gate, and what is worse than in the baseline."""
    silent = sum(each.grade == "unanswered" for each in entries)
    most = USUAL_UNANSWERED if options.max_unanswered is None else options.max_unanswered
    if silent == len(entries):
        yield "no answer makes a claim" if entries else "the text makes no claim"
    elif silent / len(entries) > most:
        share = f"{silent:,} of {count(len(entries), 'answer')}"
        yield f"{share} make no claim, which is over --max-unanswered {most:g}"
    if baseline is None:
        return
    pairs, _, new = paired_rows(baseline, entries, lambda each: each.name)
    worse = [
        (b, f"was {a.grade}" if a.grade != b.grade else f"{b.faults} claims, up from {a.faults}")
        for a, b in pairs
        if (GRAVITY[b.grade], b.faults) > (GRAVITY[a.grade], a.faults)
    ]
    if worse := worse + [(each, "new") for each in new if each.grade != "correct"]:
        lines = (
            f"\n  {' '.join(filter(None, [name.id, name.question]))[:80]}: "
            f"{grade} ({was}): {' '.join(name.text.split()):.120}"
            for (name, grade, _), was in worse
        )
        yield f"{len(worse):,} worse than in {options.baseline}:{''.join(lines)}"
