"""The routes: the proxy and /v1/check, which are public, and those that only the page uses."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from starlette.exceptions import HTTPException as AnyHTTPException
from starlette.requests import ClientDisconnect

from lmvlm.polygraph.check_request import CheckRequest
from lmvlm.polygraph.guard import Access, Guard, refusal
from lmvlm.polygraph.listener import Listener
from lmvlm.polygraph.models import ExchangeModels
from lmvlm.polygraph.queue import ExchangeQueue
from lmvlm.polygraph.records import Exchange
from lmvlm.polygraph.store import Store
from lmvlm.polygraph.upstream import Relay, Upstream

logger = logging.getLogger(__name__)

LARGEST_BODY = 20 << 20
"""Room for a few images."""
RECENT = 200
"""Exchanges that the page lists when it opens."""

_PAGE, _REPORT = Path(__file__).parent / "page", Path(__file__).parent.parent / "report"
_STATIC = {
    **{name: _PAGE / name for name in ("page.css", "page.js", "views.js")},
    **{name: _REPORT / name for name in ("style.css", "cards.js")},
}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    422: {"description": "The body is not as described; `error.message` says how."},
    429: {"description": "The queue is full."},
    503: {"description": "A cap was reached, or the server is stopping."},
}


def build_app(
    models: ExchangeModels, queue: ExchangeQueue, store: Store, upstream: Upstream, access: Access
) -> Guard:
    app = FastAPI(
        title="lmvlm polygraph",
        version=version("lmvlm"),
        docs_url=None,  # Both of these pages load their scripts from a CDN.
        redoc_url=None,
        max_body_size=LARGEST_BODY,
        telemetry={"auto_configure": False, "exclude": lambda _: True},
        exception_handlers=dict.fromkeys(
            (AnyHTTPException, RequestValidationError, ClientDisconnect, Exception), _explain
        ),
    )
    app.include_router(_api(models, queue, store, upstream))
    app.include_router(_page(models, queue, store), include_in_schema=False)
    return Guard(app, access)


def _api(
    models: ExchangeModels, queue: ExchangeQueue, store: Store, upstream: Upstream
) -> APIRouter:
    routes, embedded = APIRouter(), "examinee" in models.embedded

    @contextmanager
    def overheard(body: bytes, key: str | None) -> Iterator[Listener]:
        listener = Listener(body)
        try:
            with models.priority.chatting() if embedded else nullcontext():
                yield listener
        finally:  # A client that leaves early has still read a part.
            if heard := listener.exchange():
                exchange, previous = heard
                if earlier := previous and store.conversation_of(*previous):
                    exchange.conversation = earlier
                queue.add(exchange, key)

    @routes.post("/v1/chat/completions")
    async def chat(request: Request) -> Response:
        """OpenAI's chat completions, passed through unchanged and examined afterwards."""
        body, key = await request.body(), upstream.lent_key(request)
        return Relay(upstream, request, body, lambda: overheard(body, key))

    @routes.get("/v1/models")
    async def list_models(request: Request) -> Response:
        """The models of the chat's server."""
        if not embedded:
            return Relay(upstream, request)
        # llama.cpp would give the path of its weights.
        model = {"id": models.model, "object": "model", "created": 0, "owned_by": "lmvlm"}
        return JSONResponse({"object": "list", "data": [model]})

    @routes.post("/v1/check", responses=_REFUSALS)
    async def check(given: CheckRequest, request: Request) -> Exchange:
        """Cross-examine claims or a text, and wait for the verdicts."""
        exchange = given.to_exchange(models.model)
        over = queue.add(exchange, upstream.lent_key(request))
        if over.is_set() and not models.pool.budget.refusal:
            raise HTTPException(429, exchange.skipped[0], {"Retry-After": "5"})
        await over.wait()
        if exchange.status != "done":
            raise HTTPException(503, " ".join(exchange.skipped) or "The server is stopping.")
        return exchange

    return routes


def _page(models: ExchangeModels, queue: ExchangeQueue, store: Store) -> APIRouter:
    routes = APIRouter()

    @routes.get("/")
    async def page() -> Response:
        return FileResponse(_PAGE / "index.html", headers={"Cache-Control": "no-cache"})

    @routes.get("/static/{name}")
    async def static(name: str) -> Response:
        if name not in _STATIC:
            raise HTTPException(404)
        # Named here, as Windows may have been taught another type for scripts.
        kind = "text/css" if name.endswith(".css") else "text/javascript"
        return FileResponse(_STATIC[name], headers={"Cache-Control": "no-cache"}, media_type=kind)

    @routes.get("/page/changes")
    async def changes(after: Annotated[int, Query(ge=0, lt=2**63)] = 0) -> dict[str, Any]:
        return {
            "revision": store.revision,
            "exchanges": store.changed(after, RECENT),
            "model": models.model,
            "embedded": "examinee" in models.embedded,
            "pending": queue.pending,
            "skipped": queue.skipped,
            "stopped": models.pool.budget.refusal,
        }

    @routes.get("/page/conversations/{name}")
    async def conversation(name: str) -> list[Exchange]:
        return store.conversation(name)

    return routes


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case AnyHTTPException():
            return refusal(error.status_code, error.detail, dict(error.headers or {}))
        case RequestValidationError():
            problem = error.errors()[0]
            place = ascii(".".join(map(str, problem["loc"])))[1:-1]
            return refusal(422, f"{place}: {problem['msg'].removeprefix('Value error, ')}")
        case ClientDisconnect():
            return refusal(400, "the request was cut off")
    logger.warning("%s failed: %r", request.url.path, error)
    return refusal(500, "lmvlm failed; its terminal says how")
