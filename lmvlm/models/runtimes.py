"""Refuse an embedded model on a platform for which its runtime is not installed."""

import platform
from importlib.util import find_spec

from lmvlm.errors import InputError


def require_runtime(package: str, model: str, instead: str) -> None:
    """Raise unless `package` is installed. `instead` tells the user what works without it."""
    if not find_spec(package):
        raise InputError(
            f"{model} needs {package}, which is not installed. lmvlm installs it only where it "
            f"has a wheel, and this is {platform.platform()}. {instead}"
        )
