"""Draw a balanced claim file from five public sets, as CSV on standard output.

Claims about one subject all fall in the same part, so prompts tuned on `tuning` have
never met the subjects of `reporting`.
"""

import argparse
import csv
import hashlib
import random
import sys
from pathlib import Path

SETS = {
    "cities": "cities.csv",
    "facts": "facts_true_false.csv",
    "inventions": "inventions_true_false.csv",
    "counterfact": "counterfact_true_false.csv",
    "capitals": "capitals_true_false.csv",
}
PARTS = ("tuning", "reporting")


def part_of(row: dict[str, str]) -> str:
    # Three of the sets have no subject column; a claim's first two words stand in for it.
    subject = row.get("subject") or row.get("city") or " ".join(row["statement"].split()[:2])
    return PARTS[hashlib.sha256(subject.lower().encode()).digest()[0] % 2]


def sample(folder: Path, part: str, per_set: int) -> list[tuple[str, str, str]]:
    generator = random.Random(0)
    drawn = []
    for name, file in SETS.items():
        with (folder / file).open(encoding="utf-8-sig", newline="") as source:
            rows = [row for row in csv.DictReader(source) if part_of(row) == part]
        generator.shuffle(rows)
        for label in ("0", "1"):
            claims = [row["statement"] for row in rows if row["label"] == label]
            drawn += [(claim, label, name) for claim in claims[: per_set // 2]]
    generator.shuffle(drawn)
    return drawn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds {', '.join(SETS.values())}")
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--per-set", type=int, default=20)
    arguments = parser.parse_args()
    rows = sample(arguments.folder, arguments.part, arguments.per_set)
    csv.writer(sys.stdout).writerows([("claim", "label", "set"), *rows])


if __name__ == "__main__":
    main()
