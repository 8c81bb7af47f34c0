"""What was written against the release keeps working, and what it sent is still sent."""

import re

import pytest

import icrp_bridge
from tests.release import commands, surface
from tests.release.commands import COMMANDS, HERE
from tests.storyteller import KEEPER, TRUE, storyteller

ROLEPLAY_ARGUMENTS = """name model judge examiner examinee embedder retrieval evidence_words
    until_scene trials max_turns all_trials seed temperature prompts out limit concurrency scheduler
    workers timeout max_calls max_total_tokens max_cost price max_tokens format encoding sheet
    question_column episode_column character_column id_column progress"""


def test_nothing_public_has_gone():
    released = (HERE / "surface.txt").read_text().splitlines()
    assert len(released) > 500
    assert set(released) - set(surface.lines()) == set()


def test_role_play_takes_the_same_keyword_arguments(server):
    server.usual = storyteller
    given = dict.fromkeys(re.findall(r"\w+", ROLEPLAY_ARGUMENTS)) | {"model": server.model}
    given |= {"retrieval": "bm25", "trials": 1, "all_trials": False, "seed": 0}
    given["progress"] = lambda *_: None
    log = [{"question": "And then?", "answer": TRUE}]
    assert icrp_bridge.score(log, character=KEEPER, **given).complete
    assert icrp_bridge.run(KEEPER, questions="And then?", **given).complete


@pytest.mark.parametrize("name", [*COMMANDS, "serve"])
def test_a_command_sends_the_recorded_requests_and_stores_every_released_field(
    name, server, monkeypatch, tmp_path
):
    commands.prepare(server, monkeypatch.setenv)
    assert not (commands.serve(server) if name == "serve" else commands.run(server, name))
    assert commands.requests(server) == (HERE / f"requests/{name}.txt").read_text().splitlines()
    (old,) = commands.restore(name, tmp_path / "old")
    (new,) = (tmp_path / "lmvlm-runs").iterdir()
    assert set(surface.stored_fields(old)) - set(surface.stored_fields(new)) == set()
