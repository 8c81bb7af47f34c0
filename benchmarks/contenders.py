"""One contender of `side_by_side`, run as a script in the environment that has its library.

    python contenders.py NAME SETTINGS

It checks one answer to warm up, and prints an empty line. It then reads the rows from its input,
checks them, and prints what it found, with the time and the peak memory, as JSON.
"""

import asyncio
import json
import re
import sys
import time
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from pathlib import Path

Check = Callable[[list[dict]], list]

SAID = "The lamp was turned by hand."
WARM_UP = {"question": "How did it turn?", "context": SAID, "response": SAID, "sentences": [SAID]}


def lmvlm(url: str | None = None, **settings: object) -> Check:
    """Gives, for each answer, whether each of its claims is supported."""
    from lmvlm import Checker, Endpoint

    model = Endpoint("fake", base_url=url) if url else "local"
    checker = Checker(model=model, split=True, grounded=True, **settings)

    def check(rows: list[dict]) -> list[dict[str, bool]]:
        names = "question", "context", "response"
        run = checker.check([{name: row[name] for name in names} for row in rows])
        if not run.complete:
            sys.exit(run.obstacle)
        found = {each.id: (each.claim, each.verdict == "correct") for each in run.results}
        return [dict(map(found.get, answer.claims)) for answer in run.answers]

    return check


def ragas(url: str, concurrency: int) -> Check:
    from openai import AsyncOpenAI
    from ragas.llms import llm_factory
    from ragas.metrics.collections import Faithfulness

    metric = Faithfulness(llm_factory("fake", client=AsyncOpenAI(base_url=url, api_key="none")))

    async def score(row: dict) -> float:
        return (await metric.ascore(row["question"], row["response"], [row["context"]])).value

    return _at_once(score, concurrency)


def deepeval(url: str, concurrency: int) -> Check:
    from deepeval.metrics import FaithfulnessMetric
    from deepeval.models import OpenAIModel
    from deepeval.test_case import LLMTestCase

    model = OpenAIModel("fake", "none", url, cost_per_input_token=0, cost_per_output_token=0)

    async def score(row: dict) -> float:
        case = LLMTestCase(
            input=row["question"], actual_output=row["response"], retrieval_context=[row["context"]]
        )
        return await FaithfulnessMetric(model=model).a_measure(case, _show_indicator=False)

    return _at_once(score, concurrency)


def transformers(model: str, revision: str) -> Check:
    """Reads each sentence against its whole context, in float32, as NLI models are usually run."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model, revision=revision)
    network = AutoModelForSequenceClassification.from_pretrained(
        model, revision=revision, dtype=torch.float32
    )

    @torch.inference_mode()
    def supports(context: str, sentence: str) -> bool:
        logits = network(**tokenizer(context, sentence, return_tensors="pt")).logits
        return network.config.id2label[int(logits.argmax())] == "entailment"

    return lambda rows: [
        {each: supports(row["context"], each) for each in row["sentences"]} for row in rows
    ]


def _at_once(score: Callable[[dict], Awaitable[float]], concurrency: int) -> Check:
    loop, room = asyncio.new_event_loop(), asyncio.Semaphore(concurrency)

    async def in_turn(row: dict) -> float:
        async with room:
            return await score(row)

    async def every(rows: list[dict]) -> list[float]:
        return await asyncio.gather(*map(in_turn, rows))

    return lambda rows: loop.run_until_complete(every(rows))


def main(name: str, settings: str) -> None:
    contenders = {each.__name__: each for each in (lmvlm, ragas, deepeval, transformers)}
    report, sys.stdout = sys.stdout, sys.stderr  # A library may print.
    check = contenders[name](**json.loads(settings))
    check([WARM_UP])
    print(file=report, flush=True)
    rows = json.load(sys.stdin)
    start = time.monotonic()
    found = check(rows)
    seconds = time.monotonic() - start
    # Not getrusage, whose peak includes that of the parent process.
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000
    measured = {"name": f"{name} {version(name)}", "seconds": seconds, "peak_mb": peak}
    json.dump(measured | {"found": found}, report)


if __name__ == "__main__":
    main(*sys.argv[1:])
