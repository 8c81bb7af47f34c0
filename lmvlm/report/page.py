"""report.html: one file that works offline."""

from collections.abc import Iterator, Sequence

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from lmvlm.records import Result
from lmvlm.report import phrases
from lmvlm.summary import Summary


def templates(*packages: str) -> Environment:
    """The pages of these packages, which may extend `base.html`."""
    pages = Environment(
        loader=ChoiceLoader([PackageLoader(name, ".") for name in (*packages, "lmvlm.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        # Plain strings only: a macro gives a subclass that is already safe markup.
        finalize=lambda value: phrases.printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals["phrases"] = phrases
    return pages


def render_page(summary: Summary, results: Sequence[Result]) -> Iterator[str]:
    return templates().get_template("check.html").generate(summary=summary, results=results)
