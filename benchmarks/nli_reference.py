"""Compare the converted NLI model with its weights under transformers, in verdicts and in speed.

    python -m benchmarks.nli_reference DATA PYTHON

PYTHON is the interpreter of another environment, which has transformers and torch. The adapter is
left out of the comparison of probabilities, as transformers cannot read our layout. For speed,
transformers reads each sentence against the context by itself, as NLI models are usually run.
"""

import argparse
import asyncio
import json
import subprocess
import time
from pathlib import Path

import numpy as np

from benchmarks.real_sets import dev_rows
from lmvlm.evidence.nli_verifier import request_for
from lmvlm.evidence.passages import passages_of
from lmvlm.inputs.text.document import Document
from lmvlm.models.nli.model import NliModel, NliRequest
from lmvlm.models.nli.source import DEFAULT

REFERENCE = """
import json, sys, time, torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

name, pairs = json.load(sys.stdin)
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForSequenceClassification.from_pretrained(name, dtype=torch.float32).eval()
with torch.no_grad():
    model(**tokenizer("It rains.", "It is wet.", return_tensors="pt"))
    start = time.monotonic()
    logits = [model(**tokenizer(*pair, return_tensors="pt")).logits[0] for pair in pairs]
print(json.dumps([[each.softmax(0).tolist() for each in logits], time.monotonic() - start]))
"""


async def timed(model: str, requests: list[NliRequest]) -> tuple[np.ndarray, float]:
    async with NliModel(model) as nli:
        start = time.monotonic()
        replies = [await nli.complete(request) for request in requests]
        seconds = time.monotonic() - start
    return np.array([each[:3] for reply in replies for each in reply.inferences]), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("python")
    parser.add_argument("--size", type=int, default=5)
    given = parser.parse_args()
    requests = []
    for row in dev_rows(given.data, "ragtruth_qa", "tuning")[: given.size]:
        said = [each.text for each in Document(row["text"]).statements]
        requests.append(request_for(list(passages_of(row["context"])), None, said))
    pairs = [(" ".join(each.context), sentence) for each in requests for sentence in each.sentences]
    order = json.dumps([DEFAULT, pairs])
    output = subprocess.check_output([given.python, "-c", REFERENCE], input=order, text=True)
    theirs, their_seconds = json.loads(output)
    _, seconds = asyncio.run(timed("local", requests))
    print(f"{len(requests)} answers, {len(pairs)} sentences: {seconds:.1f} s")
    print(f"transformers, sentence by sentence: {their_seconds:.1f} s")
    ours, _ = asyncio.run(timed(f"local:{DEFAULT}", requests))
    same = (ours.argmax(1) == np.argmax(theirs, 1)).sum()
    print(f"without the adapter, the same label for {same} sentences")
    print(f"median difference in support: {np.median(abs(ours - theirs)[:, 0]):.4f}")


if __name__ == "__main__":
    main()
