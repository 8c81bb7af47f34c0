"""The manual's examples run, and its commands, flags and links exist."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from lmvlm.cli import app
from tests import flags_page
from tests.loopback import honest
from tests.storyteller import storyteller

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@every_page
def test_each_command_parses(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    for line in (line for line in lines if line.startswith("lmvlm ")):
        command, words = typer.main.get_command(app), shlex.split(line, comments=True)[1:]
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context("lmvlm", words)
        assert all((ROOT / word).exists() for word in words if word.startswith("examples/"))


@every_page
def test_each_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_python_examples_run(server, monkeypatch):
    def accept(call):
        return "True" if call.step == "conclude" else storyteller(call)

    server.usual = lambda call: (honest if call.step in ("ask", "answer") else accept)(call)
    monkeypatch.setattr("lmvlm.models.pool.is_embedded", lambda model: False)
    monkeypatch.setattr("lmvlm.models.spec.is_embedded", lambda model: False)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    shutil.copytree(ROOT / "examples", "examples")
    names = {}
    for example in blocks(ROOT / "docs" / "python.md", "python"):
        exec(example, names)
        assert names["run"].complete
    names["test_the_answer_is_true"]()


def test_the_page_of_flags_is_current():
    assert flags_page.PAGE.read_text() == flags_page.page(), "run python -m tests.flags_page"
