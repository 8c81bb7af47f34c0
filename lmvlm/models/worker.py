"""The worker's side of a cluster: it keeps models open and makes their calls."""

import asyncio
from typing import Any, NamedTuple

from lmvlm.errors import CallFailed, InputError, Refused, RunStopped
from lmvlm.models.interface import Billed, Call, Model
from lmvlm.models.spec import ModelSpec

IDLE = 60.0
"""Seconds without a call after which a model is closed. A client may be killed, and never say."""


class WorkerReply(NamedTuple):
    reply: Billed | CallFailed
    rejected_fields: set[str]


class _OpenModel:
    def __init__(self, spec: ModelSpec) -> None:
        self.model: asyncio.Future[Model[Any, Any]] = asyncio.Future()
        self.begun = self.ended = 0
        self._keeper = asyncio.create_task(self._keep(spec))

    async def _keep(self, spec: ModelSpec) -> None:
        try:
            async with spec.build() as model:
                self.model.set_result(model)
                seen = -1
                while self.begun != seen:  # Until every call had ended a whole pause ago.
                    seen = self.ended
                    await asyncio.sleep(IDLE)
                del _open[spec]
        except (InputError, OSError) as error:
            del _open[spec]
            self.model.set_exception(RunStopped(f"on a worker: {error}"))


_open: dict[ModelSpec, _OpenModel] = {}


def ready() -> None:
    """Do nothing, which shows that the worker can import lmvlm."""


def call(spec: ModelSpec, request: Call) -> WorkerReply:
    from distributed import get_worker, secede
    from distributed.utils import sync

    secede()  # It only waits, so it need not hold one of the worker's threads.
    answer: WorkerReply = sync(get_worker().loop, _call, spec, request)
    return answer


async def _call(spec: ModelSpec, request: Call) -> WorkerReply:
    held = _open.get(spec) or _open.setdefault(spec, _OpenModel(spec))
    held.begun += 1
    try:
        model = await held.model
        return WorkerReply(
            await model.complete(request), set(getattr(model, "rejected_fields", ()))
        )
    except CallFailed as failure:
        kind = next(k for k in (RunStopped, Refused, CallFailed) if isinstance(failure, k))
        return WorkerReply(kind(str(failure)), set())
    finally:
        held.ended += 1
