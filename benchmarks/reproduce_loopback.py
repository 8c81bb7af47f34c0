"""A full reproduction, four sets of 1,000, against the tests' simulated pair on loopback.

It shows that the run completes and that its arithmetic holds. It measures no model.
Run it from the repository's root, as `python -m benchmarks.reproduce_loopback`.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.loopback import Server
from tests.simulated_pair import expected_f1, simulated, write_towns


def main() -> None:
    with Server() as server, TemporaryDirectory() as folder:
        server.usual, server.script = simulated, lambda call: server.calls.clear()
        sets = [write_towns(Path(folder, f"set{n}.jsonl"), 1100, 2000 * n) for n in range(4)]
        command = [sys.executable, "-m", "lmvlm", "reproduce", *sets, *server.flags, *sys.argv[1:]]
        start, out = time.monotonic(), Path(folder, "run")
        subprocess.run([*command, "--out", out], check=True, stdout=subprocess.DEVNULL)
        summary = json.loads((out / "summary.json").read_bytes())
    print(f"{summary['usage']['calls']:,} calls in {time.monotonic() - start:.0f} s")
    pooled = {cell["method"]: cell["metrics"] for cell in summary["cells"]}
    for row, trials in (("paper-single", 1), ("paper", 3)):
        metrics = pooled[row]
        print(
            f"{row}: n = {metrics['n']}, F1 {metrics['f1']:.3f}",
            "({:.3f} to {:.3f});".format(*metrics["intervals"]["f1"]),
            f"in theory {expected_f1(trials):.3f}",
        )


if __name__ == "__main__":
    main()
