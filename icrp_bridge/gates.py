"""The gates of a role-play run."""

from collections.abc import Iterator

from icrp_bridge.evaluation import Run
from icrp_bridge.options import RoleplayGates
from icrp_bridge.records import Result
from lmvlm.toolkit.reports import count
from lmvlm.toolkit.runs import Entry, Grade, shared_failures


def failures(run: Run, baseline: Run | None, options: RoleplayGates) -> Iterator[str]:
    """Why the gates fail, if they do."""
    for group in run.summary.by_condition:
        mean = group.means["narrative_faithfulness"].mean or 0
        if mean < (least := options.min_faithfulness or 0):
            under = f" under {group.condition}" if group.condition else ""
            yield f"the mean faithfulness{under} is {mean:.3f}, below {least:g}"
    broken = [
        (each, claim) for each in run.results for claim in each.claims if claim.is_contradicted
    ]
    if broken and options.fail_on_contradiction:
        lines = "".join(f"\n  {each.id}: {claim.claim}" for each, claim in broken)
        yield f"{count(len(broken), 'claim')} contradicted:{lines}"
    if unscored := run.summary.counts.unscored:
        yield f"{count(unscored, 'answer')} could not be judged"

    by_condition = any(len(each.summary.by_condition) > 1 for each in (run, baseline) if each)

    def entries(of: Run) -> list[Entry]:
        return [
            Entry(
                each.name(by_condition),
                _grade(each, options.allow_unsure),
                sum(claim.is_contradicted for claim in each.claims),
            )
            for each in of.results
        ]

    yield from shared_failures(entries(run), entries(baseline) if baseline else None, options)


def _grade(result: Result, allow_unsure: bool) -> Grade:
    """An invention is neither shown to be right nor shown to be wrong, so it counts as unsure."""
    if any(claim.is_contradicted for claim in result.claims):
        return "incorrect"
    if not result.claims:
        return "unanswered"
    backed = all(claim.verdict == "supported" for claim in result.claims)
    return "correct" if backed or allow_unsure else "unsure"
