"""The time that `lmvlm serve` adds before a chat's first token, against a scripted loopback server.

    python -m benchmarks.polygraph [CHATS]

Chats go in turn straight to the server and through the proxy, which has a process of its own.
"""

import asyncio
import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.loopback import Server
from tests.polygraph.serving import CHAT, END, chatting, event, is_chat, stream

BODY = json.dumps(
    {"model": "fake", "stream": True, "messages": [{"role": "user", "content": f"{CHAT} more."}]}
)
NUMBERS = itertools.count()
LOADS = {
    "idle": None,
    "examining, 200 ms a call": 0.2,
    "examining, instant calls": 0.0,
}


def script(server, latency):
    """Every claim is new, or the journal would answer for the server."""

    def answer(call):
        claims = (f"Lyon is in France since {next(NUMBERS)}. " for _ in range(10))
        text = "Shall we?" if latency is None else "".join(claims)
        return stream(call, event({"content": text}), *END)

    chatting(server, answer)
    chat = server.script
    server.script = lambda call: chat(call) if is_chat(call) else asyncio.sleep(latency)


def first_token_ms(connection):
    time.sleep(0.03)
    start = time.perf_counter()
    connection.request("POST", "/v1/chat/completions", BODY, {"Content-Type": "application/json"})
    response = connection.getresponse()
    assert b"content" in response.readline()
    taken = time.perf_counter() - start
    response.read()
    return taken * 1000


def measure(latency, chats):
    with Server() as server, tempfile.TemporaryDirectory() as folder:
        script(server, latency)
        command = [sys.executable, "-m", "lmvlm", "serve", "--port", "0", "--out", folder]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen([*command, *server.flags], **pipes) as proxy:
            try:
                urls = server.url, proxy.stdout.readline().split()[-1]
                ways = [HTTPConnection(urlsplit(url).netloc) for url in urls]
                times = [[first_token_ms(way) for way in ways] for _ in range(chats)]
            finally:
                proxy.terminate()
        return times, sum(not is_chat(call) for call in server.calls)


def main(chats=200):
    print("| Load | Direct, median | Added, median | Added, p95 | Added, most | Other calls |")
    print("|---|---|---|---|---|---|")
    for load, latency in LOADS.items():
        times, calls = measure(latency, chats)
        usual = statistics.median(direct for direct, _ in times)
        added = [proxied - usual for _, proxied in times]
        figures = usual, statistics.median(added), statistics.quantiles(added, n=20)[-1], max(added)
        print(f"| {load} | {' | '.join(f'{each:.1f} ms' for each in figures)} | {calls:,} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
