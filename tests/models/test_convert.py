import json
from pathlib import Path

import gguf
import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

from lmvlm.models.embedded.convert import convert, require_convertible

SHAPE = {
    "vocab_size": 2,
    "max_position_embeddings": 64,
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 8,
    "rms_norm_eps": 1e-6,
}
DATED = "Today is {{ strftime_now('%d %B') }}"


def converted(architecture, first_step, dtype):
    steps = {"pretokenizers": [{"type": first_step}, {"type": "ByteLevel"}]}
    words = {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]}
    for name, content in {
        "config": SHAPE | {"architectures": [architecture]},
        "tokenizer": {"pre_tokenizer": steps, "model": words, "added_tokens": []},
        "tokenizer_config": {"chat_template": DATED},
    }.items():
        Path(f"{name}.json").write_text(json.dumps(content))
    rows = np.arange(32, dtype=np.float32).repeat(32).reshape(32, 32).astype(dtype)
    save_file({"model.layers.0.self_attn.q_proj.weight": rows}, "model.safetensors")
    require_convertible(Path(), "tiny")
    convert(Path(), Path("tiny.gguf"), lambda *_: None)
    return gguf.GGUFReader("tiny.gguf")


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize(
    ("architecture", "step", "expected", "keeps_template"),
    [
        ("LlamaForCausalLM", "Digits", ("llama", "smollm", "Q8_0"), True),
        ("SmolLM3ForCausalLM", "Split", ("smollm3", "smaug-bpe", "Q4_0"), False),
    ],
)
def test_each_family_gets_its_own_conversion(architecture, step, expected, keeps_template, dtype):
    file = converted(architecture, step, dtype)
    [query] = file.tensors
    named = (file.fields[key].contents() for key in ("general.architecture", "tokenizer.ggml.pre"))
    assert (*named, query.tensor_type.name) == expected
    assert (file.fields["tokenizer.chat_template"].contents() == DATED) == keeps_template
    rows = gguf.dequantize(query.data, query.tensor_type)[:4, 0]
    assert rows == pytest.approx([0, 2, 1, 3], abs=0.01)
