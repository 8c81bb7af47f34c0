"""DeBERTa-v3 in torch, with low-rank adapters, reading several answers against one context.

It computes what `lmvlm.models.nli.deberta` does. The context never looks at an answer, so answers
that share a context share its cost.
"""

import json
import math
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors.torch import load_file

from benchmarks.tuning.distances import DistanceScores

RANK = 8
LINEAR = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)


class Network:
    def __init__(self, folder: Path, frozen: int) -> None:
        """The lowest `frozen` layers get no adapter, which spares their backward pass."""
        self.config = config = json.loads((folder / "config.json").read_text("utf-8"))
        stored = load_file(folder / "model.safetensors")
        stored = {name.removeprefix("deberta."): tensor for name, tensor in stored.items()}
        self.weights = {
            name: tensor.float() if "LayerNorm" in name else tensor.bfloat16()
            for name, tensor in stored.items()
        }
        self.heads = config["num_attention_heads"]
        self.layers = [f"encoder.layer.{n}" for n in range(config["num_hidden_layers"])]
        self.tuned = {}
        for name in (f"{layer}.{part}" for layer in self.layers[frozen:] for part in LINEAR):
            rows, columns = stored[f"{name}.weight"].shape
            self.tuned[f"{name}.down"] = torch.randn(RANK, columns) / math.sqrt(columns)
            self.tuned[f"{name}.up"] = torch.zeros(rows, RANK)
        # The fourth class, for a sentence that asserts nothing, starts as an unlikely "neutral".
        weight, bias = (stored[f"classifier.{part}"].float() for part in ("weight", "bias"))
        self.tuned["classifier.weight"] = torch.cat([weight, weight[1:2]])
        self.tuned["classifier.bias"] = torch.cat([bias, bias[1:2] - 2])
        self.tuned["pooler.dense.down"] = torch.randn(RANK, len(weight[0])) / 32
        self.tuned["pooler.dense.up"] = torch.zeros(len(weight[0]), RANK)
        for tensor in self.tuned.values():
            tensor.requires_grad_()
        distances = self.norm(self.weights["encoder.rel_embeddings.weight"], "encoder")
        self.distances = {
            name: self.by_head(self.plain(distances.bfloat16(), name)).mT.contiguous()
            for layer in self.layers
            for name in (f"{layer}.{part}" for part in LINEAR[:2])
        }

    def __call__(self, ids, blocks, marks):
        """The logits at `marks`. The block of a context comes before those of its answers."""
        x = self.norm(self.weights["embeddings.word_embeddings.weight"][ids], "embeddings")
        for layer in self.layers:
            mixed = self.attention(x.bfloat16(), blocks, f"{layer}.attention.self")
            name = f"{layer}.attention.output"
            x = self.norm(self.linear(mixed, f"{name}.dense") + x, name)
            inner = F.gelu(self.linear(x.bfloat16(), f"{layer}.intermediate.dense"))
            x = self.norm(self.linear(inner, f"{layer}.output.dense") + x, f"{layer}.output")
        pooled = F.gelu(self.linear(x[marks].bfloat16(), "pooler.dense")).float()
        # Copies, as another thread may take a step before this one's backward pass.
        head = (self.tuned[f"classifier.{part}"].clone() for part in ("weight", "bias"))
        return F.linear(pooled, *head)

    def attention(self, x, blocks, name):
        query, key, value = (
            self.by_head(self.linear(x, f"{name}.{part}_proj"))
            for part in ("query", "key", "value")
        )
        scale = 1 / math.sqrt(3 * query.shape[-1])
        query = query * scale
        by_query = query @ self.distances[f"{name}.key_proj"]
        by_key = (key * scale) @ self.distances[f"{name}.query_proj"]
        sizes = [len(block.buckets) for block in blocks]
        # Split once: the gradient of a slice would fill a whole tensor for each block.
        queries, keys, values = (
            each.split([*sizes, len(x) - sum(sizes)], 1) for each in (query, key, value)
        )
        mixed = []
        for number, scores in enumerate(DistanceScores.apply(by_query, by_key, blocks)):
            if blocks[number].columns[0] == blocks[number].start:
                context, key, value = number, keys[number], values[number]
            else:
                key, value = (torch.cat([x[context], x[number]], 1) for x in (keys, values))
            mixed.append(torch.baddbmm(scores, queries[number], key.mT).softmax(-1) @ value)
        return torch.cat([*mixed, values[-1]], 1).transpose(0, 1).flatten(1)

    def by_head(self, x):
        return x.view(len(x), self.heads, -1).transpose(0, 1).contiguous()

    def plain(self, x, name):
        return F.linear(x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def linear(self, x, name):
        if f"{name}.up" not in self.tuned:
            return self.plain(x, name)
        down, up = (self.tuned[f"{name}.{part}"].bfloat16() for part in ("down", "up"))
        return self.plain(x, name).addmm_(x @ down.T, up.T)

    def norm(self, x, name):
        scale, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return F.layer_norm(x.float(), scale.shape, scale, bias, self.config["layer_norm_eps"])
