"""Story claims weighed by a scripted entailment model, through the real graph."""

import json

import pytest

import icrp_bridge
from lmvlm.models.chat import Reply
from lmvlm.models.entailment.model import EntailmentModel
from tests.bridge.test_roleplay_readers import write
from tests.loopback import error
from tests.storyteller import CONTRADICTED, INVENTED, KEEPER, LATE, TRUE, storyteller
from tests.tiny_entailer import tiny_entailer

ENTAILS = [("Marit turned the lens", "turned the lens"), ("burned the letter", "burned the letter")]
CLASHES = [("Bosun", "Rex"), ("never married", "husband"), ("only child", "two sisters")]
CLASHES += [("remember", "two sisters")]
ONE_WAY = ("never boasts", "Brazil")


def stands(premise, hypothesis):
    clashes = [*CLASHES, *map(reversed, CLASHES), ONE_WAY]
    if any(said in premise and claimed in hypothesis for said, claimed in clashes):
        return [0, 0, 1]
    if any(said in premise and claimed in hypothesis for said, claimed in ENTAILS):
        return [0.99, 0.01, 0]
    return [0.001, 0.998, 0.001]


@pytest.fixture
def flags(server, tmp_path, monkeypatch):
    async def complete(self, request):
        texts = [message["content"] for message in request.messages]
        return Reply(text=json.dumps(list(map(stands, texts[::2], texts[1::2]))))

    monkeypatch.setattr(EntailmentModel, "complete", complete)
    server.usual = storyteller
    entailer = tiny_entailer(tmp_path / "nli")
    return {"model": server.model, "entailer": entailer, "scores": "faithfulness"}


def rulings(run):
    return [(claim.verdict, claim.place) for result in run.results for claim in result.claims]


def test_what_the_record_settles_takes_no_chat_call(flags, server):
    log = [f"{TRUE} {CONTRADICTED}", "My husband and I keep two cats."]
    run = icrp_bridge.score(log, character=KEEPER, **flags)
    assert rulings(run) == [("supported", 2), ("contradicted", None), ("contradicted", None)]
    assert run.results[1].claims[0].quotation == "Marit has never married."
    assert not server.calls


def test_neither_shared_words_nor_a_clash_one_way_settle_a_claim(flags, server):
    log = ["The lens turned the lamp motor.", INVENTED, "What a day!"]
    run = icrp_bridge.score(log, character=KEEPER, **flags)
    assert (rulings(run), run.results[2].non_answer) == ([("unsupported", None)] * 2, True)
    assert {call.step for call in server.calls} == {"split", "weigh"}


def test_the_examiners_opinion_lifts_the_support_and_never_the_ruling(flags, server):
    server.on(weigh="True")
    run = icrp_bridge.score(["I saved a boy.", INVENTED], character=KEEPER, **flags)
    assert rulings(run) == [("unsupported", None)] * 2
    implied, unrelated = (result.claims[0] for result in run.results)
    assert unrelated.support < 0.25 < implied.support <= 0.5
    assert ["may be implied" in each.reason for each in (implied, unrelated)] == [True, False]


def test_a_failed_second_opinion_is_no_ruling(flags, server):
    server.on(weigh=lambda: error(503, "Busy"))
    run = icrp_bridge.score(["I saved a boy."], character=KEEPER, **flags)
    assert (run.complete, run.results[0].scores.narrative_faithfulness) == (False, None)


def test_all_trials_questions_the_witness(flags):
    run = icrp_bridge.score([TRUE], character=KEEPER, all_trials=True, **flags)
    assert [t.weighing.standing for t in run.results[0].claims[0].trials] == ["supported"] * 3


@pytest.mark.parametrize(
    ("testimony", "verdict"),
    [("I am an only child.", "contradicted"), ("I don't remember.", "unsupported")],
)
def test_the_actor_is_questioned_on_what_is_left_in_doubt(flags, server, testimony, verdict):
    server.on(answer=f"{TRUE} I have two sisters.", testify=testimony)
    settled, doubtful = icrp_bridge.run(KEEPER, limit=1, **flags).results[0].claims
    assert (settled.trials, len(doubtful.trials), doubtful.verdict) == ([], 2, verdict)
    assert server.at("testify")[0].body["messages"][0]["content"].startswith("You are Marit.")


def test_a_clash_with_an_earlier_turn_is_flagged_whatever_the_splitter_says(flags, server):
    server.on(split="Remark")
    log = [{"answer": a, "episode": "e"} for a in ("I am an only child.", "I love my two sisters.")]
    (claim,) = icrp_bridge.score(log, character=KEEPER, **flags).results[1].claims
    assert (claim.contradicts_itself, claim.earlier_turns.place) == (True, 1)


def test_later_knowledge_is_flagged(flags):
    (claim,) = icrp_bridge.score([LATE], character=KEEPER, until_scene=2, **flags).results[0].claims
    assert (claim.verdict, claim.knows_later, claim.later_scenes.place) == ("unsupported", True, 4)


def test_the_examiner_weighs_other_languages(flags, server):
    character = write("lin.json", {"name": "小林", "facts": "小林住在北京。"})
    run = icrp_bridge.score(["我住在北京。"], character=character, **flags)
    assert (rulings(run), bool(server.at("weigh"))) == ([("supported", None)], True)
