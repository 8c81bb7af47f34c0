"""A tiny ONNX entailment model: "yes", "maybe" and "no" each count towards one label."""

import json
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper

LABELS = {"CONTRADICTION": "no", "NEUTRAL": "maybe", "ENTAILMENT": "yes"}
VOCABULARY = ["[UNK]", "yes", "maybe", "no"]


def tiny_entailer(folder: Path, labels=LABELS, graph="model.onnx") -> str:
    """Writes the model, and returns its name for `EntailmentModel`."""
    votes = [[2.0 * (word == cue) for cue in labels.values()] for word in VOCABULARY]
    nodes = [
        helper.make_node("Gather", ["votes", "input_ids"], ["each"]),
        helper.make_node("ReduceSum", ["each", "along"], ["logits"], keepdims=0),
    ]
    inputs = [
        helper.make_tensor_value_info("input_ids", TensorProto.INT64, ["pairs", "tokens"]),
        helper.make_tensor_value_info("attention_mask", TensorProto.INT32, ["pairs", "tokens"]),
    ]
    outputs = [helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["pairs", len(labels)])]
    constants = [
        numpy_helper.from_array(np.array(votes, np.float32), "votes"),
        numpy_helper.from_array(np.array([1], np.int64), "along"),
    ]
    model = helper.make_model(
        helper.make_graph(nodes, "tiny", inputs, outputs, constants),
        ir_version=9,
        opset_imports=[helper.make_opsetid("", 20)],
    )
    vocabulary = {word: number for number, word in enumerate(VOCABULARY)}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "truncation": {"max_length": 4, "stride": 0, "strategy": "LongestFirst"},
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"},
    }
    (folder / graph).parent.mkdir(parents=True, exist_ok=True)
    (folder / graph).write_bytes(model.SerializeToString())
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "config.json").write_text(json.dumps({"id2label": dict(enumerate(labels))}))
    return f"local:{folder}"
