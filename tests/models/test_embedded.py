"""The real 135M model, through the real download, conversion and server."""

import asyncio
import json
import subprocess
import time
import urllib.error
import urllib.request
from pathlib import Path

import psutil
import pytest

import lmvlm
from lmvlm.models.embedded.model import EmbeddedModel
from lmvlm.models.embedded.source import Source
from lmvlm.models.embedded.weights import find_gguf
from lmvlm.support.progress import unwatched
from tests.conftest import LMVLM

SMALL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
CLAIM = "Paris is the capital of France."


def own_servers():
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "lmvlm.models.embedded.server" in child.cmdline()]


@pytest.mark.embedded
def test_a_check_on_the_real_model():
    seen = []

    def inspect_server(task, done, total):
        if task == "Examining claims" and done:
            [child] = own_servers()
            [address] = [c.laddr for c in child.net_connections() if c.status == "LISTEN"]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with pytest.raises(urllib.error.HTTPError) as refusal:
                direct.open(f"http://127.0.0.1:{address.port}/v1/chat/completions", data=b"{}")
            seen.append((address.ip, refusal.value.code))

    run = lmvlm.check(CLAIM, model=SMALL, temperature=0, out="run", progress=inspect_server)
    [result] = run.results
    assert run.complete
    assert 0 < result.score < 1
    assert "Paris" in result.trials[0].turns[0].answer  # A wrong conversion gives gibberish.
    assert run.summary.usage.completion_tokens > 0
    assert seen == [("127.0.0.1", 401)]
    assert not own_servers()

    again = lmvlm.check(CLAIM, model=SMALL, temperature=0, out="run", progress=inspect_server)
    assert (again, len(seen)) == (run, 1)


@pytest.mark.embedded
def test_a_users_own_gguf_and_the_server_dies_with_a_killed_command():
    Path("mine.gguf").symlink_to(find_gguf(Source.parse(SMALL), unwatched))
    command = [*LMVLM, "check", "--claim", CLAIM, "--model", "local:mine.gguf"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any("Examining claims" in line for line in process.stderr)
        while not any(each.net_connections() for each in own_servers()):  # It starts when needed.
            assert process.poll() is None
            time.sleep(0.1)
        [child] = own_servers()
        process.kill()
    for _ in range(200):
        try:
            if child.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.05)
    child.kill()
    pytest.fail("the server outlived its command")


@pytest.mark.parametrize(
    ("files", "model", "message"),
    [
        ({}, "local:missing.gguf", "no such file"),
        ({}, "local:models/missing.gguf", "no such file"),
        ({"m.gguf": "text"}, "local:m.gguf", "not a GGUF file"),
        ({"m.gguf": "GGUF, but cut"}, "local:m.gguf", "cannot load"),
        (
            {"config.json": json.dumps({"architectures": ["MambaForCausalLM"]})},
            "local:.",
            "architecture is MambaForCausalLM.*GGUF",
        ),
    ],
)
def test_an_unusable_model_is_refused_clearly(files, model, message, monkeypatch):
    monkeypatch.setenv("LMVLM_CACHE", "cache")
    for name, content in files.items():
        Path(name).write_text(content)
    with pytest.raises(lmvlm.InputError, match=message):
        lmvlm.check(CLAIM, model=model)
    assert not list(Path().glob("cache/*.gguf"))


def test_a_changed_file_is_another_model():
    names = set()
    for content in ("GGUF one", "GGUF two"):
        Path("m.gguf").write_text(content)
        names.add(Source.parse("local:m.gguf").name)
    assert len(names) == 2


@pytest.mark.embedded
def test_a_rambling_answer_is_cut_and_marked():
    async def ramble():
        story = [{"role": "user", "content": "Write a long story about a lighthouse."}]
        async with EmbeddedModel(SMALL, timeout=600, max_tokens=None, progress=unwatched) as model:
            return await model.complete(lmvlm.Request(messages=story, token_hint=12))

    reply = asyncio.run(ramble())
    assert (reply.finish, reply.completion_tokens) == ("stop", 12)
    assert reply.text.endswith(" […]")
