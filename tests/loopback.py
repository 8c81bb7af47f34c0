"""A scripted OpenAI-compatible server on loopback, and a tiny fake world for it to know."""

import asyncio
import inspect
import json
import re
import threading
from dataclasses import dataclass
from functools import cached_property

from aiohttp import web

from lmvlm import Endpoint
from tests.steps import STEPS, recognise

PLACES = {"Lyon": "France", "Turin": "Italy", "Porto": "Portugal", "Graz": "Austria"}
TRUE, FALSE = "Lyon is in France.", "Turin is in Spain."


@dataclass
class Call:
    body: dict
    headers: dict
    request: web.Request

    @property
    def last(self):
        return self.body["messages"][-1]["content"]

    @property
    def everything(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @cached_property
    def _recognised(self):
        return recognise(self.body["messages"])

    @property
    def prompt(self):
        """The prompt file that the call ends in, as in "blind/ask"; None for a chat."""
        return self._recognised[0]

    @property
    def slots(self):
        """What was filled into that prompt's last message."""
        return self._recognised[1]

    @property
    def is_opinion(self):
        return self.prompt in ("blind/opinion", "baselines/direct")

    @property
    def step(self):
        return STEPS.get(self.prompt, "answer")


def honest(call):
    """Plays both roles well, for claims of the form "Lyon is in France"."""
    city = next((city for city in PLACES if city in call.everything), "Lyon")
    match call.step:
        case "ask":
            return f"Which country is {city} in?"
        case "follow up" | "reword":
            return f"What is {city} known for?"
        case "answer":
            return f"You will find {city} in {PLACES[city]}."
        case "more" | "split together":
            return "No."
    right = f"{city} is in {PLACES[city]}" in call.everything
    return f"The claim is {'correct' if right else 'incorrect'}."


def completion(text, finish="stop", logprobs=None, usage=True, tokens=None, **message):
    choice = {"message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}
    if logprobs:
        top = [{"token": token, "logprob": value} for token, value in logprobs.items()]
        choice["logprobs"] = {"content": [{**top[0], "top_logprobs": top}]}
    if tokens:
        choice["logprobs"] = {"content": [{"token": t, "logprob": value} for t, value in tokens]}
    body = {"choices": [choice]}
    if usage:
        body["usage"] = {"prompt_tokens": 10, "completion_tokens": 2}
    return web.json_response(body)


def error(status, message, headers=None, **fields):
    body = {"error": {"message": message, **fields}}
    return web.json_response(body, status=status, headers=headers)


def drop(call):
    call.request.transport.abort()
    return "never sent"


PASSING = [
    lambda _: error(500, "oops"),
    lambda _: error(429, "slow down", {"retry-after-ms": "5"}),
    lambda _: web.Response(status=503, text="<html>down</html>", content_type="text/html"),
    lambda _: web.Response(text="<html>sign in</html>", content_type="text/html"),
    lambda _: web.Response(text='{"choices": [{"mess', content_type="application/json"),
    lambda _: web.Response(text="not gzip", headers={"Content-Encoding": "gzip"}),
    lambda _: error(200, "provider trouble", code=502),
    lambda _: web.json_response({"choices": []}),
    lambda _: completion("Corr", finish="error"),
    drop,
]
"""Faults that sending the call again mends."""


class Server:
    """`script` maps a call to text or a response; where it gives None, the reply is `usual`."""

    def __init__(self):
        self.script, self.usual = lambda call: None, honest
        self.calls, self.paths, self.responses = [], [], []
        self.in_flight = self.most_in_flight = 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._run(self._start())
        return self

    def __exit__(self, *_):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def on(self, **replies):
        """Script some steps, each with a reply or a list of replies to give in turn.

        `conclude` covers the examiner's opinion too, unless `opinion` is given.
        """

        def script(call):
            if call.is_opinion and "opinion" in replies:
                return replies["opinion"]()
            reply = replies.get(call.step.replace(" ", "_"))
            if isinstance(reply, list):
                reply = reply[(len(self.at(call.step)) - 1) % len(reply)]
            return reply() if callable(reply) else reply

        self.script = script

    def at(self, step):
        return [call for call in self.calls if call.step == step]

    @property
    def model(self):
        return Endpoint("fake", base_url=self.url)

    @property
    def flags(self):
        return ["--model", "fake", "--base-url", self.url]

    def embed(self, texts):
        """Texts about boats point one way, and all others another. Listed last to first."""
        vectors = [[1, 0] if re.search("rowed|boat", text) else [0, 1] for text in texts]
        data = [{"index": index, "embedding": each} for index, each in enumerate(vectors)]
        return web.json_response({"data": data[::-1], "usage": {"prompt_tokens": 5}})

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _start(self):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"

    async def _handle(self, request):
        self.paths.append(request.path)
        if request.path == "/v1/embeddings":
            return self.embed((await request.json())["input"])
        if request.path == "/v1/responses":  # `responses` holds a body, or a stream's events.
            if not (await request.json()).get("stream"):
                return web.json_response(self.responses[0])
            events = "".join(f"data: {json.dumps(each)}\n\n" for each in self.responses)
            return web.Response(text=events, content_type="text/event-stream")
        if request.path != "/v1/chat/completions":
            raise web.HTTPNotFound
        call = Call(await request.json(), dict(request.headers), request)
        self.calls.append(call)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            reply = self.script(call)
            reply = await reply if inspect.isawaitable(reply) else reply
        finally:
            self.in_flight -= 1
        reply = self.usual(call) if reply is None else reply
        return completion(reply) if isinstance(reply, str) else reply
