"""report.html for a role-play run."""

from collections.abc import Iterator, Sequence

from icrp_bridge.records import Result, Summary
from icrp_bridge.report import wording
from lmvlm.toolkit.reports import embedded, templates

# A ruling holds its evidence once; each trial would repeat it.
_REPEATS = {"trials": {"__all__": {"weighing": {"evidence"}}}}
_UNUSED = {"claims": {"__all__": {**_REPEATS, "earlier_turns": _REPEATS, "later_scenes": _REPEATS}}}


def render_page(summary: Summary, results: Sequence[Result]) -> Iterator[str]:
    page = templates("icrp_bridge.report").get_template("roleplay.html")
    broken, rows = list(wording.contradictions(results)), embedded(results, _UNUSED)
    rubrics = set(summary.scores) - {"narrative_faithfulness"}
    judged = "plain_faithfulness" in rubrics or (summary.by_rubric and rubrics)
    questioned = not summary.verifier or any(c.trials for each in results for c in each.claims)
    ran = {"judged": judged, "questioned": questioned}
    return page.generate(summary=summary, rows=rows, broken=broken, wording=wording, **ran)
