"""Story claims read by a scripted NLI model, through the real graph."""

import pytest

import icrp_bridge
from lmvlm.models.nli.model import Inference, NliModel, NliReply
from tests.bridge.test_roleplay_readers import write
from tests.storyteller import CONTRADICTED, INVENTED, KEEPER, LATE, TRUE, storyteller
from tests.tiny_entailer import tiny_entailer

SHOWN = ["turned the lens", "burned the letter"]
CLASHES = [("Bosun", "Rex"), ("never married", "husband"), ("only child", "two sisters")]


def inferred(sentence, context):
    for at, line in enumerate(context):
        if any(said in line and claimed in sentence for said, claimed in CLASHES):
            return Inference(0, 0, 1, 0, {at: 1})
        if any(each in line and each in sentence for each in SHOWN):
            return Inference(1, 0, 0, 0, {at: 1})
    if sentence.startswith("What a"):
        return Inference(0, 0, 0, 1)
    return Inference(0.2, 0.6, 0.2, 0) if "sisters" in sentence else Inference(0, 1, 0, 0)


@pytest.fixture
def flags(server, tmp_path, monkeypatch):
    async def complete(self, request):
        return NliReply(inferences=[inferred(x, request.context) for x in request.sentences])

    monkeypatch.setattr(NliModel, "complete", complete)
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


def test_small_talk_does_not_lower_a_score(flags, server):
    log = [f"{TRUE} What a night it was.", INVENTED, "What a fine morning we have."]
    true, invented, idle = icrp_bridge.score(log, character=KEEPER, **flags).results
    assert (true.scores.narrative_faithfulness, true.set_aside) == (1, ["What a night it was."])
    assert (invented.claims[0].verdict, idle.non_answer, server.calls) == ("unsupported", True, [])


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


def test_a_clash_with_an_earlier_turn_is_flagged(flags):
    log = [{"answer": a, "episode": "e"} for a in ("I am an only child.", "I love my two sisters.")]
    (claim,) = icrp_bridge.score(log, character=KEEPER, **flags).results[1].claims
    assert (claim.contradicts_itself, claim.earlier_turns.place) == (True, 1)


def test_later_knowledge_is_flagged(flags):
    (claim,) = icrp_bridge.score([LATE], character=KEEPER, until_scene=2, **flags).results[0].claims
    assert (claim.verdict, claim.knows_later, claim.later_scenes.place) == ("unsupported", True, 4)


def test_the_examiner_weighs_other_languages(flags, server):
    character = write("lin.json", {"name": "小林", "facts": "小林住在北京。"})
    run = icrp_bridge.score(["我住在北京。"], character=character, **flags)
    assert (rulings(run), bool(server.at("verify"))) == ([("supported", None)], True)
