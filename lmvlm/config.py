"""Every setting, declared once. Flags, `--config` keys and Python arguments derive from these.

They are plain dataclasses, so that `lmvlm --help` need not import pydantic, which validates them.
"""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import Field, dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, dataclass_transform

from lmvlm.errors import InputError

F = TypeVar("F", bound=Callable[..., Any])


def setting(default: Any, metavar: str | None, description: str, **limits: float) -> Any:
    """Declare a setting. `limits` are pydantic's: ge, gt and le."""
    metadata = {"metavar": metavar, "description": description, **limits}
    return field(default=default, metadata=metadata)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Group(_Frozen):
    """Settings that a command takes together. None leaves the value to the method or model."""

    __pydantic_config__ = {"allow_inf_nan": False}

    @classmethod
    def among(cls, given: Mapping[str, object]) -> Self:
        """Pick this group's settings out of a command's arguments, and validate them."""
        from pydantic import TypeAdapter, ValidationError

        # In Python, a repeatable setting also takes one bare value.
        lists = (name for name, each in declared(cls).items() if each.type == list[str] | None)
        listed = {name: [given[name]] for name in lists if isinstance(given.get(name), str)}
        paths = {name: os.fsdecode(v) for name, v in given.items() if isinstance(v, os.PathLike)}
        try:
            return TypeAdapter(cls).validate_python({**given, **listed, **paths})
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0]).replace("_", "-")
            raise InputError(f"--{name} {problem['input']}: {problem['msg'].lower()}") from None


def text_settings(settings: Mapping[str, Any]) -> type[Group]:
    """A group of settings whose names are worked out, all of them text."""
    namespace = {"__annotations__": dict.fromkeys(settings, str | None), **settings}
    return type("Texts", (Group,), namespace)


def column_options(main: str, *others: str) -> type[Group]:
    """The `--KIND-column` settings of a file with these columns."""
    return text_settings(
        {f"{main}_column": setting(None, "NAME", "By default, found by its usual names.")}
        | {f"{name}_column": setting(None, "NAME", "Likewise; or 'none'.") for name in others}
    )


class FileOptions(Group):
    format: Literal["csv", "tsv", "json", "jsonl", "lines"] | None = setting(
        None, "NAME", "csv, tsv, json, jsonl or lines, if not as it seems."
    )
    encoding: str | None = setting(None, "NAME", "The file's encoding, such as gbk.")
    sheet: str | None = setting(None, "NAME", "The sheet of an xlsx file, if several fit.")


class ProseOptions(Group):
    format: Literal["csv", "tsv", "json", "jsonl", "lines", "prose"] | None = setting(
        None, "NAME", "csv, tsv, json, jsonl, lines or prose."
    )
    split: bool = setting(False, None, "Each row is an answer, to be split into claims.")


class MethodOptions(Group):
    method: str = setting(
        "blind",
        "NAME",
        "blind hides the claim from the examinee; paper shows it. The baselines are direct and "
        "are-you-sure, and for claims with a question confidence, idk, ic-idk and consistency.",
    )


class TrialOptions(Group):
    trials: int = setting(3, "N", "Independent trials that vote.", gt=0)
    max_turns: int | None = setting(None, "N", "Turns in a trial: 2, or 5 for paper.", ge=1, le=100)
    all_trials: bool = setting(False, None, "Run trials that cannot change the verdict.")
    seed: int = setting(0, "N", "Another seed samples other trials.")
    temperature: float | None = setting(
        None, "T", "Of questions and answers: 0.4, or 0.7 for paper.", ge=0, le=2
    )
    prompts: Path | None = setting(None, "DIR", "A folder of replacement prompts.")


class RecordOptions(Group):
    evidence_words: int | None = setting(
        None, "N", "Words of evidence that the examiner reads: 300, or 60 if embedded.", gt=0
    )
    weigher: Literal["entailment", "examiner"] | None = setting(
        None, "NAME", "Of evidence: entailment (the default if embedded), or examiner."
    )
    entailer: str | None = setting(None, "local:PATH", "Your own ONNX entailment model.")


class EvidenceOptions(RecordOptions):
    evidence: Path | None = setting(None, "DIR", "Documents to look claims up in, or one file.")
    search: str | None = setting(
        None, "WIKI", "Look claims up in wikipedia, wikipedia:LANG or the MediaWiki at a URL."
    )
    contact: str | None = setting(
        None, "ADDRESS", "Your e-mail address or URL. With it, Wikipedia allows faster searches."
    )
    grounded: bool = setting(False, None, "What the evidence does not support is incorrect.")


class FittingOptions(Group):
    calibration: Path | None = setting(None, "FILE", "From `lmvlm calibrate`.")
    labels: Path | None = setting(None, "FILE", "Labels that you downloaded from the run's page.")
    held_out: Path | None = setting(
        None, "SET", "Questions with answers, to fit confidence or ic-idk on."
    )


class BaselineOptions(Group):
    held_out_size: int = setting(100, "N", "Separate questions to fit baselines on.", ge=0)
    idk_k: int = setting(8, "K", "Demonstrations for ic-idk.", gt=0)
    idk_d: int = setting(2, "D", "How many of them abstain.", ge=0)

    def __post_init__(self) -> None:
        if self.idk_d > self.idk_k:
            raise InputError(f"--idk-d {self.idk_d}: it cannot exceed --idk-k")


class CallOptions(Group):
    concurrency: int | None = setting(
        None, "N", "Calls in flight: 8. If embedded, claims: 4 (paper: 2).", gt=0
    )
    timeout: float | None = setting(
        None, "S", "Seconds for a whole call. By default 120, or 600 if embedded.", gt=0
    )
    max_calls: int | None = setting(None, "N", "Stop, resumably, after N new calls.", ge=0)
    max_total_tokens: int | None = setting(None, "N", "Likewise, after N new tokens.", gt=0)
    max_cost: float | None = setting(None, "X", "Likewise, after this new cost.", gt=0)
    price: list[str] | None = setting(
        None, "[MODEL=]IN,OUT", "Of a million tokens; by default as listed, in USD. Repeatable."
    )
    max_tokens: int | None = setting(
        None, "N", "Cap each reply. Servers get no cap by default.", gt=0
    )


class RunOptions(CallOptions):
    out: Path | None = setting(None, "DIR", "The run folder. By default, one in lmvlm-runs/.")
    limit: int | None = setting(None, "N", "Take the first N only.", gt=0)
    scheduler: str | None = setting(None, "ADDRESS", "Make the calls on this Dask cluster.")
    workers: int | None = setting(None, "N", "Or on a local cluster of N workers.", gt=0)


class Options(
    RunOptions, BaselineOptions, FittingOptions, EvidenceOptions, TrialOptions, MethodOptions
):
    """All that a `Checker` heeds. A command that offers only some leaves the rest as they are."""


CHECK = (
    *(FileOptions, ProseOptions, column_options("claim", "label", "question", "id", "context")),
    Options,
)
"""The settings of `lmvlm check`, `lmvlm.check` and `lmvlm.Checker`."""


def declared(*groups: type[Group]) -> dict[str, Field[Any]]:
    """The settings of these groups by name. A later group overrides an earlier one."""
    return {each.name: each for group in groups for each in fields(group)}


def with_settings(
    *groups: type[Group], annotate: Callable[[Field[Any]], Any] = lambda each: each.type
) -> Callable[[F], F]:
    """Show these settings in a function's signature, in the place of its `**settings`."""

    def extend(function: F) -> F:
        signature, keyword = inspect.signature(function), inspect.Parameter.KEYWORD_ONLY
        *own, _ = signature.parameters.values()
        own += [
            inspect.Parameter(name, keyword, default=each.default, annotation=annotate(each))
            for name, each in declared(*groups).items()
        ]
        vars(function)["__signature__"] = signature.replace(parameters=own)
        function.__annotations__ = {each.name: each.annotation for each in own}
        return function

    return extend


def refuse_unknown(given: Iterable[str], *groups: type[Group]) -> None:
    """Raise what Python would for a keyword argument that is no setting."""
    if unknown := set(given) - declared(*groups).keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
