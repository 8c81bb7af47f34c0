"""Turn the declared settings into a command's flags, and read them from `--config`."""

import tomllib
from collections.abc import Callable
from dataclasses import Field
from pathlib import Path
from typing import Annotated, Any

import typer

from lmvlm import config
from lmvlm.config import F, Group, setting, text_settings
from lmvlm.errors import InputError

ROLES = {"examiner": "The model that asks and decides.", "examinee": "The model that answers."}


class DryRun(Group):
    dry_run: bool = setting(False, None, "Only estimate the cost.")


class Extras(Group):
    """What is added to each call to the server of `--base-url`."""

    reasoning_effort: str | None = setting(None, "LEVEL", "For a reasoning model, such as low.")
    no_temperature: bool = setting(False, None, "Send no temperature.")
    extra_body: str | None = setting(None, "JSON", "More fields for each call; null drops one.")
    header: list[str] | None = setting(None, "NAME=VALUE", "One more HTTP header. Repeatable.")
    header_env: list[str] | None = setting(None, "NAME=VAR", "One whose value is in a variable.")


class _Config(Group):
    config: Path | None = setting(None, "FILE", "TOML whose keys are these flags. A flag wins.")


def flag(metavar: str | None, text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, metavar=metavar)


def taking(*groups: type[Group]) -> Callable[[F], F]:
    """Give a command these settings as flags, and `--config`. It receives them in its `**flags`."""
    return config.with_settings(*groups, _Config, annotate=_as_flag)


def _as_flag(declared: Field[Any]) -> Any:
    name, about = f"--{declared.name.replace('_', '-')}", declared.metadata
    option = flag(about["metavar"], about["description"], name)
    if name == "--config":
        option.is_eager, option.callback = True, _read_config
    return Annotated[declared.type, option]


def _read_config(context: typer.Context, path: Path | None) -> None:
    """Make the file's values the defaults of the other flags."""
    if path is None:
        return
    try:
        given = tomllib.loads(path.expanduser().read_text("utf-8-sig"))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    flags = {name: each for each in context.command.params for name in each.opts}
    context.default_map = {}
    for key, value in given.items():
        if key == "config" or not (known := flags.get(f"--{key.replace('_', '-')}")):
            raise InputError(f"{path}: unknown key {key!r}; `{context.command_path} -h` lists them")
        values = value if isinstance(value, list) and known.multiple else [value]
        if any(isinstance(each, list | dict) for each in values):
            raise InputError(f"{path}: {key!r} takes {'a list' if known.multiple else 'one value'}")
        texts = [str(each) for each in values]  # To be checked as they would be on a command line.
        context.default_map[str(known.name)] = texts if known.multiple else texts[0]


def models(**roles: str) -> type[Group]:
    """The flags for the model of every role, and for that of each by itself."""
    every = "For every role: local, local:GGUF-or-hub-name, or a server's model."
    flags = {
        "model": setting("local", "MODEL", every),
        "base_url": setting(None, "URL", "An OpenAI-compatible server."),
        "api_key_env": setting(None, "VAR", "The variable that holds the server's key."),
    }
    for role, job in roles.items():
        flags[role] = setting(None, "MODEL", job)
        flags[f"{role}_base_url"] = setting(None, "URL", "Its own server.")
        flags[f"{role}_api_key_env"] = setting(None, "VAR", "Its own key variable.")
    return type("Models", (Extras, text_settings(flags)), {})
