"""Write the ONNX graph of the default entailment model, which the package ships.

    python benchmarks/entailment_graph.py

The graph holds no weights. It names where each lies in the publisher's safetensors file, so the
download is run as it is. It takes one pair at a time, and so needs no padding and no mask.
`entailment_reference.py` checks it against transformers.
"""

import json
import math
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from lmvlm.models.entailment.download import download_default
from lmvlm.models.entailment.files import GRAPH, WEIGHTS
from lmvlm.support.progress import unwatched


class Graph:
    """Collects nodes. Each method returns the name of its result."""

    def __init__(self, weights: Path) -> None:
        with weights.open("rb") as file:
            self._start = 8 + int.from_bytes(file.read(8), "little")
            self._header = json.loads(file.read(self._start - 8))
        self.nodes, self.tensors = [], {}

    def op(self, kind: str, *inputs: str, **attributes) -> str:
        name = str(len(self.nodes))
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, value, dtype=np.int64) -> str:
        name = f"constant {len(self.tensors)}"
        self.tensors[name] = numpy_helper.from_array(np.array(value, dtype), name)
        return name

    def stored(self, name: str) -> str:
        """A tensor of the safetensors file, in half precision."""
        entry = self._header[name]
        assert entry["dtype"] == "F16"
        start, end = entry["data_offsets"]
        tensor = TensorProto(name=name, dims=entry["shape"], data_type=TensorProto.FLOAT16)
        tensor.data_location = TensorProto.EXTERNAL
        place = {"location": WEIGHTS, "offset": self._start + start, "length": end - start}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self.tensors[name] = tensor
        return name

    def widened(self, x: str) -> str:
        return self.op("Cast", x, to=TensorProto.FLOAT)

    def weight(self, name: str) -> str:
        return self.widened(self.stored(name))


class Deberta(Graph):
    """DeBERTa-v3 with a classifier (He et al. 2021). A text is a matrix, with a row a token."""

    def __init__(self, weights: Path, config: dict) -> None:
        super().__init__(weights)
        self._config = config
        self._heads = config["num_attention_heads"]

    def logits(self, ids: str) -> str:
        ids = self.op("Squeeze", ids, self.constant([0]))
        # Only the rows in use are widened: the whole table would take 390 MB.
        table = self.stored("deberta.embeddings.word_embeddings.weight")
        x = self.norm(self.widened(self.op("Gather", table, ids)), "deberta.embeddings")
        distances = self.weight("deberta.encoder.rel_embeddings.weight")
        distances = self.norm(distances, "deberta.encoder")
        buckets = self.buckets(self.op("Size", ids))
        for layer in range(self._config["num_hidden_layers"]):
            name = f"deberta.encoder.layer.{layer}"
            attended = self.attention(x, distances, buckets, f"{name}.attention.self")
            x = self.output(attended, x, f"{name}.attention.output")
            inner = self.op("Gelu", self.linear(x, f"{name}.intermediate.dense"))
            x = self.output(inner, x, f"{name}.output")
        first = self.op("Gather", x, self.constant([0]))
        return self.linear(self.op("Gelu", self.linear(first, "pooler.dense")), "classifier")

    def buckets(self, length: str) -> str:
        """For each head and two tokens, which embedding stands for the distance between them."""
        span, far = self._config["position_buckets"], self._config["max_position_embeddings"] - 1
        near = span // 2
        distance = np.arange(-far, far + 1)
        growth = np.log(np.maximum(abs(distance), near) / near) / math.log(far / near)
        coarse = np.sign(distance) * (near + np.ceil(growth * (near - 1)))
        table = self.constant(np.where(abs(distance) <= near, distance, coarse) + span)
        places = self.op("Range", self.constant(0), length, self.constant(1))
        apart = self.op("Sub", self.op("Unsqueeze", places, self.constant([1])), places)
        buckets = self.op("Gather", table, self.op("Add", apart, self.constant(far)))
        return self.op("Expand", buckets, self.constant([self._heads, 1, 1]))

    def attention(self, x: str, distances: str, buckets: str, name: str) -> str:
        def by_head(rows: str, part: str, order: list[int]) -> str:
            shape = self.constant([0, self._heads, -1])
            split = self.op("Reshape", self.linear(rows, f"{name}.{part}_proj"), shape)
            return self.op("Transpose", split, perm=order)

        query, distance_query = (by_head(rows, "query", [1, 0, 2]) for rows in (x, distances))
        key, distance_key = (by_head(rows, "key", [1, 2, 0]) for rows in (x, distances))
        scores = self.op(
            "Sum",
            self.op("MatMul", query, key),
            self.op("GatherElements", self.op("MatMul", query, distance_key), buckets, axis=2),
            self.op("GatherElements", self.op("MatMul", distance_query, key), buckets, axis=1),
        )
        scale = self.constant(math.sqrt(3 * self._config["hidden_size"] / self._heads), np.float32)
        shares = self.op("Softmax", self.op("Div", scores, scale))
        mixed = self.op("MatMul", shares, by_head(x, "value", [1, 0, 2]))
        joined = self.op("Transpose", mixed, perm=[1, 0, 2])
        return self.op("Reshape", joined, self.constant([0, -1]))

    def output(self, x: str, residual: str, name: str) -> str:
        return self.norm(self.op("Add", self.linear(x, f"{name}.dense"), residual), name)

    def linear(self, x: str, name: str) -> str:
        weight, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.op("Gemm", x, weight, bias, transB=1)

    def norm(self, x: str, name: str) -> str:
        scale, bias = (self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, scale, bias, epsilon=self._config["layer_norm_eps"])


def graph_of(folder: Path) -> onnx.ModelProto:
    config = json.loads((folder / "config.json").read_text("utf-8"))
    model = Deberta(folder / WEIGHTS, config)
    logits = helper.make_node("Identity", [model.logits("input_ids")], ["logits"])
    graph = helper.make_graph(
        [*model.nodes, logits],
        "entailment",
        [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, len(config["id2label"])])],
        model.tensors.values(),
    )
    return helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 20)])


if __name__ == "__main__":
    GRAPH.write_bytes(graph_of(download_default(unwatched)).SerializeToString())
