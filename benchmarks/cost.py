"""Run `lmvlm check` into a new folder, and print its time, memory and tokens per claim."""

import argparse
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

import lmvlm


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to the check.")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--checkout", type=Path, default=Path.cwd(), help="of the version to run")
    own, others = parser.parse_known_args()
    if own.out.exists():
        parser.error(f"{own.out} exists, and a resumed run would look cheaper than it is")

    start, peak = time.monotonic(), 0
    command = [sys.executable, "-P", "-m", "lmvlm", "check", *others, "--out", own.out]
    check = psutil.Popen(command, env=os.environ | {"PYTHONPATH": str(own.checkout)})
    while check.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [check, *check.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(0.5)
    seconds = time.monotonic() - start

    summary = lmvlm.open_run(own.out).summary
    claims, usage = summary.counts.claims, summary.usage
    print(f"\n{seconds:.0f} s in all; peak memory {peak / 1e9:.1f} GB. Per claim:")
    print(f"{seconds / claims:.1f} s, {usage.calls / claims:.1f} calls")
    if usage.prompt_tokens and usage.completion_tokens:
        print(f"{usage.prompt_tokens / claims:.0f} prompt tokens, cached ones included")
        print(f"{usage.completion_tokens / claims:.0f} completion tokens")
    sys.exit(check.returncode)


if __name__ == "__main__":
    main()
