"""The spellings of a label."""

import re
import unicodedata
from contextlib import suppress

from lmvlm.records.findings import Side

_YES, _NO = ["true", "1", "yes"], ["false", "0", "no"]
LABELS: dict[str, Side | None] = {
    **dict.fromkeys([*_YES, "correct", "supports", "supported", "pass", "factual"], "correct"),
    **dict.fromkeys([*_NO, "incorrect", "refutes", "refuted", "fail", "hallucinated"], "incorrect"),
    **dict.fromkeys(["", "not enough info", "nei", "unknown", "none", "null", "nan", "n/a", "na"]),
}
HALLUCINATION = re.compile(r"(is|has|contains)?hallucinat(ions?|ed)(label)?")
INVERTED = re.compile(rf"{HALLUCINATION.pattern}|(is|has)?(false|incorrect|wrong)|(is|has)errors?")
"""The names of columns in which yes means incorrect."""


def spelling(cell: object) -> str:
    """Normalise a label, as `LABELS` lists it."""
    label = unicodedata.normalize("NFKC", str(cell).strip()).casefold()
    label = label.replace("_", " ").removesuffix(".")
    with suppress(ValueError, KeyError):  # As 1.0, 1,00 or 1E+00.
        label = {0.0: "0", 1.0: "1"}[float(label.replace(",", "."))]
    return " ".join(label.split())


def read_label(text: str, inverted: bool) -> Side | None:
    if (label := spelling(text)) not in LABELS:
        raise ValueError(
            f"unknown label {text!r:.60}; use correct/incorrect, true/false, 1/0, yes/no or "
            "SUPPORTS/REFUTES. --label-column picks another column, or none"
        )
    if inverted and label in _YES + _NO:
        return "incorrect" if label in _YES else "correct"
    return LABELS[label]
