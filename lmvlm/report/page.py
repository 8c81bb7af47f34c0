"""report.html: one file that works offline."""

from collections.abc import Iterator, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from lmvlm.records import Result
from lmvlm.report import phrases
from lmvlm.summary import Summary

_TEMPLATES = Environment(
    loader=PackageLoader("lmvlm.report", "."),
    autoescape=True,
    undefined=StrictUndefined,
    # Plain strings only: a macro gives a subclass that is already safe markup.
    finalize=lambda value: phrases.printable(value) if type(value) is str else value,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render_page(summary: Summary, results: Sequence[Result]) -> Iterator[str]:
    page = _TEMPLATES.get_template("page.html")
    return page.generate(summary=summary, results=results, phrases=phrases)
