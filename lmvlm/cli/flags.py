"""The flags of `lmvlm check`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer


def _flag(metavar: str | None, text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, metavar=metavar)


Claims = Annotated[list[str] | None, _flag("TEXT", "A claim, instead of a file. Repeatable.")]
Question = Annotated[str | None, _flag("TEXT", "The question that --claim answers.")]
Format = Annotated[
    Literal["csv", "tsv", "json", "jsonl", "lines"] | None,
    _flag("NAME", "csv, tsv, json, jsonl or lines. By default, told from the file."),
]
Encoding = Annotated[str | None, _flag("NAME", "The file's encoding, such as gbk.")]
ClaimColumn = Annotated[str | None, _flag("NAME", "By default, found by its usual names.")]
OtherColumn = Annotated[str | None, _flag("NAME", "Likewise; 'none' for no such column.")]

Model = Annotated[
    str,
    _flag("MODEL", "For both roles: local, local:GGUF-or-hub-name, or a server's model."),
]
BaseUrl = Annotated[str | None, _flag("URL", "An OpenAI-compatible server.")]
KeyEnv = Annotated[str | None, _flag("VAR", "The variable that holds the server's key.")]
RoleModel = Annotated[str | None, _flag("MODEL", "This role's own model.")]
RoleBaseUrl = Annotated[str | None, _flag("URL", "This role's own server.")]
RoleKeyEnv = Annotated[str | None, _flag("VAR", "This role's own key variable.")]

Method = Annotated[
    Literal["blind", "paper"],
    _flag("NAME", "blind hides the claim from the examinee; paper shows it."),
]
Trials = Annotated[int, _flag("N", "Independent trials that vote.")]
MaxTurns = Annotated[
    int | None, _flag("N", "Turns in a trial. By default 2 for blind, 5 for paper.")
]
AllTrials = Annotated[
    bool, _flag(None, "Run trials that cannot change the verdict.", "--all-trials")
]
Seed = Annotated[int, _flag("N", "Another seed samples other trials.")]
Temperature = Annotated[
    float | None,
    _flag("T", "For questions and answers. By default 0.4 for blind, 0.7 for paper."),
]
Prompts = Annotated[Path | None, _flag("DIR", "A folder of replacement prompts.")]

Out = Annotated[Path | None, _flag("DIR", "The run folder. By default, one in lmvlm-runs/.")]
Limit = Annotated[int | None, _flag("N", "Check the first N claims only.")]
Concurrency = Annotated[
    int | None, _flag("N", "Calls in flight. By default 8, or 4 on the embedded model.")
]
Timeout = Annotated[
    float | None, _flag("S", "Seconds for a whole call. By default 120, or 600 if embedded.")
]
MaxCalls = Annotated[int | None, _flag("N", "Stop, resumably, after N new calls.")]
MaxTokens = Annotated[int | None, _flag("N", "Cap each reply. Servers get no cap by default.")]
