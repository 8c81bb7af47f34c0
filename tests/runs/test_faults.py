"""The same faults, put to every command that calls a model."""

import asyncio
import json
import resource
import socket
import subprocess
import threading
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lmvlm.cli import app
from lmvlm.errors import InputError, RunStopped
from lmvlm.runs.folder import replace
from lmvlm.support.spool import Spool
from tests.conftest import LMVLM
from tests.loopback import FALSE, PASSING, TRUE, Server, completion, error, honest
from tests.simulated_pair import simulated, write_towns
from tests.storyteller import KEEPER, storyteller

COMMANDS = {
    "check": (honest, ["check", "--claim", TRUE, "--claim", FALSE]),
    "reproduce": (simulated, ["reproduce", "towns.jsonl", "--limit", "2", "--falsehoods", "1"]),
    "roleplay": (storyteller, ["roleplay", "run", KEEPER, "--limit", "2"]),
}
FAILING = [
    lambda: completion(None),
    lambda: completion("True", finish="length"),
    lambda: completion(None, finish="length", reasoning_content="True"),
    lambda: completion("<think>True"),
    lambda: error(400, "too long", code="context_length_exceeded"),
]
KEY = "hunter2-hunter2"


@dataclass
class Command:
    server: Server
    arguments: list[str]
    clean: list[dict] | None = None
    calls: int = 0
    """The results and the calls of a run with no fault."""

    def __call__(self, *flags, out="run"):
        """The exit status, as `main` gives it."""
        result = CliRunner().invoke(app, [*self.arguments, "--out", out, *flags])
        self.said = f"{result.output} {result.exception}"
        known = {InputError: 2, RunStopped: 3, SystemExit: result.exit_code, type(None): 0}
        if type(result.exception) not in known:
            raise result.exception
        return known[type(result.exception)]

    def finishes(self):
        """With the clean run's results. Gives the number of calls that were sent again."""
        self.server.on()
        assert self() == 0, self.said
        assert results() == self.clean
        sent = Counter(map(identity, self.server.calls))
        assert len(sent) == self.calls
        return sent.total() - len(sent)


def identity(call):
    return json.dumps([call.body["messages"], call.body["seed"]])


def results(folder="run"):
    return [json.loads(line) for line in Path(folder, "results.jsonl").read_bytes().splitlines()]


def summary():
    return json.loads(Path("run/summary.json").read_bytes())


def judgements(line):
    found = {row: each["verdict"] for row, each in line.get("findings", {}).items()}
    given = found | line.get("scores", {}) | {"verdict": line.get("verdict")}
    return {name: value for name, value in given.items() if value is not None}.items()


@pytest.fixture(scope="module")
def clean_runs():
    return {}


@pytest.fixture(params=COMMANDS)
def command(request, server, clean_runs, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    server.usual, arguments = COMMANDS[request.param]
    if request.param == "reproduce":
        write_towns("towns.jsonl", 8)
        arguments = [*arguments, "--method", "paper", "--method", "blind", "--method", "confidence"]
    flags = [*server.flags, "--api-key-env", "MY_KEY", "--trials", "1", "--concurrency", "2"]
    command = Command(server, [*map(str, arguments), *flags])
    if request.param not in clean_runs:
        assert command(out="clean") == 0, command.said
        clean_runs[request.param] = results("clean"), len(server.calls)
        server.calls.clear()
    command.clean, command.calls = clean_runs[request.param]
    return command


def once_for_each_call(fault):
    seen = set()

    def script(call):
        if identity(call) not in seen:
            seen.add(identity(call))
            return fault(call)
        return None

    return script


def test_passing_faults_on_every_call_change_nothing(command, server, monkeypatch):
    def connect(self, address, real=socket.socket.connect):
        if f"{address[0]}:{address[1]}/" not in server.url:
            strays.append(address)
            raise ConnectionRefusedError
        return real(self, address)

    strays, faults = [], cycle(PASSING)
    monkeypatch.setattr(socket.socket, "connect", connect)
    server.script = once_for_each_call(lambda call: next(faults)(call))
    assert command() == 0, command.said
    assert (results(), summary()["usage"]["calls"]) == (command.clean, command.calls)
    assert not strays


def test_a_failure_of_any_call_is_no_verdict_and_is_mended_on_resuming(command, server):
    faults = cycle(FAILING)
    server.script = once_for_each_call(lambda _: next(faults)())
    for _ in range(command.calls + 1):
        status = command()
        for line, clean in zip(results(), command.clean, strict=True):
            assert judgements(line) <= judgements(clean)
        if status != 3:
            break
    assert (status, results()) == (0, command.clean), command.said
    assert len(server.calls) == 2 * command.calls


def test_a_hopeless_fault_or_a_cap_stops_the_run_and_loses_nothing(command, server):
    assert command("--max-calls", "3") == 3
    assert (len(server.calls), summary()["stopped"]) == (3, "--max-calls 3 was reached")
    for fault, cause in [
        (lambda call: error(401, f"Bad key: {call.headers['Authorization']}"), "--api-key-env"),
        (lambda _: error(429, "pay up", type="insufficient_quota"), "quota"),
    ]:
        server.script, before = fault, len(server.calls)
        assert command() == 3
        assert cause in summary()["stopped"]
        assert len(server.calls) - before <= 2
        stored = b"".join(path.read_bytes() for path in Path("run").iterdir())
        assert KEY.encode() not in stored + command.said.encode()
    assert command.finishes() <= 4


def test_a_rejected_parameter_is_dropped_and_recorded(command, server):
    server.script = lambda call: (
        error(400, "no temperature") if "temperature" in call.body else None
    )
    assert command() == 0
    assert list(summary()["rejected_parameters"].values()) == [["temperature"]]
    assert sum("temperature" in call.body for call in server.calls) <= 2


@contextmanager
def files_of_at_most(size):
    """Writes past it fail, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_stops_the_run_and_spoils_nothing(command, server, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    with files_of_at_most(70_000):
        assert command() == 3
    assert "cannot write" in command.said
    assert len(server.calls) < command.calls
    assert command.finishes() <= 2


def test_a_full_disk_leaves_the_old_file_whole_and_a_spool_names_its_folder(monkeypatch):
    monkeypatch.setattr("lmvlm.support.spool.IN_MEMORY", 100)
    Path("results.jsonl").write_text("old")
    with files_of_at_most(70_000):
        with pytest.raises(RunStopped, match="cannot write results"):
            replace(Path("results.jsonl"), ["new"] * 30_000)
        with pytest.raises(RunStopped, match="TMPDIR"):
            Spool(range(50_000))
    assert [path.read_text() for path in Path().iterdir()] == ["old"]


@pytest.mark.parametrize("command", ["reproduce", "roleplay"], indirect=True)  # See test_resume.
def test_a_second_process_is_refused_and_a_killed_one_is_resumed(command, server):
    stuck = threading.Event()

    async def stall(_):
        if len(server.calls) > 3:
            stuck.set()
            await asyncio.sleep(60)

    server.script = stall
    with subprocess.Popen([*LMVLM, *command.arguments, "--out", "run"]) as first:
        try:
            assert stuck.wait(300)
            assert command() == 2
            assert "another run is using" in command.said
        finally:
            first.kill()
    assert 1 <= command.finishes() <= 2
    assert summary()["usage"]["calls"] == command.calls
