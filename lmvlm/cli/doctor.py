"""lmvlm doctor"""

from typing import Any

import typer

from lmvlm.cli import running
from lmvlm.cli.console import INCOMPLETE, ProgressBars
from lmvlm.cli.flags import ROLES, models, taking
from lmvlm.config import CallOptions, MethodOptions, Options, TrialOptions
from lmvlm.report.phrases import printable


@taking(models(**ROLES), MethodOptions, TrialOptions, CallOptions)
def doctor(**flags: Any) -> None:
    """Try a model in a few calls: what it supports, one examination, and the likely cost."""
    options, roles = Options.among(flags), running.endpoints(flags, *ROLES)

    from lmvlm.checks.doctor import Diagnosis
    from lmvlm.engine import Engine

    async def collect(diagnosis: Diagnosis) -> list[str]:
        return [line async for line in diagnosis.lines()]

    with ProgressBars() as progress:
        diagnosis = Diagnosis(Engine(roles, options, progress))
        lines = running.wait(collect(diagnosis))
    print(printable("\n".join(lines)))
    if not diagnosis.ready:
        raise typer.Exit(INCOMPLETE)
