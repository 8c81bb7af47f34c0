"""Small files of the kinds that bot authors have, in cases/."""

import re
from pathlib import Path
from statistics import fmean

import pytest

import icrp_bridge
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


@pytest.mark.embedded
def test_a_chat_with_planted_faults():
    run = icrp_bridge.score(CASES / "chat.jsonl", character=KEEPER, scores="faithfulness")
    for each in run.results:
        score, broken = (
            each.scores.narrative_faithfulness,
            [c for c in each.claims if c.is_contradicted],
        )
        assert bool(broken) != each.metadata["faithful"]
        assert score is None or (score > 0.75 if each.metadata["faithful"] else score < 0.5)


@pytest.mark.embedded
@pytest.mark.parametrize("name", ["dagny", "pip", "ysolde"])
def test_breaks_of_persona_and_style_score_lower(name):
    log, card = (CASES / "voice" / f"{name}.{suffix}" for suffix in ("jsonl", "json"))
    results = icrp_bridge.score(log, character=card, scores=["persona", "style"]).results
    for kind, field in (
        ("persona", "persona_consistency"),
        ("style", "speaking_style_consistency"),
    ):
        good, bad = (
            [getattr(each.scores, field) for each in results if each.metadata["breaks"] == label]
            for label in ("none", kind)
        )
        assert min(good) > 0.5 > fmean(bad)


@pytest.mark.embedded
def test_the_guide_finds_the_planted_faults_and_flags_no_other_reply():
    log = KEEPER.with_name("keeper-chat.jsonl")
    run = icrp_bridge.score(log, character=KEEPER, scores="faithfulness,persona,style")
    broken = [each.id for each in run.results for claim in each.claims if claim.is_contradicted]
    assert broken == ["6", "8"]
    scores = [each.scores for each in run.results]
    assert min(min(x.persona_consistency, x.speaking_style_consistency) for x in scores) > 0.5
