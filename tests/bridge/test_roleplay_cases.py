"""Small files of the kinds that bot authors have, in cases/."""

import re
from pathlib import Path

import pytest

from icrp_bridge.inputs import to_score
from icrp_bridge.readers.stories import Story
from icrp_bridge.speech import statements
from tests.bridge.test_roleplay_readers import read
from tests.storyteller import KEEPER

CASES = Path(__file__).with_name("cases")
LENS, REX = "I turned the lens by hand until dawn", "My dog is called Rex"


@pytest.mark.parametrize(
    ("log", "asserted"),
    [
        ("question.jsonl", [LENS, REX]),
        ("italic.jsonl", [LENS, REX]),
        ("action.json", ["Marit pats her dog Rex"]),
        ("group.jsonl", [LENS]),
        ("thought.jsonl", [LENS]),
        ("macro.json", ["Marit gave the listener a boat"]),
        ("tavern.jsonl", [REX]),
        ("sharegpt.json", [REX]),
    ],
)
def test_logs(log, asserted):
    (item,) = to_score(CASES / log, KEEPER, {})
    said = statements(item.answer, "Marit")
    assert [each.text.rstrip(".") for each in said] == asserted


def character(name):
    return read(CASES / name)[0][0]


def test_cards():
    assert character("marit.png") == character("marit.json")
    assert "Bosun" in character("marit.png").persona[0]
    assert character("card_v1.json").persona == ["Keeps a lighthouse."]
    mara = character("card_v3.json")
    assert re.fullmatch(r"Mara is (gruff|kind) and (tall|short), aged [1-6]0\.", mara.persona[0])
    assert (mara.persona[1:], mara.memories) == (["Mara never lies."], [])
    assert mara.examples == ["Ahoy.", "I run this ship.", "Hello."]
    assert mara.is_called("Captain Mara Voss")


def test_stories():
    told = Story([CASES / "novel.txt", CASES / "world.json"]).passages("Marit")
    assert [each.place for each in told] == [1, 2, None]
    assert told[-1].text == f"In the October gale Marit{LENS[1:]}."


def test_a_line_cut_at_a_hash(caplog):
    character("hash.yaml")
    assert "YAML drops '#4 with her dog Bosun.'" in caplog.text
