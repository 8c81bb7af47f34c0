"""lmvlm roleplay. The engine is imported only once a command runs, so that help is instant."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from lmvlm.cli import running
from lmvlm.cli.console import TABLE_ROWS, out
from lmvlm.cli.flags import CLUSTER, EXAMINATION, RUN, Group, flag, models, optional, table, taking

if TYPE_CHECKING:
    from icrp_bridge.evaluation import Run
    from icrp_bridge.story import Item
    from lmvlm.report.comparison import Comparison

app = typer.Typer(help="Evaluate a character bot against its story.", no_args_is_help=True)

CHARACTERS = "A character file, a Character Card, or a STAGE film or release."
ROLES = {
    "judge": "The model that rates persona and style.",
    "examiner": "The model that finds and examines claims.",
    "examinee": "The witness, who answers from the record. By default, the examiner.",
}
EMBEDDER = "The model for --retrieval embeddings."
STORY: Group = {
    "name": optional(list[str], "NAME", "Only this character. Repeatable."),
    "until_scene": optional(int, "N", "Limit the story to this scene, and flag later knowledge."),
    "retrieval": (
        Annotated[
            Literal["bm25", "embeddings", "all"],
            flag("NAME", "bm25, embeddings, or all to show the actor every memory."),
        ],
        "bm25",
    ),
    "evidence_words": optional(int, "N", "Of the record, for a claim: 300, or 60 if embedded."),
    "min_faithfulness": optional(float, "X", "Exit with 1 if the mean faithfulness is below X."),
}


@app.command()
@taking(
    STORY,
    table("question", "episode", "character", "id"),
    models(actor="The model that plays the character.", **ROLES, embedder=EMBEDDER),
    EXAMINATION,
    RUN,
    CLUSTER,
)
def run(
    path: Annotated[Path, typer.Argument(metavar="PATH", help=CHARACTERS)],
    memory: Annotated[
        list[str] | None,
        flag("NAME", "prompt-only, episodic (the default), episodic-facts, or all. Repeatable."),
    ] = None,
    top_k: Annotated[int, flag("N", "Memories shown to the actor.")] = 4,
    questions: Annotated[Path | None, flag("FILE", "Ask these instead of PATH's own.")] = None,
    question: Annotated[list[str] | None, flag("TEXT", "Ask this instead. Repeatable.")] = None,
    **flags: Any,
) -> None:
    """Play characters with a model, and score its answers. The same command resumes."""
    from icrp_bridge.inputs import to_play

    if questions and question:
        raise typer.BadParameter("give --questions or --question, not both")
    asked, conditions = questions or question, memory or "episodic"
    flags["top_k"] = top_k
    _evaluate(lambda: to_play(path, asked, conditions, flags), path, flags, "actor")


@app.command()
@taking(
    STORY,
    table("answer", "question", "episode", "character", "id"),
    models(**ROLES, embedder=EMBEDDER),
    EXAMINATION,
    RUN,
    CLUSTER,
)
def score(
    log: Annotated[
        Path, typer.Argument(metavar="LOG", help="Questions and answers, or chat messages.")
    ],
    character: Annotated[Path, flag("PATH", CHARACTERS)],
    **flags: Any,
) -> None:
    """Score answers that a bot has already given. The same command resumes."""
    from icrp_bridge.inputs import to_score

    _evaluate(lambda: to_score(log, character, flags), log, flags)


def _evaluate(
    read: "Callable[[], list[Item]]", source: Path, flags: dict[str, Any], *roles: str
) -> None:
    from icrp_bridge import inputs
    from icrp_bridge.evaluation import Evaluation
    from icrp_bridge.options import RoleplayOptions
    from icrp_bridge.report.wording import short_id
    from lmvlm.config import Options

    options, choices = Options.among(flags), RoleplayOptions.among(flags)
    cast = running.endpoints(flags, *roles, *ROLES, *(["embedder"] if flags["embedder"] else []))
    if not (flags["examinee"] or flags["examinee_base_url"]):
        cast["examinee"] = cast["examiner"]
    cast |= inputs.embedder(cast.get("embedder"), choices)
    items = read()
    with running.watched() as progress:
        job = Evaluation(cast, choices, options, progress)
        if flags["dry_run"]:
            running.only_estimate(job.session, job.steps(items))
        folder = running.folder_for(flags["out"], source, job.settings, (i.key for i in items))
        finished = running.wait(job.run(items, folder))
    _print(finished, TABLE_ROWS // 4)
    running.close(finished, folder, job.session.gate.sent, short_id(finished.results[0]))
    if choices.min_faithfulness is not None:
        _hold_to(choices.min_faithfulness, finished)


def _hold_to(minimum: float, finished: "Run") -> None:
    """Under every condition. A bot that says nothing has shown no faithfulness."""
    for group in finished.summary.by_condition:
        mean = group.means["narrative_faithfulness"].mean
        under = f" under {group.condition}" if group.condition else ""
        if mean is None:
            running.fail_gate(f"no answer{under} makes a story claim")
        if mean < minimum:
            running.fail_gate(f"the mean faithfulness{under} is {mean:.3f}, below {minimum:g}")


def show(folder: Path, result_id: str | None) -> None:
    from icrp_bridge.evaluation import open_run
    from icrp_bridge.report import terminal
    from icrp_bridge.report.wording import short_id
    from lmvlm.errors import InputError

    stored = open_run(folder)
    if result_id is None:
        _print(stored, len(stored.results))
        return
    results = [result for result in stored.results if result_id in (result.id, short_id(result))]
    if not results:
        raise InputError(f"{folder} has no answer {result_id}; `lmvlm show {folder}` lists the IDs")
    for result in results:  # One for each condition.
        out.print(*terminal.dialogue(result), "", sep="\n")


def page(folder: Path) -> Iterator[str]:
    from icrp_bridge.evaluation import open_run
    from icrp_bridge.report.page import render_page

    stored = open_run(folder)
    return render_page(stored.summary, stored.results)


def compare(folders: Sequence[Path]) -> "Comparison":
    from icrp_bridge.evaluation import open_run
    from icrp_bridge.report import comparison

    runs = [(stored.summary, stored.results) for stored in map(open_run, folders)]
    return comparison.compare(list(map(str, folders)), runs)


def _print(finished: "Run", rows: int) -> None:
    from icrp_bridge.report import terminal

    results = [each for each in finished.results if each.settled or not finished.summary.stopped]
    if results:
        out.print(terminal.answer_table(results[:rows]))
    if len(results) > rows:
        out.print(f"... and {len(results) - rows:,} more in results.jsonl")
    out.print(*terminal.overview(finished.summary), sep="\n")
