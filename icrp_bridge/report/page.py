"""report.html for a role-play run."""

from collections.abc import Iterator, Sequence

from icrp_bridge.records import Result, Summary
from icrp_bridge.report import wording
from lmvlm.kit import templates


def render_page(summary: Summary, results: Sequence[Result]) -> Iterator[str]:
    page = templates("icrp_bridge.report").get_template("roleplay.html")
    return page.generate(summary=summary, results=results, wording=wording)
