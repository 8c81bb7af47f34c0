"""The reply parser's accuracy on real conclusions of the embedded model.

Each line of conclusions.jsonl has a claim, the testimony, the examiner's conclusion and a `label`:
the verdict that the conclusion states (correct, incorrect or none), whether or not it is true.
The labels are model-labelled, from the text alone and before the parser was run on it.
Run it from the repository's root, as `python -m benchmarks.conclusions`.
"""

import json
from collections import Counter
from pathlib import Path

from lmvlm.evaluation.comparison import share
from lmvlm.examination.parsing.conclusions import read_verdict


def report(title: str, lines: list[dict]) -> None:
    if accuracy := share([line["read"] == line["label"] for line in lines]):
        low, high = accuracy.interval
        print(f"{title}: {accuracy.value:.1%} ({low:.1%} to {high:.1%}), n = {accuracy.n}")


def main() -> None:
    stored = Path(__file__).with_suffix(".jsonl").read_bytes()
    lines = [json.loads(line) for line in stored.splitlines()]
    for line in lines:
        line["read"] = read_verdict(line["conclusion"], line["claim"], line["answers"]) or "none"
        if line["read"] != line["label"]:
            print(f"{line['label']}, read as {line['read']}: {line['conclusion']!r}")
    report("Accuracy", lines)
    report("Of distinct conclusions", list({line["conclusion"]: line for line in lines}.values()))
    pairs = Counter((line["label"], line["read"]) for line in lines)
    print("Labels:", dict(Counter(line["label"] for line in lines)))
    print("Rejections read as acceptance:", pairs["incorrect", "correct"])
    print("No verdict, read as acceptance:", pairs["none", "correct"])


if __name__ == "__main__":
    main()
