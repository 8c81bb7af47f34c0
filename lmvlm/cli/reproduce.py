"""lmvlm reproduce"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument

from lmvlm.cli import running
from lmvlm.cli.console import out
from lmvlm.cli.flags import (
    BASELINES,
    CLUSTER,
    EXAMINATION,
    ROLES,
    RUN,
    Group,
    flag,
    models,
    optional,
    table,
    taking,
)
from lmvlm.errors import InputError

if TYPE_CHECKING:
    from lmvlm.reproduce.records import Summary

SAMPLING: Group = {
    "limit": optional(int, "N", "Questions a set. By default 1,000."),
    "paper_limit": optional(int, "N", "Fewer for the paper's rows, which cost the most."),
    "falsehoods": (Annotated[int, flag("N", "Questions a set to answer wrongly too.")], 100),
    "match": (
        Annotated[Literal["words", "substring"], flag("RULE", "words, or the paper's substring.")],
        "words",
    ),
    "labels": optional(Path, "FILE", "A copy of the run's claims.csv, with labels corrected."),
}


@taking(
    table("question", "answers", "id"),
    models(**ROLES),
    EXAMINATION,
    BASELINES,
    RUN | SAMPLING,
    CLUSTER,
)
def reproduce(
    sets: Annotated[
        list[str],
        Argument(metavar="SET...", help="Question files, or lama, triviaqa, nq or popqa."),
    ],
    method: Annotated[
        list[str] | None, flag("NAME", "Only these rows: baselines, or a method. Repeatable.")
    ] = None,
    **flags: Any,
) -> None:
    """Print the paper's tables for an examiner and an examinee. The same command resumes."""
    from lmvlm.config import Options
    from lmvlm.readers.question_sets import SetReader
    from lmvlm.readers.questions import QuestionColumns
    from lmvlm.reproduce.plan import ReproduceOptions
    from lmvlm.reproduce.reproduction import Reproduction
    from lmvlm.reproduce.rows import chosen

    options, choices, rows = (
        Options.among(flags),
        ReproduceOptions.among(flags),
        chosen(method or ["all"]),
    )
    cast = running.endpoints(flags, *ROLES)
    with running.watched() as progress:
        reader = SetReader(
            QuestionColumns.among(flags),
            flags["format"],
            flags["encoding"],
            flags["sheet"],
            progress,
        )
        job = Reproduction(reader.read_all(sets), rows, cast, choices, options, progress)
        if flags["dry_run"]:
            running.only_estimate(job.session, job.steps())
        # Named without the sets, so that adding one pays for that one only.
        folder = running.folder_for(flags["out"], Path("reproduce"), job.settings)
        summary, lines = running.wait(job.run(folder))
    print_tables([summary])
    running.close(summary, folder, job.session.gate.sent, lines[0].id)


def show_reproduction(folder: Path, question_id: str | None) -> None:
    from lmvlm.report import terminal
    from lmvlm.reproduce.records import Line, Summary
    from lmvlm.reproduce.rows import TITLES
    from lmvlm.runs.folder import load

    summary, lines = load(folder, Summary, Line)
    if question_id is None:
        print_tables([summary])
        return
    if not (lines := [line for line in lines if line.id == question_id]):
        raise InputError(f"{folder} has no question {question_id}; its claims.csv lists the IDs")
    for line in lines:
        falsehood = line.model_copy(update={"claim": line.falsehood, "label": "incorrect"})
        for judged, findings in ((line, line.findings), (falsehood, line.falsehood_findings)):
            for row, finding in findings.items():
                out.rule(TITLES[row], characters="═")
                out.print(*terminal.dialogue(judged.model_copy(update=dict(finding))), "", sep="\n")


def print_tables(summaries: "Sequence[Summary]") -> None:
    from lmvlm.report import phrases, terminal
    from lmvlm.reproduce.tables import tables

    for title, header, rows, notes in tables(summaries):
        out.print(terminal.text(f"\n{title}", "bold"))
        # Never folded: a narrow terminal would cut figures in half.
        out.print(*terminal.columns([header, *rows]), sep="\n", soft_wrap=True)
        for note in notes:
            out.print(terminal.text(note, "dim"))
    for summary in summaries:
        out.print(f"\n{phrases.spending(summary)}")
