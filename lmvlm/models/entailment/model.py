"""An entailment model, asked like a chat model so that it is journalled and budgeted alike."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple, Self

from lmvlm.errors import InputError
from lmvlm.models.chat import ChatModel, Reply, Request
from lmvlm.models.entailment.files import Files
from lmvlm.support.progress import Progress, unwatched

BATCH = 16
"""Pairs in a call."""


class Entailment(NamedTuple):
    """How a hypothesis stands to a premise, as probabilities that add up to 1."""

    entailed: float
    neutral: float
    contradicted: float


async def entail(model: ChatModel, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
    """Each pair is a premise and a hypothesis."""
    found: list[Entailment] = []
    for start in range(0, len(pairs), BATCH):
        texts = [text for pair in pairs[start : start + BATCH] for text in pair]
        request = Request(messages=[{"role": "user", "content": text} for text in texts])
        found += (Entailment(*each) for each in json.loads((await model.complete(request)).text))
    return found


class EntailmentModel:
    """The messages are premises and hypotheses in turn; the reply is `Entailment`s as JSON."""

    def __init__(self, model: str = "local", progress: Progress = unwatched) -> None:
        self._files, self._progress = Files.parse(model), progress
        self.name = self._files.name

    async def __aenter__(self) -> Self:
        from lmvlm.models.entailment.classifier import Classifier  # Slow to import.

        if not self._files.folder.exists():
            await self._download()
        self._classifier = await asyncio.to_thread(Classifier, self._files)
        self._turn = asyncio.Lock()  # One pair already takes every core.
        return self

    async def __aexit__(self, *_: object) -> None:
        del self._classifier

    async def complete(self, request: Request) -> Reply:
        texts = [message["content"] for message in request.messages]
        async with self._turn:
            found = [
                await asyncio.to_thread(self._classifier.classify, *pair)
                for pair in zip(texts[::2], texts[1::2], strict=True)
            ]
        return Reply(
            text=json.dumps([shares for shares, _ in found]),
            prompt_tokens=sum(tokens for _, tokens in found),
            completion_tokens=0,
        )

    async def _download(self) -> None:
        """In a child, which Ctrl-C can stop, and whose hub client has its telemetry off."""
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "lmvlm.models.entailment.download"],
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
        if not self._files.folder.exists():
            raise InputError(f"downloading {self.name} broke off; run the command again")
