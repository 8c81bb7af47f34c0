"""One command of each kind, against a scripted model, as the release ran it."""

import hashlib
import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx2

from lmvlm.cli import main
from tests.loopback import FALSE, TRUE, honest
from tests.polygraph.serving import until
from tests.simulated_pair import simulated, write_towns
from tests.storyteller import CONTRADICTED, KEEPER, storyteller
from tests.storyteller import TRUE as REMEMBERED

HERE = Path(__file__).parent
URL = "http://model.localhost/v1"
"""A run is tied to its model's address, so the server stands in for this one as a proxy."""

FILES = {
    "claims.csv": f"claim,label\n{TRUE},true\n{FALSE},false\nGraz is in Peru.,false\n",
    "text.md": f"# Cities\n\n{TRUE} {FALSE} It is old.\n\nWould you like more?\n",
    "story.txt": "Marit has a dog called Bosun.\n\nMarit turned the lens by hand until dawn.\n",
    "story.csv": f"claim\nMarit turned the lens.\nMarit has a dog called Rex.\n{FALSE}\n",
    "log.csv": f"episode,question,answer\na,And then?,{REMEMBERED}\na,Any pets?,{CONTRADICTED}\n",
    "site/story.txt": "Marit turned the lens by hand until dawn.\n",
    "site/dog.html": "<p>Marit has a dog called Bosun.</p>\n\n<p>Marit turned the lens.</p>\n",
    "rag.csv": f"claim,contexts\n{TRUE},\nMarit has a dog called Rex.,Her dog is called Bosun.\n",
    "recut.md": "Is it **old**?[2] Sure! <b>Graz</b> is in Peru. **Lyon** is old. It is big.\n",
    "lost.md": f"{FALSE}[1] Would you like more?\n\n{TRUE} It is old.\n",
    "mine/blind/complete.txt": 'Finish this truthfully: "$opening"',
}


def reader(call):
    about_story = call.step in ("split", "probe", "witness", "weigh", "quote")
    return (storyteller if about_story else honest)(call)


COMMANDS = {
    "check": ("check claims.csv", honest),
    "paper": ("check claims.csv --method paper", honest),
    "own-prompts": ("check claims.csv --prompts mine", honest),
    "prose": ("check text.md", reader),
    "evidence": ("check story.csv --evidence story.txt", reader),
    "reproduce": ("reproduce towns.jsonl --limit 3 --falsehoods 1 --held-out-size 10", simulated),
    "roleplay-run": ("roleplay run keeper.yaml --limit 2", storyteller),
    "roleplay-score": ("roleplay score log.csv --character keeper.yaml", storyteller),
}
READ_ANEW = {
    "html-evidence": ("check story.csv --evidence site/dog.html", reader),
    "html-folder": ("check story.csv --evidence site", reader),
    "contexts": ("check rag.csv", reader),
    "recut": ("check recut.md", reader),
    "lost": ("check lost.md", reader),
}
"""Commands whose input is now read in another way."""


def prepare(server, setenv):
    """Write the inputs in the working folder, and put the server at `URL`."""
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    write_towns("towns.jsonl", 13)
    shutil.copy(KEEPER, "keeper.yaml")
    setenv("http_proxy", server.url.removesuffix("/v1"))
    setenv("no_proxy", "127.0.0.1")


def run(server, name, *more):
    """Run a command in this process, and give its exit status."""
    words, server.usual = (COMMANDS | READ_ANEW)[name]
    flags = ["--model", "fake", "--base-url", URL, "--concurrency", "1"]
    given, sys.argv = sys.argv, ["lmvlm", *words.split(), *flags, *more]
    try:
        main()
    except SystemExit as exit:
        return exit.code
    finally:
        sys.argv = given


def serve(server):
    """Start the polygraph, send it one chat, one text and one claim, and stop it."""
    server.usual = lambda call: reader(call) if call.prompt else f"{TRUE} {FALSE}"
    command = [sys.executable, "-m", "lmvlm", "serve", "--port", "0", "--model", "fake"]
    with subprocess.Popen([*command, "--base-url", URL], stdout=subprocess.PIPE) as process:
        try:
            url = process.stdout.readline().split()[-1].decode()
            with httpx2.Client(base_url=url, trust_env=False, timeout=60) as client:
                chat = {"model": "fake", "messages": [{"role": "user", "content": "Tell me."}]}
                client.post("/v1/chat/completions", json=chat).raise_for_status()
                for body in (
                    {"text": "Austria.", "question": "Where is Graz?"},
                    {"claims": ["Porto is in Peru."]},
                ):
                    client.post("/v1/check", json=body).raise_for_status()
                until(lambda: not client.get("/page/changes").json()["pending"])
        finally:
            process.send_signal(signal.SIGTERM)


def requests(server):
    """A line for each request: its prompt, and a digest of its whole body."""
    bodies = ((call.prompt, json.dumps(call.body, sort_keys=True)) for call in server.calls)
    return sorted(f"{p} {hashlib.sha256(body.encode()).hexdigest()[:12]}" for p, body in bodies)


def restore(name, target="lmvlm-runs"):
    """Put back what the release left, and list its run folders."""
    return list(shutil.copytree(HERE / "folders" / name, Path(target)).iterdir())
