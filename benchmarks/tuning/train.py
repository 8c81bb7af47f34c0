"""Tune the NLI model as a verifier, and write the adapter that the package ships.

    pip install --group tuning
    python -m benchmarks.tuning.train DATA --out tuning

It takes about 100 minutes on two cores with bfloat16, and resumes from its last checkpoint.
"""

import argparse
import random
import threading
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from huggingface_hub import snapshot_download
from safetensors.torch import save_file
from tokenizers import Tokenizer

from benchmarks.tuning.distances import Block
from benchmarks.tuning.examples import Example
from benchmarks.tuning.facts import facts
from benchmarks.tuning.network import Network
from benchmarks.tuning.policies import amounts, policies
from benchmarks.tuning.public import public
from benchmarks.tuning.stories import stories
from lmvlm.evidence.amounts import with_dates_in_words, written_as_in
from lmvlm.evidence.structure import as_prose
from lmvlm.models.nli.layout import buckets, lay_out

BASE = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
CLASSES = "sucn"
FROZEN, RATE, WARM_UP = 8, 3e-4, 25
BATCH, LONGEST_CONTEXT = 700, 1200
"""In tokens."""
AGAIN = {"ragtruth_qa": 0.6, "ragtruth_data2txt": 0.25, "ragtruth_summary": 0.2, "stance": 0.5}
"""The share of a set that the second pass takes, if not all."""
GOOD_SENTENCE = 0.4
"""The weight of RAGTruth's grounded sentences, which are nine in ten of them."""


def one_pass(sets: dict[str, list[Example]], number: int, rng: random.Random) -> list[Example]:
    """RAGTruth, a new part of each other set, and new examples from the templates."""
    chosen = [each for name in sets if name.startswith("ragtruth") for each in sets[name]]
    telling = [e for e in sets["stance"] if any(a.sentences[0][1] != "u" for a in e.answers)]
    by_claim = sorted(sets["cg2c_doc"], key=lambda example: example.answers[0].sentences[0][0])
    short = [example for example in by_claim if len(example.context) < 900]
    start = number * len(short) // 2
    chosen += short[start : start + 380] + telling[number::2]
    chosen += rng.sample(sets["stance"], 40) + sets["decode"][number::2]
    chosen += rng.sample(sets["begin"], 150)
    for template, count in ((facts, 220), (stories, 80), (policies, 45), (amounts, 30)):
        chosen += [template(rng) for _ in range(count)]
    rng.shuffle(chosen)
    if number:  # Their long contexts take most of the time.
        chosen = [each for each in chosen if rng.random() < AGAIN.get(each.source, 1)]
    return chosen


class Batch:
    """Examples side by side. Each context and each answer is a block of attention."""

    def __init__(self) -> None:
        self.ids, self.layouts, self.labels = [], [], []

    def add(self, example: Example, tokenizer: Tokenizer) -> None:
        def tokens(text: str) -> list[int]:
            return tokenizer.encode(text, add_special_tokens=False).ids

        evidence = with_dates_in_words(as_prose(example.context))
        if len(context := tokens(evidence)) > LONGEST_CONTEXT:
            return
        size = len(context) + 2
        for number, answer in enumerate(example.answers):
            said = (written_as_in(evidence, with_dates_in_words(s)) for s, _ in answer.sentences)
            pieces = context, tokens(answer.question), list(map(tokens, said))
            ids = lay_out(*pieces).ids.tolist()
            self.ids += ids[size if number else 0 :]
            self.layouts.append((pieces, len(self.ids) - len(ids), not number))
            self.labels.append((example.source, answer))

    def inputs(self):
        blocks, marks = [], []
        for pieces, offset, first in self.layouts:
            layout, size = lay_out(*pieces), len(pieces[0]) + 2
            apart = np.where(layout.sees, buckets(layout.positions), -1).astype(np.int16)
            places = offset + np.arange(len(apart))
            if first:
                context = places[:size]
                blocks.append(Block(offset, context, apart[:size, :size].copy()))
            blocks.append(Block(offset + size, np.append(context, places[size:]), apart[size:]))
            marks += (offset + layout.marks).tolist()
        # Few distinct lengths, as a kernel is compiled for each.
        return torch.tensor(self.ids + [0] * (-len(self.ids) % 64)), blocks, marks

    def losses(self, network: Network):
        """Minus the log of the probability of the classes that each label leaves open."""
        sizes = [len(answer.sentences) for _, answer in self.labels]
        found = network(*self.inputs()).log_softmax(1).split(sizes)
        for (source, answer), logs in zip(self.labels, found, strict=True):
            labels = [label for _, label in answer.sentences]
            allowed = torch.tensor([[each in label for each in CLASSES] for label in labels])
            loss = -logs.masked_fill(~allowed, -1e4).logsumexp(1)
            if source.startswith("ragtruth"):
                loss = loss * torch.tensor([GOOD_SENTENCE if "s" in a else 1 for a in labels])
            yield source, loss.min()[None] if answer.any_of else loss


def batches(data: Path, tokenizer: Tokenizer) -> list[Batch]:
    rng = random.Random(0)
    sets, found = public(data / "verifier" / "train.jsonl", rng), []
    for number in range(2):
        current, own = Batch(), []
        for example in one_pass(sets, number, rng):
            batch = Batch() if example.source.startswith("ragtruth") else current
            batch.add(example, tokenizer)
            if len(batch.ids) >= BATCH or (batch is not current and batch.ids):
                own.append(batch)
                current = Batch() if batch is current else current
        found += own
    return found


def train(network: Network, plan: list[Batch], out: Path, threads: int) -> None:
    """A thread a core, each with a batch of its own, which beats all cores on one batch."""
    tuned, lock, recent = list(network.tuned.values()), threading.Lock(), defaultdict(list)
    optimiser = torch.optim.AdamW(tuned, RATE, betas=(0.9, 0.99), weight_decay=0.01)
    checkpoint, done, began = out / "checkpoint.pt", 0, time.monotonic()
    if checkpoint.exists():
        done, values, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for tensor, value in zip(tuned, values, strict=True):
            tensor.data = value.data
    waiting = iter(list(enumerate(plan, 1))[done:])

    def save(step: int) -> None:
        torch.save((step, tuned, optimiser.state_dict()), checkpoint)
        halves = {name: tensor.detach().half() for name, tensor in network.tuned.items()}
        save_file(halves, out / "adapter.safetensors")
        losses = ", ".join(f"{name} {fmean(each):.2f}" for name, each in sorted(recent.items()))
        print(f"{step}/{len(plan)}, {time.monotonic() - began:.0f} s: {losses}", flush=True)
        recent.clear()

    def work() -> None:
        torch.set_flush_denormal(True)
        for step, batch in waiting:
            losses = list(batch.losses(network))
            gradients = torch.autograd.grad(sum(loss.sum() for _, loss in losses) / 20, tuned)
            with lock:
                for tensor, gradient in zip(tuned, gradients, strict=True):
                    tensor.grad = gradient
                torch.nn.utils.clip_grad_norm_(tuned, 2.0)
                share = min(step / WARM_UP, 1, 1.5 * (1 - step / len(plan)) + 0.02)
                optimiser.param_groups[0]["lr"] = RATE * share
                optimiser.step()
                for source, loss in losses:
                    recent[source] += loss.tolist()
                if step % 25 == 0:
                    save(step)

    workers = [threading.Thread(target=work) for _ in range(threads)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    save(len(plan))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds verifier/train.jsonl")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--threads", type=int, default=2)
    given = parser.parse_args()
    given.out.mkdir(exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder = Path(snapshot_download(BASE, allow_patterns=["*.json", "model.safetensors"]))
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_truncation()
    plan = batches(given.data, tokenizer)
    print(f"{len(plan)} batches, {sum(len(batch.ids) for batch in plan):,} tokens", flush=True)
    train(Network(folder, FROZEN), plan, given.out, given.threads)


if __name__ == "__main__":
    main()
