"""How many real free-text conclusions the parser leaves unread.

The replies are unlabelled, so this counts what is read, and cannot tell whether it is read rightly;
`--show` prints the unread ones. Run it as `python -m benchmarks.conclusions DATA`, where
DATA/real/conclusions.jsonl has a `claim`, a `reply`, a `model` and a `group` on each line.
"""

import argparse
import json
from pathlib import Path

from benchmarks.real_sets import part_of
from lmvlm.evaluation.comparison import share
from lmvlm.methods.parsing.conclusions import read_verdict


def report(title: str, lines: list[dict]) -> None:
    unread = [line["read"] is None for line in lines]
    if found := share(unread):
        low, high = found.interval
        print(f"{title}: {sum(unread)} of {found.n}, {found.value:.1%} ({low:.1%} to {high:.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true")
    arguments = parser.parse_args()
    stored = (arguments.data / "real" / "conclusions.jsonl").read_bytes()
    lines = [json.loads(line) for line in stored.splitlines()]
    for line in lines:
        line["read"] = read_verdict(line["reply"], line["claim"])
        if arguments.show and not line["read"]:
            print(repr(line["reply"]))
    report("Unread", lines)
    for part in ("tuning", "reporting"):
        report(f"  {part} part", [line for line in lines if part_of(line) == part])
    for model in sorted({line["model"] for line in lines}):
        report(f"  {model}", [line for line in lines if line["model"] == model])
    opening = [line["reply"].lower().lstrip("*") for line in lines]
    rival = sum(not each.startswith(("true", "false", "correct", "incorrect")) for each in opening)
    print(f"Unread by the first word alone: {rival}")


if __name__ == "__main__":
    main()
