"""Look for inputs on which a parser takes more than linear time.

Each parser gets each fragment repeated. The slowest few are then timed at eight times the length,
where linear time grows about eightfold.
Run it from the repository's root, as `python -m benchmarks.parsers [NAME ...]`.
"""

import sys
import time
from collections.abc import Callable
from heapq import nlargest

from tests.parsers import FRAGMENTS, PARSERS

SHORT, LONG = 2_000, 16_000
SUSPECTS = 3
NOISE = 0.02
"""Seconds. The growth of a time below this says nothing."""


def seconds(parse: Callable[[str], object], fragment: str, length: int) -> float:
    """CPU time for the fragment repeated, once at a text's start and once further in."""
    text = fragment * (length // len(fragment))
    start = time.process_time()
    parse(f"{text} z")
    parse(f"a {text} z")
    return time.process_time() - start


def main(*names: str) -> None:
    print(f"CPU seconds for two texts of {LONG:,} characters, and the growth from {SHORT:,}")
    for name in names or PARSERS:
        parse = PARSERS[name]
        parse("Warm up.")
        short = {each: seconds(parse, each, SHORT) for each in FRAGMENTS}
        suspects = nlargest(SUSPECTS, short, key=short.__getitem__)
        slowest, fragment = max((seconds(parse, each, LONG), each) for each in suspects)
        growth = f"x{slowest / short[fragment]:.0f}" if slowest > NOISE else ""
        print(f"{name:20} {slowest:6.3f} {growth:5} {fragment!r}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
