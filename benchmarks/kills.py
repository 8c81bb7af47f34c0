"""A check with a fifth of its calls faulted and ten kills, against a clean one.

Both ask the tests' scripted server on loopback, whose replies depend on the request alone, so this
measures no model. Run it from the repository's root, as `python -m benchmarks.kills`.
"""

import argparse
import hashlib
import json
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.loopback import PASSING, Call, Server, honest

FAULTED = 0.2
IN_A_ROW = 3
"""Faults for one call at most. A call that is faulted six times fails its trial, by design."""


def examiner(call: Call) -> str:
    """One conclusion in five is a rejection whatever the claim, so that trials disagree."""
    doubts = call.step == "conclude" and call.body["seed"] % 5 == 0
    return "The claim is incorrect." if doubts else honest(call)


class Script:
    """Counts the good replies to each request, and faults a share of the calls."""

    def __init__(self, server: Server, share: float) -> None:
        self.server, self.share, self.random = server, share, random.Random(0)
        self.answered: Counter[bytes] = Counter()
        self.faulted: Counter[bytes] = Counter()

    def __call__(self, call: Call) -> object:
        self.server.calls.clear()
        key = hashlib.sha256(json.dumps(call.body, sort_keys=True).encode()).digest()
        if self.random.random() < self.share and self.faulted[key] < IN_A_ROW:
            self.faulted[key] += 1
            return self.random.choice(PASSING)(call)
        self.answered[key] += 1
        return examiner(call)

    @property
    def repeated(self) -> int:
        return self.answered.total() - len(self.answered)


def write_claims(path: Path, count: int) -> None:
    rows = (
        f"Lyon is in {'France' if n % 2 else 'Spain'} by source {n}.,{n % 2}" for n in range(count)
    )
    path.write_text("\n".join(["claim,label", *rows]))


def kill_at(command: list[str], script: Script, answered: int) -> None:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while len(script.answered) < answered:
            if process.poll() is not None:
                sys.exit(f"the run ended with status {process.returncode} before it was killed")
            time.sleep(0.01)
        process.kill()


def finish(command: list[str]) -> tuple[bytes, dict[str, object]]:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    folder = Path(command[-1])
    summary = json.loads((folder / "summary.json").read_bytes())
    del summary["usage"]  # A broken-off reply is paid for, so faults add to it.
    return (folder / "results.jsonl").read_bytes(), summary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--concurrency", type=int, default=64)
    given = parser.parse_args()
    start = time.monotonic()
    with Server() as server, TemporaryDirectory() as folder:
        write_claims(claims := Path(folder, "claims.csv"), given.claims)
        command = [sys.executable, "-m", "lmvlm", "check", str(claims), *server.flags]
        command += ["--concurrency", str(given.concurrency), "--out"]
        server.script = clean = Script(server, 0)
        expected = finish([*command, f"{folder}/clean"])

        server.script = rough = Script(server, FAULTED)
        command.append(f"{folder}/rough")
        calls = len(clean.answered)
        for moment in sorted(random.Random(0).sample(range(1, calls * 9 // 10), given.kills)):
            kill_at(command, rough, max(moment, len(rough.answered) + 1))
        found = finish(command)

    faults, in_flight = rough.faulted.total(), given.kills * given.concurrency
    print(f"{given.claims:,} claims, {calls:,} calls, {time.monotonic() - start:.0f} s in all")
    print(f"{faults:,} faults ({faults / (faults + rough.answered.total()):.1%} of requests)")
    print(
        f"{given.kills} kills; {rough.repeated} replies were asked for again, of at most "
        f"{in_flight:,} calls in flight"
    )
    checks = {
        "results.jsonl is the same, byte for byte": found[0] == expected[0],
        "summary.json is the same, but for the usage": found[1] == expected[1],
        "the same calls were answered": rough.answered.keys() == clean.answered.keys(),
        "only calls in flight were repeated": rough.repeated <= in_flight,
    }
    for check, holds in checks.items():
        print(f"{check}: {'yes' if holds else 'NO'}")
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
