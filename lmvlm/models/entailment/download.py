"""Download the default entailment model. Run as a child process, which reports in JSON lines."""

import json
import os
from pathlib import Path

from filelock import FileLock

from lmvlm.errors import InputError
from lmvlm.models.downloads import download, hub_errors, model_cache
from lmvlm.models.entailment.files import CONFIG, DEFAULT, REVISION, TOKENIZER, WEIGHTS, Files
from lmvlm.support.progress import Progress


def download_default(progress: Progress) -> Path:
    target = Files.parse("local").folder
    with model_cache(), FileLock(f"{target}.lock"):
        if not target.exists():
            # The folder takes its name only when whole, so a kill leaves nothing that looks cached.
            draft = Path(f"{target}.download")
            for name in (CONFIG, TOKENIZER, WEIGHTS):
                with hub_errors(f"downloading the entailment model {DEFAULT}"):
                    path = download(DEFAULT, name, draft, progress, REVISION)
                with path.open("r+b") as file:
                    os.fsync(file.fileno())
            draft.replace(target)
    return target


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


if __name__ == "__main__":
    try:
        download_default(lambda task, done, total: _tell(progress=[task, done, total]))
    except InputError as error:
        _tell(error=str(error))
