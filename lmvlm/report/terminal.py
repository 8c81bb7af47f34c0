"""A run in the terminal. Words from users and models go in `Text`, so they are never markup."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import Console, Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from lmvlm.records.answers import AnswerLine
from lmvlm.records.findings import Finding, Result, Skipped, Trial
from lmvlm.records.summary import Metrics, Summary
from lmvlm.report import phrases
from lmvlm.report.comparison import Comparison

TABLE_ROWS = 200
STYLES = {
    "correct": "green",
    "incorrect": "red",
    "unsure": "yellow",
    "inconclusive": "yellow",
    "failed": "magenta",
}


def text(words: str, style: str = "") -> Text:
    return Text(phrases.printable(words), style, overflow="fold")


def _verdict(judged: Finding | Trial) -> Text:
    return Text(phrases.verdict(judged), f"bold {STYLES[phrases.outcome(judged)]}")


def plain_table(*headers: str) -> Table:
    return Table(*headers, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def _judged_table(labelled: bool, last: str) -> Table:
    table = plain_table("ID", "Verdict", "Score", *["Label"] * labelled, last)
    table.columns[0].max_width = table.columns[1].max_width = 14
    return table


def verdict_table(results: Sequence[Result], unjudged: str = "failed") -> Table:
    labelled = any(result.label for result in results)
    table = _judged_table(labelled, "Claim, and why")
    for result in results:
        claim = text(f"{result.question} {result.claim}" if result.question else result.claim)
        why = _brief(result.reason or result.error or "", 240, "dim")
        verdict = _verdict(result) if result.verdict else Text(unjudged, "bold magenta")
        table.add_row(
            text(result.id),
            Text.assemble(verdict, ("\nreview" * result.review, "yellow")),
            phrases.number(result.doubt),
            *([result.label or "-"] if labelled else []),
            Group(claim, why),
        )
    return table


def answer_table(answers: Sequence[tuple[AnswerLine, Sequence[Result]]]) -> Table:
    """Each answer, with those of its claims that are given."""
    labelled = any(each.label for each, _ in answers)
    table = _judged_table(labelled, "Question, and claims")
    for each, claims in answers:
        lines = [_brief(each.question or each.answer, 120)]
        for claim in claims:
            lines.append(Text.assemble(_verdict(claim), text(f" {claim.id}  {claim.claim}")))
            if phrases.outcome(claim) != "correct":
                lines.append(_brief(claim.reason or claim.error or "", 160, "dim"))
        table.add_row(
            text(each.id),
            _answer_verdict(each),
            phrases.number(each.score),
            *([each.label or "-"] if labelled else []),
            Group(*lines),
        )
    return table


def _answer_verdict(answer: AnswerLine) -> Text:
    words = phrases.lean(answer.lean) if answer.unsure else answer.outcome
    return Text(words, f"bold {STYLES.get(answer.outcome, 'dim')}")


def _brief(words: str, most: int, style: str = "") -> Text:
    line = text(" ".join(words.split()), style)
    line.truncate(most, overflow="ellipsis")
    return line


def answer(line: AnswerLine, claims: Sequence[Result]) -> Iterator[RenderableType]:
    """An answer in full, with its claims and what of it was skipped."""
    score = "" if line.score is None else f", score {phrases.number(line.score)}"
    yield speeches(
        [
            ("Question", text(line.question or "")),
            (f"Answer {line.id}", text(line.answer or "(empty)")),
            ("Verdict", Text.assemble(_answer_verdict(line), score)),
            ("Label", text(line.label or "")),
        ]
    )
    if claims:
        yield from ("", verdict_table(claims))
    yield from skipped_parts(line.skipped)


def skipped_parts(parts: Sequence[Skipped]) -> Iterator[RenderableType]:
    if parts:
        yield Text("\nSkipped", "bold")
        yield speeches([(part.cause, _brief(part.text, 160, "dim")) for part in parts])


def overview(summary: Summary) -> Iterator[RenderableType]:
    yield ""
    if summary.answers:
        yield Text(phrases.answer_tally(summary.answers, summary), "bold")
    yield Text(phrases.tally(summary), "" if summary.answers else "bold")
    if summary.verifier and summary.counts.without_trial:
        claims = phrases.count(summary.counts.without_trial, "claim")
        yield text(f"The verifier ({summary.verifier}) settled {claims} with no trial.")
    if summary.counts.unsure:
        yield Text(phrases.HINT, "yellow")
    if summary.skipped:
        yield Text(phrases.skipped(summary.skipped))
    if summary.left_out:
        yield Text(phrases.left_out(summary), "yellow")
    yield Text(phrases.spending(summary))
    if summary.calibration:
        yield text(summary.calibration)
    if summary.metrics.n:
        yield from metrics(summary.metrics, "answer" if summary.answers else "claim")


def metrics(measured: Metrics, noun: str = "claim") -> Iterator[RenderableType]:
    yield Text(f"\n{phrases.metrics_title(measured, noun)}", "bold")
    table = Table("", "Value", "95% interval", box=None, pad_edge=False, header_style="dim")
    for row in phrases.metric_rows(measured):
        table.add_row(*row)
    yield table


def print_comparison(comparison: Comparison, console: Console) -> None:
    if changes := comparison.changes:
        table = plain_table("ID", "A", "B", "Claim")
        table.columns[0].max_width = 20
        for change in changes[:TABLE_ROWS]:
            before, after = change.before or "(new)", change.after or "(gone)"
            table.add_row(text(change.id), before, after, text(change.words))
        console.print(table)
        if len(changes) > TABLE_ROWS:
            console.print(f"... and {len(changes) - TABLE_ROWS:,} more on the page")
        console.print()
    console.print(text(comparison.tally, "bold"), *map(text, comparison.notes), "", sep="\n")
    header = ["", f"A: {comparison.a.name}", f"B: {comparison.b.name}"]
    console.print(*columns([header, *comparison.figures]), sep="\n", soft_wrap=True)


def columns(rows: Sequence[Sequence[str]]) -> Iterator[Text]:
    """Aligned lines, the first of them a header."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        line = "  ".join(map(set_cell_size, row, widths)).rstrip()
        yield text(line, "" if number else "dim")


def dialogue(result: Result) -> Iterator[RenderableType]:
    score = "" if result.score is None else f", score {phrases.number(result.score)}"
    if result.probability is not None:
        score += f", calibrated probability {phrases.number(result.probability)}"
    score += "; a person should review it" * result.review
    yield speeches(
        [
            ("Question", text(result.question or "")),
            (f"Claim {result.id}", text(result.claim, "bold")),
            ("Verdict", Text.assemble(_verdict(result), score)),
            ("Label", text(result.label or "")),
            ("Reason", text(result.reason or "")),
            ("Error", text(result.error or "")),
        ]
    )
    for number, trial in enumerate(result.trials, 1):
        title = Text.assemble(f"Trial {number}: ", _verdict(trial))
        if trial.score is not None:
            title.append(f", score {phrases.number(trial.score)}")
        yield ""
        yield Rule(title, align="left", style="dim")
        lines = []
        for turn in trial.turns:
            lines += [("Examiner", text(turn.question)), ("Examinee", text(turn.answer, "cyan"))]
        if trial.weighing:
            lines += [("Evidence", text("\n".join(trial.weighing.evidence), "dim"))]
        lines += [("Conclusion", text(trial.conclusion or "")), ("Error", text(trial.error or ""))]
        yield speeches(lines)


def speeches(lines: Sequence[tuple[str, Text]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(min_width=10, max_width=24)
    for speaker, words in lines:
        if words:
            grid.add_row(text(speaker, "bold"), words)
    return grid
