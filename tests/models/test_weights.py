"""Downloads, against a hub on loopback."""

import asyncio
import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import lmvlm
from lmvlm.models.embedded import weights
from lmvlm.models.embedded.source import Source
from lmvlm.support.progress import unwatched

BIG = b"just enough bytes for a progress bar " * 400_000


@pytest.fixture
def hub(monkeypatch):
    files, fetched, stalls = {}, [], []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            if "/tree/" in self.path:
                listing = [{"type": "file", "path": name, "size": 1, "oid": "0"} for name in files]
                body = json.dumps(listing).encode()
            else:
                body = files.get(self.path.rpartition("/")[2], b"")
            self.send_response(200 if body else 404)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("X-Repo-Commit", "0" * 40)
            self.end_headers()
            return body

        def do_GET(self):
            fetched.append(self.path.rpartition("/")[2])
            body = self.do_HEAD()
            if stalls and body is BIG:
                self.wfile.write(body[:-99])
                stalls.pop().set()
                self.rfile.read()  # Until the client is gone.
            else:
                self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", "hub-home")
        monkeypatch.setenv("LMVLM_CACHE", "cache")
        yield files, fetched, stalls
        server.shutdown()


def load(model, progress=None):
    """No file on this hub is a real model, so loading always ends in an error."""
    with pytest.raises(lmvlm.InputError) as refusal:
        lmvlm.check("A claim.", model=model, progress=progress)
    return str(refusal.value)


@pytest.mark.parametrize("model", ["local:team/repo", "local:team/repo/q8.gguf"])
def test_a_hub_gguf_is_downloaded_once_with_progress(hub, model):
    files, fetched, _ = hub
    files["q8.gguf"] = BIG
    steps = []
    for _ in range(2):
        assert "not a GGUF file" in load(model, lambda *step: steps.append(step))
    assert [path.read_bytes() for path in Path("cache").glob("*.gguf")] == [BIG]
    assert fetched.count("q8.gguf") == 1
    downloading = [step for step in steps if step[0].startswith("Downloading")]
    assert downloading[-1] == ("Downloading q8.gguf (MB)", 14, 14)


def test_a_download_that_is_killed_halfway_is_not_taken_for_the_model(hub):
    files, _, stalls = hub
    files["q8.gguf"] = BIG
    stalls.append(halfway := threading.Event())

    async def start_and_kill():
        run = asyncio.create_task(lmvlm.acheck("A claim.", model="local:team/repo/q8.gguf"))
        assert await asyncio.to_thread(halfway.wait, 60)
        run.cancel()
        await asyncio.wait([run])

    asyncio.run(start_and_kill())
    assert not list(Path("cache").glob("*.gguf"))
    load("local:team/repo/q8.gguf")
    assert [path.read_bytes() for path in Path("cache").glob("*.gguf")] == [BIG]
    assert not list(Path("cache").glob("*.download"))


def test_several_builds_are_listed(hub):
    hub[0].update({"q4.gguf": b"4", "q8.gguf": b"8"})
    assert "q4.gguf, q8.gguf" in load("local:team/repo")


def test_a_missing_file_is_named(hub):
    assert "downloading it from the hub failed" in load("local:team/repo/none.gguf")


def test_another_architecture_is_refused_before_its_weights_are_fetched(hub):
    files, fetched, _ = hub
    files.update({"config.json": b'{"model_type": "mamba"}', "model.safetensors": BIG})
    assert "architecture is mamba" in load("local:team/repo")
    assert "model.safetensors" not in fetched


def test_a_broken_off_conversion_is_not_cached(monkeypatch):
    def half(folder, target, on_progress):
        target.write_bytes(b"GGUF")
        raise OSError("No space left on device")

    monkeypatch.setenv("LMVLM_CACHE", "cache")
    monkeypatch.setattr(weights, "require_convertible", lambda *_: None)
    monkeypatch.setattr(weights, "convert", half)
    with pytest.raises(lmvlm.InputError, match=r"No space.*LMVLM_CACHE"):
        weights.find_gguf(Source.parse("local:."), unwatched)
    assert [path.suffix for path in Path("cache").iterdir()] in ([], [".lock"])
