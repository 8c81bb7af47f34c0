"""The settings that only a reproduction has."""

from pathlib import Path
from typing import Literal

from lmvlm.config import Group, setting


class ReproduceOptions(Group):
    limit: int | None = setting(None, "N", "Questions a set. By default 1,000.")
    paper_limit: int | None = setting(None, "N", "Fewer for the paper's costly rows.", gt=0)
    falsehoods: int = setting(100, "N", "Questions a set to answer wrongly too.", ge=0)
    match: Literal["words", "substring"] = setting(
        "words", "RULE", "words, or the paper's substring."
    )
    labels: Path | None = setting(None, "FILE", "A copy of the run's claims.csv, corrected.")
