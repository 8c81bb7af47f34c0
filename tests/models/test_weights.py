"""Downloads, against a hub on loopback."""

import asyncio
import hashlib
import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

import lmvlm
from lmvlm.models import downloads
from lmvlm.models.embedded import weights
from lmvlm.models.embedded.source import DEFAULT, REVISIONS, Source
from lmvlm.support import cache
from lmvlm.support.progress import unwatched
from tests.loopback import TRUE

BIG = b"just enough bytes for a progress bar " * 400_000


@pytest.fixture
def hub(monkeypatch):
    files, fetched, stalls = {}, [], []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            if DEFAULT in self.path and REVISIONS[DEFAULT] not in self.path:
                body = b""
            elif "/tree/" in self.path:
                listing = [{"type": "file", "path": name, "size": 1, "oid": "0"} for name in files]
                body = json.dumps(listing).encode()
            else:
                body = files.get(self.path.rpartition("/")[2], b"")
            self.send_response(200 if body else 404)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("X-Repo-Commit", REVISIONS[DEFAULT])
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
        cache.sweep()  # As another run would, which must leave this download alone.
        assert list(Path("cache").rglob("*.incomplete"))
        run.cancel()
        await asyncio.wait([run])

    asyncio.run(start_and_kill())
    assert not [*Path("cache").glob("*.gguf"), *Path("cache").rglob("*.incomplete")]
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
    assert {path.suffix for path in Path("cache").rglob("*") if path.is_file()} <= {".lock"}


def test_the_default_model_is_fetched_at_its_pinned_revision(hub):
    hub[0]["q8.gguf"] = b"8"  # This hub has it at no other.
    assert "not a GGUF file" in load("local")


def test_a_xet_transfer_shows_one_rising_figure():
    from huggingface_hub.utils._xet_progress_reporting import XetDownloadProgressReporter

    shown, mb = [], 10**6
    bar = downloads._bar(lambda _, done, total: shown.append((done, total)), "")
    with XetDownloadProgressReporter(
        reconstruction_desc="", total=100 * mb, log_level=0, tqdm_class=bar
    ) as xet:
        for received, written in [(30, 0), (60, 10), (80, 100)]:
            report = SimpleNamespace(
                total_bytes=100 * mb,
                total_bytes_completed=written * mb,
                total_transfer_bytes_completed=received * mb,
                total_bytes_completion_rate=1,
                total_transfer_bytes_completion_rate=1,
            )
            xet.update_progress(report)
    assert shown == sorted(shown)
    assert {(30, 100), (60, 100), (100, 100)} <= set(shown)


def test_without_its_runtime_the_embedded_model_is_refused_and_servers_work(
    hub, server, monkeypatch
):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    assert "needs xllamacpp" in load("local")
    assert not hub[1]
    assert lmvlm.check(TRUE, model=server.model).complete
