"""Names for the runs in one set of tables: short, but showing whatever tells them apart."""

from collections.abc import Collection, Sequence
from pathlib import PurePath

from lmvlm.reproduce.records import TableSummary


def pairs(summaries: Sequence[TableSummary]) -> dict[str, TableSummary]:
    """The summaries by name: "examiner vs examinee", with the settings in which the runs differ."""
    settings = [dict(summary.settings, match=summary.match) for summary in summaries]
    roles = [[each.pop("examiner"), each.pop("examinee")] for each in settings]
    models = {model for pair in roles for model in pair}
    differing = [name for name in settings[0] if len({each[name] for each in settings}) > 1]
    named: dict[str, TableSummary] = {}
    for number, (summary, pair, own) in enumerate(zip(summaries, roles, settings, strict=True), 1):
        name = " vs ".join(dict.fromkeys(_short(model, models) for model in pair))
        notes = [f"{each.replace('_', ' ')} {_shown(own[each])}" for each in differing]
        notes += ["stopped early"] if summary.stopped and len(summaries) > 1 else []
        name += f" ({', '.join(notes)})" if notes else ""
        named[f"{name} (run {number})" if name in named else name] = summary
    return named


def _short(model: str, models: Collection[str]) -> str:
    """The shortest form of a model's name that no other model shares."""

    def forms(name: str) -> list[str]:
        without_server = name.partition(" at ")[0]
        return [PurePath(without_server).name, without_server]

    taken = {form for other in models if other != model for form in forms(other)}
    return next((form for form in forms(model) if form not in taken), model)


def _shown(setting: object) -> str:
    return "default" if setting is None else str(setting)
