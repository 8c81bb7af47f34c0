import asyncio
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from lmvlm.errors import CallFailed, InputError
from lmvlm.models.chat import Request
from lmvlm.models.entailment.files import Files
from lmvlm.models.entailment.model import BATCH, EntailmentModel, entail
from lmvlm.support.progress import unwatched
from tests.models.test_weights import BIG, hub  # noqa: F401
from tests.tiny_entailer import tiny_entailer


def entailments(model, pairs):
    async def run():
        async with EntailmentModel(model) as entailer:
            return await entail(entailer, pairs)

    return asyncio.run(run())


def labels(model, pairs):
    return [each._fields[each.index(max(each))] for each in entailments(model, pairs)]


def test_labels_follow_the_configuration_and_pairs_keep_their_order(tmp_path):
    pairs = [("yes", "so"), ("so", "maybe"), ("no", "so")] * BATCH
    assert labels(tiny_entailer(tmp_path), pairs) == ["entailed", "neutral", "contradicted"] * BATCH


def test_a_model_with_two_labels_never_contradicts(tmp_path):
    model = tiny_entailer(tmp_path, {"entailment": "yes", "not_entailment": "no"})
    assert entailments(model, [("no", "so")]) == [(0.1192, 0.8808, 0)]


def test_a_reply_counts_the_tokens_read(tmp_path):
    async def run():
        async with EntailmentModel(tiny_entailer(tmp_path)) as model:
            messages = [{"role": "user", "content": text} for text in ("a b c", "d e")]
            return await model.complete(Request(messages=messages))

    reply = asyncio.run(run())
    assert (reply.prompt_tokens, reply.completion_tokens) == (5, 0)
    assert json.loads(reply.text) == [[0.33333] * 3]


def test_a_long_premise_loses_its_end_and_the_hypothesis_nothing(tmp_path):
    pair = ("so " * 2000 + "no no", "so " * 200 + "yes")
    assert labels(tiny_entailer(tmp_path), [pair]) == ["entailed"]


def test_a_hypothesis_that_does_not_fit_fails(tmp_path):
    with pytest.raises(CallFailed, match="too long"):
        entailments(tiny_entailer(tmp_path), [("yes", "so " * 600)])


def test_a_graph_may_be_named_or_lie_one_folder_down(tmp_path):
    model = tiny_entailer(tmp_path, graph="onnx/model.onnx")
    assert labels(model, [("yes", "so")]) == ["entailed"]
    tiny_entailer(tmp_path, graph="onnx/small.onnx")
    with pytest.raises(InputError, match="several ONNX files"):
        EntailmentModel(model)
    assert labels(f"{model}/onnx/small.onnx", [("no", "so")]) == ["contradicted"]


def test_the_name_changes_with_the_files(tmp_path):
    before = EntailmentModel(tiny_entailer(tmp_path)).name
    assert EntailmentModel(tiny_entailer(tmp_path)).name == before
    other = tiny_entailer(tmp_path, {"entailment": "no", "neutral": "yes"})
    assert EntailmentModel(other).name != before


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.onnx", None, "holds no ONNX file"),
        ("tokenizer.json", None, "needs its config.json and tokenizer.json"),
        ("model.onnx", "junk", "cannot load the entailment model"),
        ("tokenizer.json", "{", "cannot load the entailment model"),
        ("config.json", '{"id2label": {"0": "LABEL_0", "1": "LABEL_1"}}', "but has label_0"),
        ("config.json", "{}", "but has nothing"),
        ("config.json", '{"id2label": {"0": "entailment", "1": "neutral"}}', "for each label"),
    ],
)
def test_an_unusable_model_is_refused_with_the_cause(tmp_path, file, content, message):
    model = tiny_entailer(tmp_path)
    (tmp_path / file).unlink()
    if content:
        (tmp_path / file).write_text(content)
    with pytest.raises(InputError, match=message):
        entailments(model, [])


@pytest.mark.parametrize(
    ("model", "message"), [("local:nowhere", "no such file"), ("gpt-4", "local or local:PATH")]
)
def test_a_wrong_name_is_refused(model, message):
    with pytest.raises(InputError, match=message):
        EntailmentModel(model)


def test_telemetry_is_off_before_onnxruntime_is_imported():
    program = """
import os, sys

class Watch:
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            sys.exit(f"disabled: {os.environ['ORT_DISABLE_TELEMETRY']}")

sys.meta_path.insert(0, Watch())
import lmvlm.models.entailment.model, lmvlm.models.entailment.classifier
"""
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    child = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert child.stderr.strip() == b"disabled: 1"


def test_the_download_outlives_a_kill_and_is_shared(hub):  # noqa: F811
    files, fetched, stalls = hub
    files.update({"config.json": b"{}", "tokenizer.json": b"{}", "model.safetensors": BIG})
    stalls.append(halfway := threading.Event())
    folder, steps = Files.parse("local").folder, []

    async def load(progress=unwatched):
        with pytest.raises(InputError, match=r"Delete .* to download it again"):  # No real model.
            await EntailmentModel("local", progress).__aenter__()

    async def kill_then_load_twice_at_once():
        first = asyncio.create_task(load())
        assert await asyncio.to_thread(halfway.wait, 60)
        first.cancel()
        await asyncio.wait([first])
        assert not folder.exists()
        fetched.clear()
        await asyncio.gather(*(load(lambda *step: steps.append(step)) for _ in range(2)))

    asyncio.run(kill_then_load_twice_at_once())
    assert (folder / "model.safetensors").read_bytes() == BIG
    assert fetched.count("model.safetensors") == 1
    assert set(fetched) <= files.keys()  # With telemetry on, the hub's client asks for more.
    assert steps[-1] == ("Downloading model.safetensors (MB)", 14, 14)
    assert not list(Path("cache").glob("*.download"))


def test_a_failed_download_names_the_model(hub):  # noqa: F811
    with pytest.raises(InputError, match=r"downloading the entailment model \S+DeBERTa\S+ failed"):
        entailments("local", [])


@pytest.mark.embedded
def test_the_real_model_tells_the_three_apart():
    premise = "The bridge opened in 1932. It is 503 m long, and was not painted until 1935."
    hypotheses = [
        "The bridge opened before the Second World War.",
        "Painters were hard to find.",
        "The bridge opened in 1952.",
    ]
    found = labels("local", [(premise, hypothesis) for hypothesis in hypotheses])
    assert found == ["entailed", "neutral", "contradicted"]
