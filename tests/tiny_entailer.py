"""Tiny NLI models. In the ONNX one, "yes", "maybe" and "no" each count towards one label."""

import json
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import save_file

LABELS = {"CONTRADICTION": "no", "NEUTRAL": "maybe", "ENTAILMENT": "yes"}
VOCABULARY = ["[UNK]", "yes", "maybe", "no"]


def tiny_entailer(folder: Path, labels=LABELS, graph="model.onnx") -> str:
    """Writes the model, and returns its name for `--entailer`."""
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


def tiny_deberta(folder: Path, labels=("LABEL_0", "LABEL_1")) -> str:
    """Writes a DeBERTa-v3 of two layers with random weights, as safetensors."""
    name, generator, size = tiny_entailer(folder), np.random.default_rng(0), 128
    (folder / "model.onnx").unlink()
    linear = [f"attention.self.{part}_proj" for part in ("query", "key", "value")]
    linear += ["attention.output.dense", "intermediate.dense", "output.dense"]
    layers = [f"deberta.encoder.layer.{n}" for n in range(2)]
    shapes = {f"{layer}.{part}": (size, size) for layer in layers for part in linear}
    shapes |= {"pooler.dense": (size, size), "classifier": (len(labels), size)}
    normed = [f"{layer}.{part}" for layer in layers for part in ("attention.output", "output")]
    shapes |= {
        f"{x}.LayerNorm": (size,) for x in (*normed, "deberta.embeddings", "deberta.encoder")
    }
    shapes["deberta.embeddings.word_embeddings"] = (len(VOCABULARY), size)
    shapes["deberta.encoder.rel_embeddings"] = (512, size)
    tensors = {f"{key}.weight": generator.normal(0, 0.1, shape) for key, shape in shapes.items()}
    tensors |= {f"{key}.bias": np.zeros(shape[0]) for key, shape in shapes.items()}
    save_file({k: v.astype(np.float16) for k, v in tensors.items()}, folder / "model.safetensors")
    config = {
        "model_type": "deberta-v2",
        "id2label": dict(enumerate(labels)),
        "hidden_size": size,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "layer_norm_eps": 1e-7,
        "position_biased_input": False,
        "share_att_key": True,
        "position_buckets": 256,
        "max_position_embeddings": 512,
    }
    (folder / "config.json").write_text(json.dumps(config))
    return name
