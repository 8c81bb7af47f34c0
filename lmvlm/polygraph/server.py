"""Starts the polygraph's parts and its web server, and stops them."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from lmvlm.config import Options
from lmvlm.engine import Engine
from lmvlm.errors import InputError
from lmvlm.methods.registry import method_entry
from lmvlm.models.endpoint import Endpoint
from lmvlm.polygraph.app import build_app
from lmvlm.polygraph.guard import Access, Guard
from lmvlm.polygraph.page_routes import page_routes
from lmvlm.polygraph.queue import ExchangeQueue
from lmvlm.polygraph.store import Store
from lmvlm.polygraph.traffic import Yielding
from lmvlm.polygraph.upstream import Upstream
from lmvlm.runs.folder import SUMMARY, occupy
from lmvlm.support.progress import Progress, unwatched

logger = logging.getLogger(__name__)


@asynccontextmanager
async def polygraph(
    roles: Mapping[str, Endpoint],
    folder: Path,
    *,
    options: Options,
    access: Access,
    port: int,
    queue: int,
    progress: Progress = unwatched,
) -> AsyncIterator[str]:
    """Serve the polygraph inside the block, and give its address."""
    if method_entry(options.method).needs_question:
        raise InputError(
            f"--method {options.method} needs a question for each claim; a chat has none"
        )
    engine = Engine(roles, options, progress)
    engine.pool.refuse_missing_secrets()
    if options.grounded and not engine.evidence.is_shared:
        logger.warning("with no --evidence or --search, --grounded rejects every claim of a chat")
    if engine.evidence.files:
        engine.evidence.files.index()  # A file that cannot be read is told of at once.
    if (folder / SUMMARY).exists():
        raise InputError(f"{folder} holds another command's run; give another --out")
    async with AsyncExitStack() as stack:
        # Before the model loads, so that a port in use is told at once.
        listening = stack.enter_context(_listen(access.host, port))
        journal = stack.enter_context(occupy(folder))
        store = stack.enter_context(closing(Store(folder)))
        await stack.enter_async_context(engine.pool.opened(journal))
        for model in engine.pool.embedded_choices:
            await engine.pool.load(model)
        upstream = Upstream(engine.pool, roles["examinee"], bool(access.token))
        await stack.enter_async_context(upstream.session)
        engine.pool.around = lambda model: Yielding(model, upstream.traffic)
        exchanges = ExchangeQueue(engine, roles, store, queue)
        app = build_app(upstream, exchanges, store)
        page = page_routes(upstream, exchanges, store, options.timeout)
        app.include_router(page, include_in_schema=False)
        await stack.enter_async_context(_serving(Guard(app, access), listening))
        await stack.enter_async_context(exchanges.working())
        host = f"[{access.host}]" if ":" in access.host else access.host
        yield f"http://{host}:{listening.getsockname()[1]}"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"cannot listen: {error.strerror}; check --host and --port") from error
    # asyncio leaves this off on a socket that it is handed, which holds a token back for 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to the caller, which has more to stop than this server."""
        yield


@asynccontextmanager
async def _serving(app: ASGIApp, listening: socket.socket) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="critical",  # An access log would hold any key that a client put in a URL.
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=75,  # Longer than clients keep a connection, so they close it first.
        timeout_graceful_shutdown=1,
    )
    server = _Server(config)
    serving = asyncio.create_task(server.serve([listening]))
    try:
        yield
    finally:
        server.should_exit = True
        await serving
        # Chats that were cut short still have a part to store.
        await asyncio.gather(*server.server_state.tasks, return_exceptions=True)
