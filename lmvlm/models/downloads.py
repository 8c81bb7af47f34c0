"""Fetch a model's files from the hub into the cache, with progress and clear errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import huggingface_hub as hub
from tqdm import tqdm

from lmvlm.errors import InputError
from lmvlm.support.cache import cache_folder
from lmvlm.support.progress import Progress


@contextmanager
def model_cache() -> Iterator[Path]:
    """The folder for models. A failure to write there says how to choose another."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        yield cache_folder()
    except OSError as error:
        raise InputError(
            f"cannot keep the model in {cache_folder()}: {error.strerror or error}. "
            "LMVLM_CACHE names another folder"
        ) from error


def download(
    repo: str, file: str, folder: Path, progress: Progress, revision: str | None = None
) -> Path:
    bar = _bar(progress, f"Downloading {file} (MB)")
    return Path(
        hub.hf_hub_download(
            repo,
            file,
            revision=revision,
            local_dir=folder,
            tqdm_class=bar,
        )
    )


@contextmanager
def hub_errors(attempt: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # The hub client lets the errors of its HTTP library through.
        raise InputError(f"{attempt} failed: {' '.join(str(error).split())}") from error


def _bar(progress: Progress, task: str) -> type[Any]:
    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), initial=options.get("initial", 0))

        def display(self, *_: Any, **__: Any) -> None:
            if self.total and self.total > 10**7:
                progress(task, int(self.n / 10**6), int(self.total / 10**6))

    return Bar
