"""Which column holds what."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from lmvlm.errors import InputError

Kind = Literal["claim", "label", "question", "id"]

# The first group with a match wins. Two matches in one group are for the user to settle.
USUAL_NAMES: dict[Kind, list[set[str]]] = {
    "claim": [
        {"claim", "claims", "claimtext", "statement", "statements"},
        {"assertion", "sentence", "text", "fact", "answer", "response"},
    ],
    "label": [
        {"label", "labels", "goldlabel"},
        {"gold", "groundtruth", "truth", "istrue", "iscorrect", "correct", "verdict"},
    ],
    "question": [{"question"}, {"query"}],
    "id": [{"id"}, {"claimid", "uid"}],
}
ABSENT = "none"


def _key(name: str) -> str:
    return re.sub(r"[\s_\-\ufeff\u200b]", "", name).casefold()


@dataclass(frozen=True)
class Columns:
    """The user's overrides. None looks for the usual names; "none" means there is no such one."""

    claim: str | None = None
    label: str | None = None
    question: str | None = None
    id: str | None = None

    def matches(self, kind: Kind, names: Collection[str]) -> list[str]:
        if (wanted := getattr(self, kind)) in names:
            return [wanted]
        taken = {_key(name) for name in vars(self).values() if name}
        groups = [{_key(wanted)}] if wanted else [group - taken for group in USUAL_NAMES[kind]]
        found = ([name for name in names if _key(name) in group] for group in groups)
        return next(filter(None, found), [])

    def likeness(self, cells: Collection[str]) -> int:
        """How much a row looks like the header: 0 unless it names the claim column."""
        if not self.matches("claim", cells):
            return 0
        return sum(bool(self.matches(kind, cells)) for kind in get_args(Kind))

    def find(self, names: Collection[str], source: str) -> dict[Kind, str]:
        found: dict[Kind, str] = {}
        for kind in get_args(Kind):
            wanted, flag = getattr(self, kind), f"--{kind}-column"
            matches = self.matches(kind, names)
            if len(matches) > 1:
                raise InputError(
                    f"{source}: any of {_listed(matches)} could be the {kind}; choose with {flag}"
                )
            if matches:
                found[kind] = matches[0]
            elif kind == "claim" or wanted not in (None, ABSENT):
                raise InputError(
                    f"{source} has no {repr(wanted) if wanted else kind} column, only "
                    f"{_listed(names)}. Name it with {flag}"
                    + (", or give --format lines for one claim a line" if kind == "claim" else "")
                )
        return found


def _listed(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:40]) for name in names)
