"""What a reproduction is to do, settled before any call."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lmvlm.config import Options
from lmvlm.errors import InputError
from lmvlm.evaluation.labels import place
from lmvlm.inputs.files.claims import read_file
from lmvlm.inputs.files.columns import Columns
from lmvlm.inputs.files.question_sets import drawn
from lmvlm.inputs.files.questions import Question
from lmvlm.records.findings import Side

SAMPLE = 1000
STARTER = Path(__file__).with_name("starter.csv")

Corrections = dict[tuple[str, str], Side | None]


@dataclass(frozen=True)
class Sample:
    name: str
    questions: list[Question]
    held_out: list[Question]

    @classmethod
    def of(cls, name: str, questions: Sequence[Question], options: Options) -> "Sample":
        """Draw a sample, holding out from the far end, so that a higher limit extends it.

        A set with nothing to spare gives up a fifth, whatever the methods, so that runs compare.
        """
        shuffled, limit = drawn(questions, options.seed), options.limit or SAMPLE
        spare = max(len(shuffled) - limit, len(shuffled) // 5)
        end = len(shuffled) - min(options.held_out_size, spare)
        return cls(name, shuffled[:end][:limit], shuffled[end:][::-1])


def located(source: str) -> str:
    """The path of the set that ships with lmvlm if that is named, and else `source` itself."""
    return str(STARTER) if source == STARTER.stem and not Path(source).is_file() else source


def read_corrections(path: Path | None) -> Corrections:
    """Read the user's labels by question and claim, so that none lands on another claim."""
    if path is None:
        return {}
    rows = read_file(path, Columns(claim="claim", label="label", question="question"))
    corrections: Corrections = {}
    for row in rows:
        if corrections.setdefault(place(row.question, row.claim), row.label) != row.label:
            raise InputError(f"{path} gives two labels to the claim of {row.id}")
    return corrections
