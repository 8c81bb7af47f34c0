"""Name an engine for a harness's cache, so that no score outlasts what it was made with."""

import hashlib
import os
from importlib.metadata import version
from pathlib import Path

from lmvlm.engine import Engine


def identity(engine: Engine, *more: object) -> str:
    """The examiner, and a digest of every model, setting and file that can change a score."""
    settings = [value for name, value in vars(engine.options).items() if name != "out"]
    parts = [version("lmvlm"), engine.prompts.protocol_version, engine.pool.names, *settings]
    digest = hashlib.sha256(repr(_state([*parts, *more])).encode()).hexdigest()[:12]
    return f"{engine.pool.names['examiner']} ({digest})"


def _state(value: object) -> object:
    """A value, with the size and the time of each file that it names."""
    if isinstance(value, list | tuple):
        return list(map(_state, value))
    if not isinstance(value, os.PathLike):
        return value
    path = Path(value).expanduser()
    files = (file for file in [path, *sorted(path.rglob("*"))] if file.is_file())
    return [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
