"""The child process that prepares an embedded model, and tells its news in JSON lines.

Ctrl-C can stop a child, and its hub client has its telemetry off.
"""

import asyncio
import json
import os
import platform
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from typing import IO, Any

from lmvlm.errors import InputError
from lmvlm.support import cache
from lmvlm.support.progress import Progress


def require_runtime(package: str, model: str, instead: str) -> None:
    """Raise unless `package` is installed. `instead` tells the user what works without it."""
    if not find_spec(package):
        raise InputError(
            f"{model} needs {package}, which is not installed. lmvlm installs it only where it "
            f"has a wheel, and this is {platform.platform()}. {instead}"
        )


@dataclass(frozen=True)
class Child:
    process: subprocess.Popen[bytes]
    log: IO[bytes]

    async def ready(self, model: str, progress: Progress) -> str:
        """Wait until it has the model ready, and give its address."""
        assert self.process.stdout
        while line := await asyncio.to_thread(self.process.stdout.readline):
            match json.loads(line):
                case {"progress": step}:
                    progress(*step)
                case {"error": message}:
                    raise InputError(message)
                case {"address": address}:
                    return str(address)
        self.log.seek(0)
        lines = self.log.read().decode(errors="replace").splitlines()
        telling = [line for line in lines if " E " in line][:3] or lines[-5:]
        raise InputError("\n".join([f"cannot load {model}:", *telling]))


@contextmanager
def started(module: str, **settings: object) -> Iterator[Child]:
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"},
            start_new_session=True,  # Ctrl-C is for the parent, which then stops the child.
        ) as process,
    ):
        try:
            assert process.stdin
            # Through the pipe, as other users of the machine can read a command line.
            process.stdin.write(json.dumps(settings).encode() + b"\n")
            process.stdin.flush()
            yield Child(process, log)
        finally:
            process.kill()
            process.wait()
            cache.sweep()  # It may have been downloading.


def serve_parent(prepare: Callable[[dict[str, Any], Progress], tuple[str, object]]) -> None:
    """In the child: prepare the model, and keep what that returns until the parent ends."""
    settings = json.loads(sys.stdin.readline())
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Whatever libraries print goes to the log.

    def tell(**news: object) -> None:
        print(json.dumps(news), file=channel, flush=True)

    try:
        address, _kept = prepare(settings, lambda *step: tell(progress=step))
    except (InputError, OSError) as error:
        tell(error=str(error))
        return
    tell(address=address)
    watcher.join()


def _exit_with_parent() -> None:
    # The pipe closes however the parent ends, kill -9 included.
    while os.read(0, 1):
        pass
    os._exit(0)
