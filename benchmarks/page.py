"""The size of report.html, and how long it takes to write, open and search. It measures no model.

Run it from the repository's root, as `python -m benchmarks.page [CLAIMS]`. It needs chromium.
"""

import random
import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from lmvlm.evaluation.metrics import measure
from lmvlm.records.findings import Result, Trial, Turn
from lmvlm.records.summary import Counts
from lmvlm.report.page import render_page
from lmvlm.runs.folder import open_run, replace

REPEATS = 5
# Each action is timed in the page, up to the frame that shows its result.
TIMED = """async () => {
  const start = performance.now();
  %s;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
SET = "const e = document.querySelector('%s'); e.value = '%s'; e.dispatchEvent(new Event('%s'))"
ACTIONS = {
    "first search": SET % ("input", "t", "input"),
    "next search": SET % ("input", "town12", "input"),
    "clear the search": SET % ("input", "", "input"),
    "sort by doubt": SET % ("select", "Most doubtful first", "change"),
    "filter": "document.querySelectorAll('.chip')[1].click()",
}


def made_up(number: int, score: float) -> Result:
    """Three trials of two turns, about as long as a hosted model's."""
    verdict = "incorrect" if score > 0.5 else "correct"
    answer = f"Town{number} is a market town on the northern coast, known for its old harbour."
    turn = Turn(question=f"In which country is Town{number}, and on what coast?", answer=answer)
    return Result(
        id=str(number),
        claim=f"Town{number} is the largest port on the southern coast of Portugal.",
        label="incorrect" if number % 2 else "correct",
        verdict=verdict,
        score=score,
        reason=f"3 of 3 trials found it {verdict}. Testimony: {answer}",
        trials=[Trial(verdict=verdict, score=score, turns=[turn] * 2, conclusion=verdict)] * 3,
    )


def main(claims: int = 20_000) -> None:
    chance = random.Random(0)
    results = [made_up(number, chance.random()) for number in range(claims)]
    figures = {"counts": Counts.of(results), "metrics": measure(results)}
    summary = open_run("tests/stored/format-1").summary.model_copy(update=figures)
    times: dict[str, list[float]] = {name: [] for name in ("write", "open", *ACTIONS)}
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "report.html")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(REPEATS):
            page, start = browser.new_page(), time.perf_counter()
            replace(path, render_page(summary, results))
            written = time.perf_counter()
            page.goto(path.as_uri())
            page.evaluate(TIMED % "document.querySelector('.card').offsetHeight")
            times["write"].append(1000 * (written - start))
            times["open"].append(1000 * (time.perf_counter() - written))
            for name, action in ACTIONS.items():
                times[name].append(page.evaluate(TIMED % action))
            page.close()
        print(f"{claims:,} claims: {path.stat().st_size / 1e6:.1f} MB. Medians of {REPEATS}:")
    for name, each in times.items():
        print(f"  {name}: {median(each):,.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
