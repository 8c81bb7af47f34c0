"""Draw a balanced claim file from public sets, as CSV on standard output.

Claims about one subject all fall in the same part, so prompts tuned on `tuning` have never met the
subjects of `reporting`. Nothing was tuned on any claim of the sets that are `kept-out`.
"""

import argparse
import csv
import hashlib
import random
import sys
from pathlib import Path

from lmvlm.readers.claims import read_file
from lmvlm.readers.columns import Columns
from lmvlm.records.findings import Row

SETS = {
    "cities": "cities.csv",
    "facts": "facts_true_false.csv",
    "inventions": "inventions_true_false.csv",
    "counterfact": "counterfact_true_false.csv",
    "capitals": "capitals_true_false.csv",
}
KEPT_OUT = {
    "neg_cities": "neg_cities.csv",
    "common_claim": "common_claim_true_false.csv",
    "generated": "generated_true_false.csv",
    "FEVER": "fever_paper_dev.jsonl",
}
PARTS = ("tuning", "reporting", "kept-out")


def part_of(row: Row) -> str:
    # Most sets have no subject column; a claim's first two words stand in for it.
    named = row.metadata.get("subject") or row.metadata.get("city")
    subject = named or " ".join(row.claim.split()[:2])
    return PARTS[hashlib.sha256(subject.lower().encode()).digest()[0] % 2]


def sample(folder: Path, part: str, per_set: int) -> list[tuple[str, str, str]]:
    """Each claim with its label and its set."""
    generator, drawn = random.Random(0), []
    sets, half = (KEPT_OUT, "reporting") if part == "kept-out" else (SETS, part)
    for name, file in sets.items():
        rows = [row for row in read_file(folder / file, Columns()) if part_of(row) == half]
        generator.shuffle(rows)
        for label in ("incorrect", "correct"):
            claims = [row.claim for row in rows if row.label == label]
            drawn += [(claim, label, name) for claim in claims[: per_set // 2]]
    generator.shuffle(drawn)
    return list(dict.fromkeys(drawn))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds {', '.join((SETS | KEPT_OUT).values())}")
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--per-set", type=int, default=42)
    arguments = parser.parse_args()
    rows = sample(arguments.folder, arguments.part, arguments.per_set)
    csv.writer(sys.stdout).writerows([("claim", "label", "set"), *rows])


if __name__ == "__main__":
    main()
