"""How often each matching rule agrees with people's judgements of answers, in EVOUNA's files."""

import argparse
import json
from pathlib import Path

from lmvlm.evaluation.comparison import share
from lmvlm.methods.answers import MATCHERS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    for path in parser.parse_args().files:
        judged = [
            (row[name.replace("judge", "answer")], row, verdict)
            for row in json.loads(path.read_bytes())
            for name, verdict in row.items()
            if name.startswith("judge_") and isinstance(verdict, bool) and not row["improper"]
        ]
        for rule, matches in MATCHERS.items():
            pairs = [
                (matches(answer or "", row["golden_answer"].split("/"), row["question"]), verdict)
                for answer, row, verdict in judged
            ]
            agreed = share([ours == theirs for ours, theirs in pairs])
            print(
                f"{path.name} {rule}: n = {agreed.n}, agrees {agreed.value:.3f}",
                "({:.3f} to {:.3f});".format(*agreed.interval),
                f"{pairs.count((True, False))} wrongly accepted,",
                f"{pairs.count((False, True))} wrongly rejected",
            )


if __name__ == "__main__":
    main()
