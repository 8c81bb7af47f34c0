"""The flags that commands share, in groups."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer

Group = dict[str, tuple[Any, object]]
"""Each flag's annotation and default, by name."""
F = TypeVar("F", bound=Callable[..., None])


def flag(metavar: str | None, text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, metavar=metavar)


def optional(kind: Any, metavar: str, text: str) -> tuple[Any, None]:
    return Annotated[kind | None, flag(metavar, text)], None


def taking(*groups: Group) -> Callable[[F], F]:
    """Give a command these flags too. It receives them in its `**flags`."""

    def extend(command: F) -> F:
        *own, _ = inspect.signature(command).parameters.values()
        shared = [
            inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind
            )
            for group in groups
            for name, (kind, default) in group.items()
        ]
        vars(command)["__signature__"] = inspect.Signature([*own, *shared])
        command.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
        return command

    return extend


def table(main: str, *others: str) -> Group:
    """For reading a file with these columns."""
    formats = Literal["csv", "tsv", "json", "jsonl", "lines"]
    return {
        "format": optional(formats, "NAME", "csv, tsv, json, jsonl or lines, if not as it seems."),
        "encoding": optional(str, "NAME", "The file's encoding, such as gbk."),
        "sheet": optional(str, "NAME", "The sheet of an xlsx file, if several fit."),
        f"{main}_column": optional(str, "NAME", "By default, found by its usual names."),
        **{f"{name}_column": optional(str, "NAME", "Likewise; or 'none'.") for name in others},
    }


def models(**roles: str) -> Group:
    """For the model of every role, and of each by itself."""
    every = "For every role: local, local:GGUF-or-hub-name, or a server's model."
    group: Group = {
        "model": (Annotated[str, flag("MODEL", every)], "local"),
        "base_url": optional(str, "URL", "An OpenAI-compatible server."),
        "api_key_env": optional(str, "VAR", "The variable that holds the server's key."),
    }
    for role, job in roles.items():
        group[role] = optional(str, "MODEL", job)
        group[f"{role}_base_url"] = optional(str, "URL", "Its own server.")
        group[f"{role}_api_key_env"] = optional(str, "VAR", "Its own key variable.")
    return group


ROLES = {"examiner": "The model that asks and decides.", "examinee": "The model that answers."}

EXAMINATION: Group = {
    "trials": (Annotated[int, flag("N", "Independent trials that vote.")], 3),
    "max_turns": optional(int, "N", "Turns in a trial. By default 2, or 5 for paper."),
    "all_trials": (
        Annotated[bool, flag(None, "Run trials that cannot change the verdict.", "--all-trials")],
        False,
    ),
    "seed": (Annotated[int, flag("N", "Another seed samples other trials.")], 0),
    "temperature": optional(float, "T", "Of questions and answers: 0.4, or 0.7 for paper."),
    "prompts": optional(Path, "DIR", "A folder of replacement prompts."),
}

BASELINES: Group = {
    "held_out_size": (Annotated[int, flag("N", "Separate questions to fit baselines on.")], 100),
    "idk_k": (Annotated[int, flag("K", "Demonstrations for ic-idk.")], 8),
    "idk_d": (Annotated[int, flag("D", "How many of them abstain.")], 2),
}

CLUSTER: Group = {
    "scheduler": optional(str, "ADDRESS", "Make the calls on this Dask cluster."),
    "workers": optional(int, "N", "Or on a local cluster of N workers."),
}

RUN: Group = {
    "out": optional(Path, "DIR", "The run folder. By default, one in lmvlm-runs/."),
    "limit": optional(int, "N", "Take the first N only."),
    "concurrency": optional(int, "N", "Calls in flight: 8. If embedded, claims: 4 (paper: 2)."),
    "timeout": optional(
        float, "S", "Seconds for a whole call. By default 120, or 600 if embedded."
    ),
    "max_calls": optional(int, "N", "Stop, resumably, after N new calls."),
    "max_total_tokens": optional(int, "N", "Likewise, after N new tokens."),
    "max_cost": optional(float, "X", "Likewise, after this new cost. It needs --price."),
    "price": optional(list[str], "[MODEL=]IN,OUT", "Of a million tokens. Repeatable."),
    "dry_run": (Annotated[bool, flag(None, "Only estimate the cost.", "--dry-run")], False),
    "max_tokens": optional(int, "N", "Cap each reply. Servers get no cap by default."),
}
