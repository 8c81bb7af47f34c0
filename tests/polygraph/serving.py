"""The real polygraph on a thread of its own, in front of the scripted server."""

import asyncio
import json
import threading
import time
from concurrent.futures import Future
from pathlib import Path

import httpx2
import openai
from aiohttp import web

from lmvlm.config import Options
from lmvlm.polygraph.guard import Access
from lmvlm.polygraph.server import polygraph
from tests.loopback import completion, honest

CHAT = "Tell me"
"""Opens each chat message, which tells it from an examination's call."""


def event(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return f"data: {json.dumps({'choices': [choice]})}\n\n".encode()


async def stream(call, *parts):
    """A part is bytes to send, or a `threading.Event` to wait for."""
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(call.request)
    for part in parts:
        if isinstance(part, bytes):
            await response.write(part)
        else:
            while not part.is_set():
                await asyncio.sleep(0.005)
    return response


END = event({}, "stop"), b"data: [DONE]\n\n"


def is_chat(call):
    return any(str(each.get("content")).startswith(CHAT) for each in call.body["messages"])


def chatting(server, answer):
    """`answer` is text, or a function from the chat's call to a response."""

    def usual(call):
        if call.step != "split":
            return honest(call)
        return "Remark" if call.last.endswith("!") else "Fact"

    def script(call):
        if not is_chat(call):
            return None
        if callable(answer):
            return answer(call)
        if not call.body.get("stream"):
            return completion(answer)
        pieces = (answer[at : at + 5] for at in range(0, len(answer), 5))
        return stream(call, *(event({"content": piece}) for piece in pieces), *END)

    server.script, server.usual = script, usual


class Polygraph:
    def __init__(self, examinee, examiner=None, access=None, queue=32, port=0, **options):
        self._serving = polygraph(
            {"examiner": examiner or examinee, "examinee": examinee},
            Path("findings"),
            options=Options.among(options),
            access=access or Access(),
            port=port,
            queue=queue,
        )
        self.token = access and access.token

    def __enter__(self):
        started = Future()

        async def serve():
            self._loop, self._over = asyncio.get_running_loop(), asyncio.Event()
            try:
                async with self._serving as url:
                    started.set_result(url)
                    await self._over.wait()
            except Exception as error:
                started.set_exception(error)

        self._thread = threading.Thread(target=asyncio.run, args=[serve()])
        self._thread.start()
        self.url = started.result()
        self.http = httpx2.Client(base_url=self.url, trust_env=False, timeout=120)
        self.client = openai.OpenAI(
            base_url=f"{self.url}/v1",
            api_key=self.token or "client-key",
            max_retries=0,
            http_client=self.http,
        )
        return self

    def __exit__(self, *_):
        self.http.close()
        self._loop.call_soon_threadsafe(self._over.set)
        self._thread.join()

    def chat(self, *earlier, model="fake", **fields):
        messages = [*earlier, {"role": "user", "content": f"{CHAT} more."}]
        return self.client.chat.completions.create(model=model, messages=messages, **fields)

    def changes(self):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.get("/page/changes", headers=headers).json()

    def settled(self, count=1):
        """The exchanges, oldest first, once there are so many and none is pending."""
        until(lambda: len((now := self.changes())["exchanges"]) >= count and not now["pending"])
        return sorted(self.changes()["exchanges"], key=lambda each: each["time"])


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def verdicts(exchange):
    return [(claim["claim"], claim["verdict"]) for claim in exchange["claims"]]
