import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from lmvlm.cli import app
from tests.loopback import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and the tests that send it would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)

LMVLM = [sys.executable, "-m", "lmvlm"]
NO_BROWSER = (
    "The page tests need a browser. Put chromium on the PATH (on Debian: apt install chromium), "
    "or run: .venv/bin/playwright install --with-deps chromium"
)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the user's keys, writes in the checkout, or waits out a real backoff."""
    for variable in list(os.environ):
        if variable.startswith(("OPENAI_", "LANGCHAIN_", "LANGSMITH_")):
            monkeypatch.delenv(variable)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # llama.cpp's threads stall on a busy core.
    monkeypatch.setenv("COLUMNS", "160")
    monkeypatch.setattr("lmvlm.cli.console.out.width", 160)  # It may have been made already.
    monkeypatch.setattr("lmvlm.models.retries.FIRST_DELAY", 0.001)


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def other_server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """Playwright's event loop fills this thread while it lasts, so `asyncio.run` cannot."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        names = "chromium", "chromium-browser", playwright.chromium.executable_path
        if not (chromium := next(filter(None, map(shutil.which, names)), None)):
            pytest.fail(NO_BROWSER, pytrace=False)
        yield playwright.chromium.launch(executable_path=chromium)


def cli(*arguments, stdin=""):
    command = [*LMVLM, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=600)


def output_of(*arguments):
    """What a command that succeeds prints. It runs in this process, which saves the imports."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def invoke(*arguments):
    """A command's exit status, and all that it prints, on one line."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())
