"""Gates for a pipeline. A gate passes only what was shown to be right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from lmvlm.config import GateOptions
from lmvlm.evaluation.labels import Labels
from lmvlm.records.answers import with_claims
from lmvlm.records.findings import Result
from lmvlm.report.pairing import Name, paired_rows
from lmvlm.report.phrases import count
from lmvlm.runs.folder import Run

Grade = Literal["correct", "unanswered", "unsure", "refused", "incorrect"]
GRAVITY: dict[Grade, int] = {
    "correct": 0,
    "unanswered": 1,
    "unsure": 1,
    "refused": 1,
    "incorrect": 2,
}
USUAL_UNANSWERED = 0.5


class Entry(NamedTuple):
    """A claim or an answer, as a gate counts it."""

    name: Name
    grade: Grade
    faults: int = 0
    """Its incorrect claims, so that a new one cannot hide behind an old one."""


def entries_of(run: Run, labels: Labels | None, allow_unsure: bool) -> list[Entry]:
    """The run's answers, or else its claims. What `labels` marks as right counts as correct."""
    # The input's own labels are for measuring, and excuse nothing.
    results: Sequence[Result] = [each.model_copy(update={"label": None}) for each in run.results]
    answers = [each.model_copy(update={"label": None}) for each in run.answers]
    if labels:
        results, marked = labels.apply(results, answers, warn=False)
        answers = list(marked)

    def grade(claim: Result) -> Grade:
        verdict = claim.side if allow_unsure else claim.verdict
        return "correct" if claim.label == "correct" else verdict or "refused"

    if not answers:
        named = not run.summary.document  # A document's IDs are the places of its sentences.
        silent = [Entry(Name(None, None, "a failed request"), "unanswered")]
        return silent * run.summary.failed_requests + [
            Entry(Name(r.id if named else None, r.question, r.claim), grade(r)) for r in results
        ]
    entries = []
    for answer, claims in with_claims(answers, results):
        worst = max(map(grade, claims), key=GRAVITY.__getitem__) if claims else "unanswered"
        name = Name(answer.id, answer.question, answer.answer)
        faults = sum(grade(claim) == "incorrect" for claim in claims)
        right = answer.label == "correct"
        entries.append(Entry(name, "correct") if right else Entry(name, worst, faults))
    return entries


def too_many(entries: Sequence[Entry], most: float, noun: str) -> Iterator[str]:
    """Fail if over this share of what makes a claim is not correct."""
    grades = Counter(each.grade for each in entries if each.grade != "unanswered")
    if (failing := grades.total() - grades["correct"]) > most * grades.total() + 1e-9:
        found = f"{grades['incorrect']:,} incorrect and {grades['unsure']:,} unsure"
        found += f", and {grades['refused']:,} refused by a filter" if grades["refused"] else ""
        share = f", a share of {failing / grades.total():.3g}, over {most:g}" if most else ""
        yield f"of {count(grades.total(), noun)}, {found}{share}"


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
        (f"{b.faults} such claims, was {a.faults}" if a.grade == b.grade else f"was {a.grade}", b)
        for a, b in pairs
        if (GRAVITY[b.grade], b.faults) > (GRAVITY[a.grade], a.faults)
    ]
    if worse := worse + [("new", each) for each in new if each.grade != "correct"]:
        lines = (
            f"\n  {' '.join(filter(None, [name.id, name.question]))[:80]}: "
            f"{grade} ({was}): {' '.join(name.text.split()):.120}"
            for was, (name, grade, _) in worse
        )
        yield f"{len(worse):,} worse than in {options.baseline}:{''.join(lines)}"
