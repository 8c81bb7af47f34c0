"""Folders that the release wrote, met by the same command after every prompt has changed."""

import json
import shutil
from pathlib import Path

import pytest

from lmvlm.models import prompts
from tests import steps
from tests.release import commands
from tests.release.commands import COMMANDS


@pytest.fixture(autouse=True)
def upgraded(server, monkeypatch, tmp_path):
    commands.prepare(server, monkeypatch.setenv)
    reworded = shutil.copytree(prompts.BUILT_IN, tmp_path / "upgraded")
    for path in reworded.glob("*/*.txt"):
        if path.read_text().startswith("[system]\n"):
            path.write_text(path.read_text().replace("[system]\n", "[system]\nTake care. ", 1))
    monkeypatch.setattr(prompts, "BUILT_IN", reworded)
    monkeypatch.setattr(steps, "PROMPTS", reworded)


def lines(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_bytes().splitlines()]


def versions(folder):
    return json.loads((folder / "summary.json").read_bytes())["protocol_versions"]


def holds(new, old):
    """Whether all that was stored is still there. Fields may have been added."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("name", COMMANDS)
def test_a_finished_run_stands(name, server):
    (folder,) = commands.restore(name)
    before = lines(folder)
    assert (commands.run(server, name), server.calls) == (0, [])
    assert list(Path("lmvlm-runs").iterdir()) == [folder]
    assert holds(lines(folder), before)
    assert list(versions(folder)) == ["1"]


@pytest.mark.parametrize("name", ["html-evidence", "recut"])
def test_a_finished_run_stands_though_its_input_is_read_anew(name, server, capsys):
    (folder,) = commands.restore(name)
    # The last three: the release also examined a question that is now set aside.
    before = [(line["claim"], line["verdict"]) for line in lines(folder)][-3:]
    assert (commands.run(server, name), server.calls) == (0, [])
    assert [(line["claim"], line["verdict"]) for line in lines(folder)] == before
    assert "an earlier lmvlm" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "new", "kept"), [("html-folder", 3, 0), ("contexts", 1, 1), ("lost", 1, 2)]
)
def test_only_what_the_release_missed_is_paid_for(name, new, kept, server, capsys):
    (folder,) = commands.restore(name)
    assert commands.run(server, name) == 0
    assert f"now it lacks {new} statement" in " ".join(capsys.readouterr().err.split())
    stamps = [line["protocol_version"] for line in lines(folder)]
    assert (len(stamps), stamps.count("1")) == (new + kept, kept)


def test_a_run_stopped_before_any_result_completes(server):
    (folder,) = commands.restore("roleplay-run-unfinished")
    assert commands.run(server, "roleplay-run") == 0
    assert list(versions(folder).values()) == [2]


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "roleplay-run"])
def test_an_unfinished_run_completes_and_names_each_version(name, server, capsys):
    (folder,) = commands.restore(f"{name}-unfinished")
    assert commands.run(server, name) == 0
    (old, olds), (new, news) = sorted(versions(folder).items())
    assert (old, new.startswith(f"{prompts.REVISION}.")) == ("1", True)
    assert f"from version 1 and {news} result" in capsys.readouterr().err
    assert f"from version {new}" in (folder / "report.html").read_text()
    findings = [each for line in lines(folder) for each in line.get("findings", {0: line}).values()]
    assert [each["protocol_version"] for each in findings].count("1") == olds


@pytest.mark.parametrize(
    ("name", "change", "named"),
    [
        ("check", "--method paper", "method was blind"),
        ("check", "--examinee other", "examinee was fake"),
        ("check", "--prompts mine", "prompts was"),
        ("own-prompts", "--prompts other", "prompts was"),
        ("reproduce", "--prompts mine", "prompts was"),
        ("roleplay-score", "--prompts other", "prompts was"),
    ],
)
def test_a_users_own_change_is_still_refused(name, change, named, server, capsys):
    (folder,) = commands.restore(name)
    for path, text in {"blind/complete": "So, $opening", "record/quote": "Quote it."}.items():
        Path("other", path).parent.mkdir(parents=True)
        Path(f"other/{path}.txt").write_text(text)
    assert commands.run(server, name, "--out", str(folder), *change.split()) == 2
    assert named in capsys.readouterr().err
    assert not server.calls


def test_an_old_calibration_loads_with_its_note(server, capsys):
    old = commands.HERE.parent / "stored" / "calibration-1.json"
    assert commands.run(server, "check", "--calibration", str(old), "--out", "run") == 0
    assert "the protocol's version was 1" in capsys.readouterr().err
    assert all(line["probability"] is not None for line in lines(Path("run")))
