"""Every way to judge a claim, by name: the two protocols and the baselines."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lmvlm.config import Options
from lmvlm.errors import InputError, Unavailable
from lmvlm.examination.method import Method, cross_examination
from lmvlm.examination.protocols.blind import Blind
from lmvlm.examination.protocols.paper import Paper
from lmvlm.methods.answers.answering import Answering, OwnAnswer
from lmvlm.methods.are_you_sure import are_you_sure
from lmvlm.methods.confidence import by_confidence, fit_threshold
from lmvlm.methods.consistency import consistency
from lmvlm.methods.direct import direct
from lmvlm.methods.idk import demonstrations, idk
from lmvlm.models.estimates import SENTENCE, Step, of_method
from lmvlm.models.prompts import Prompt, load_prompts
from lmvlm.readers.questions import Question
from lmvlm.records.findings import Procedure

PROTOCOLS: dict[str, type[Blind | Paper]] = {"blind": Blind, "paper": Paper}
BASELINES = ("confidence", "are-you-sure", "idk", "ic-idk", "direct", "consistency")
NEED_QUESTIONS = ("confidence", "idk", "ic-idk", "consistency")
NEED_HELD_OUT = ("confidence", "ic-idk")

HeldOut = Sequence[tuple[Question, OwnAnswer]]


@dataclass(frozen=True)
class Sampling:
    """Of a baseline, in the place of a protocol's own values."""

    temperature: float = 1.0
    max_turns: int = 1


def prompt_folders(name: str) -> list[str]:
    if name not in (*PROTOCOLS, *BASELINES):
        raise InputError(f"--method {name}: use one of {', '.join((*PROTOCOLS, *BASELINES))}")
    return [name] if name in PROTOCOLS else ["answering", "baselines"]


def prompts_for(name: str, replacements: Path | None) -> dict[str, Prompt]:
    return load_prompts(prompt_folders(name), replacements)


def procedure_for(name: str, options: Options) -> Procedure:
    if name in PROTOCOLS:
        return Procedure(**options.procedure(PROTOCOLS[name]))
    if name == "consistency":  # Its score is the share of all samples that disagree.
        return Procedure(**options.procedure(Sampling()) | {"all_trials": True})
    return Procedure(trials=1, max_turns=1, all_trials=False, seed=options.seed, temperature=0)


def steps(
    name: str, prompts: dict[str, Prompt], options: Options, claim: float = SENTENCE
) -> list[Step]:
    """The calls that one claim of so many tokens could take."""
    shown = options.idk_k * SENTENCE if name == "ic-idk" else 0
    return of_method(name, prompts, procedure_for(name, options), claim, shown)


def build(name: str, prompts: dict[str, Prompt], options: Options, held_out: HeldOut) -> Method:
    """Raises `Unavailable` for a baseline that cannot be fitted on these held-out answers."""
    if name in NEED_HELD_OUT and (failed := [each.error for _, each in held_out if each.error]):
        # A fit on the rest would change, and be paid for again, once this one is answered.
        raise Unavailable(f"a held-out question has no answer yet ({failed[0]})")
    procedure, answering = procedure_for(name, options), Answering(prompts, options.seed)
    match name:
        case "direct":
            return Method(partial(direct, prompts), procedure)
        case "are-you-sure":
            return Method(partial(are_you_sure, prompts), procedure)
        case "consistency":
            return Method(partial(consistency, answering), procedure)
        case "idk":
            return Method(partial(idk, answering, []), procedure)
        case "ic-idk":
            shown = demonstrations(answering, held_out, options.idk_k, options.idk_d)
            return Method(partial(idk, answering, shown), procedure, fitted=repr(shown))
        case "confidence":
            threshold = fit_threshold(held_out) if held_out else 0.5
            return Method(partial(by_confidence, answering, threshold), procedure, repr(threshold))
    return cross_examination(PROTOCOLS[name](prompts), procedure)
