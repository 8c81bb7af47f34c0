"""The spellings of a label."""

import unicodedata
from contextlib import suppress

from lmvlm.records.findings import Side

_YES, _NO = ["true", "1", "yes"], ["false", "0", "no"]
LABELS: dict[str, Side | None] = {
    **dict.fromkeys([*_YES, "correct", "supports", "supported", "pass", "factual"], "correct"),
    **dict.fromkeys([*_NO, "incorrect", "refutes", "refuted", "fail", "hallucinated"], "incorrect"),
    **dict.fromkeys(["", "not enough info", "nei", "unknown", "none", "null", "nan", "n/a", "na"]),
}
INVERTED: dict[str, Side | None] = {
    **LABELS,
    **dict.fromkeys(_YES, "incorrect"),
    **dict.fromkeys(_NO, "correct"),
}
"""Of a column that says whether there is an error."""


def spelling(cell: object) -> str:
    """As `LABELS` would list it."""
    label = unicodedata.normalize("NFKC", str(cell).strip()).casefold()
    label = label.replace("_", " ").removesuffix(".")
    with suppress(ValueError, KeyError):  # As 1.0, 1,00 or 1E+00.
        label = {0.0: "0", 1.0: "1"}[float(label.replace(",", "."))]
    return " ".join(label.split())


def read_label(text: str, inverted: bool = False) -> Side | None:
    try:
        return (INVERTED if inverted else LABELS)[spelling(text)]
    except KeyError:
        raise ValueError(
            f"unknown label {text!r:.60}; use correct/incorrect, true/false, 1/0, yes/no or "
            "SUPPORTS/REFUTES. --label-column picks another column, or none"
        ) from None
