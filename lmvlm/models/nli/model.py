"""An NLI model on this machine, with its request and its reply."""

import asyncio
import json
import os
import subprocess
import sys
from typing import ClassVar, NamedTuple, Self

from lmvlm.errors import InputError
from lmvlm.models import partials
from lmvlm.models.interface import Billed, Call
from lmvlm.models.nli.source import Source
from lmvlm.models.runtimes import require_runtime
from lmvlm.support.progress import Progress, unwatched


class Inference(NamedTuple):
    """How a sentence stands to the context, as probabilities that add up to 1."""

    supported: float
    unsupported: float
    contradicted: float
    remark: float
    """That it asserts nothing."""
    attended: dict[int, float] = {}
    """The lines of the context to which the model attends most, with their shares."""


class NliReply(Billed):
    inferences: list[Inference]


class NliRequest(Call):
    reply_type: ClassVar = NliReply

    context: list[str]
    question: str
    sentences: list[str]


class NliModel:
    """Usable inside `async with`, which downloads and converts it the first time."""

    def __init__(self, model: str = "local", progress: Progress = unwatched) -> None:
        self._model, self._source, self._progress = model, Source.parse(model), progress
        self.name = self._source.name

    async def __aenter__(self) -> Self:
        require_runtime("onnxruntime", self.name, "Use a server, with --weigher examiner.")
        from lmvlm.models.nli.session import Session  # Slow to import.

        if not self._source.graph.exists():
            await self._prepare()
        self._session = await asyncio.to_thread(Session, self._source)
        self._turn = asyncio.Lock()  # One request already takes every core.
        return self

    async def __aexit__(self, *_: object) -> None:
        del self._session

    async def complete(self, request: NliRequest) -> NliReply:
        async with self._turn:
            return await asyncio.to_thread(self._session.infer, request)

    async def _prepare(self) -> None:
        """In a child, which Ctrl-C can stop, and whose hub client has its telemetry off."""
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "lmvlm.models.nli.prepare", self._model],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"},
        ) as child:
            assert child.stdout
            try:
                while line := await asyncio.to_thread(child.stdout.readline):
                    match json.loads(line):
                        case {"progress": step}:
                            self._progress(*step)
                        case {"error": message}:
                            raise InputError(message)
            finally:
                child.kill()
                child.wait()
                partials.sweep()
        if not self._source.graph.exists():
            raise InputError(f"preparing {self.name} broke off; run the command again")
