"""Compare the embedded entailment model with the same weights under transformers and torch.

    python benchmarks/entailment_reference.py PYTHON

PYTHON is the interpreter of another environment, which has transformers and torch.
"""

import asyncio
import json
import subprocess
import sys

import numpy as np

from lmvlm.models.entailment.files import Files
from lmvlm.models.entailment.model import EntailmentModel, entail

REFERENCE = """
import json, sys, torch
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

folder, pairs = json.load(sys.stdin)
tokenizer = PreTrainedTokenizerFast(tokenizer_file=f"{folder}/tokenizer.json")
model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
with torch.no_grad():
    logits = [model(tokenizer(*pair, return_tensors="pt").input_ids).logits[0] for pair in pairs]
print(json.dumps([each.softmax(0).tolist() for each in logits]))
"""

BRIDGE = "The bridge opened in 1932. It is 503 m long, and was not painted until 1935."
FILLER = "Ferries still cross the harbour, though fewer people take them each year. "
PREMISES = [
    BRIDGE,
    "Zoë Łukasz paid €4.50 for a crêpe in 東京 🙂,\n\tand  walked over a bridge.",
    f"{BRIDGE} {FILLER * 12}",  # Beyond 128 tokens, distances share their embeddings.
    f"{BRIDGE} {FILLER * 32}",
]
HYPOTHESES = [
    "The bridge opened before the Second World War.",
    "The bridge is about a kilometre long.",
    "Painters were hard to find.",
    "Zoë bought food in Tokyo.",
]


async def embedded(pairs: list[tuple[str, str]]) -> np.ndarray:
    async with EntailmentModel() as model:
        return np.array(await entail(model, pairs))


if __name__ == "__main__":
    pairs = [(premise, hypothesis) for premise in PREMISES for hypothesis in HYPOTHESES]
    ours = asyncio.run(embedded(pairs))
    order = json.dumps([str(Files.parse("local").folder), pairs])
    output = subprocess.check_output([sys.argv[1], "-c", REFERENCE], input=order, text=True)
    theirs = np.array(json.loads(output))
    print(f"{len(pairs)} pairs; the same label for {(ours.argmax(1) == theirs.argmax(1)).sum()}")
    print(f"largest difference in a probability: {abs(ours - theirs).max():.1e}")
