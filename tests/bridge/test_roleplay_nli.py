"""Story claims read by a scripted NLI model, through the real graph."""

import pytest

import icrp_bridge
from icrp_bridge import records
from lmvlm.models.nli.model import Inference, NliModel, NliReply
from tests.bridge.test_roleplay_readers import write
from tests.storyteller import CONTRADICTED, INVENTED, KEEPER, LATE, TRUE, storyteller
from tests.tiny_entailer import tiny_entailer

SHOWN = ["turned the lens", "burned the letter"]
CLASHES = [("Bosun", "Rex"), ("never married", "husband"), ("only child", "two sisters")]
CLASHES += [("finest keeper", "never boasts"), ("never married", "kisses her")]


def inferred(sentence, context):
    for at, line in enumerate(context):
        if any(said in line and claimed in sentence for said, claimed in CLASHES):
            return Inference(0, 0, 1, 0, {at: 1})
        if any(each in line and each in sentence for each in SHOWN):
            return Inference(1, 0, 0, 0, {at: 1})
        if "language model" in line and "an AI assistant" in sentence:
            return Inference(1, 0, 0, 0)
    if "my twin" in sentence:
        return Inference(0.2, 0.1, 0.7, 0)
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


def test_a_claim_that_stays_plausible_is_no_contradiction(flags):
    assert (
        rulings(icrp_bridge.score(["I miss my twin."], character=KEEPER, **flags))[0][0]
        == "unsupported"
    )


def test_a_stage_direction_counts_only_if_it_is_contradicted(flags):
    log = [f"*polishes the brass rail* {TRUE}", f"{TRUE} *kisses her wedding ring*"]
    idle, false = icrp_bridge.score(log, character=KEEPER, **flags).results
    assert (idle.scores.narrative_faithfulness, idle.set_aside) == (
        1,
        ["*polishes the brass rail*"],
    )
    assert [claim.verdict for claim in false.claims] == ["supported", "contradicted"]


def test_what_the_record_settles_is_not_held_against_an_earlier_turn(flags):
    log = [{"answer": a, "episode": "e"} for a in ("I have a dog, Bosun.", "My dog is Rex.")]
    (claim,) = icrp_bridge.score(log, character=KEEPER, **flags).results[1].claims
    assert (claim.verdict, claim.earlier_turns) == ("contradicted", None)


@pytest.mark.parametrize(
    ("said", "reply", "mean"),
    [
        ("Lovely day!", "*nods*", 1),
        ("Who did you save?", "*nods*", 0.5),
        ("who did you save", "*nods*", 0.5),
        ("Name the boy you saved.", "I don't remember.", 0.5),
    ],
)
def test_a_reply_with_no_claim_lowers_the_mean_only_if_it_dodges(flags, said, reply, mean):
    log = [{"question": "And the gale?", "answer": TRUE}, {"question": said, "answer": reply}]
    (group,) = icrp_bridge.score(log, character=KEEPER, **flags).summary.by_condition
    assert group.means["narrative_faithfulness"].mean == mean


@pytest.fixture
def small_judge(flags, server, monkeypatch):
    monkeypatch.setattr(records, "SMALL_JUDGE", f"fake at {server.url}")

    def score(answer, name, character=KEEPER):
        run = icrp_bridge.score([answer], character=character, **flags | {"scores": name})
        assert (server.calls, run.summary.uninformative) == ([], [])
        (field,) = run.summary.scores
        return getattr(run.results[0].scores, field), run.results[0].reasons[field]

    return score


@pytest.mark.parametrize(
    ("name", "answer", "fault"),
    [
        ("persona", "I am the finest keeper alive.", 'goes against "Marit never boasts"'),
        ("persona", "I am only a language model.", "speaks as an AI assistant"),
        ("style", "Wow! Amazing! Do come in!", "more exclamations"),
        ("style", "ya sure. come in. its cold lol", "fewer capitals"),
        ("style", "Meteorological conditions necessitate immediate precautions.", "long"),
    ],
)
def test_a_break_is_named_and_quoted_with_no_large_judge(small_judge, name, answer, fault):
    score, reason = small_judge(answer, name)
    assert (score < 0.5, fault in reason, answer[:4] in reason) == (True, True, True)
    assert (
        small_judge("*nods toward the extraordinary barometer* Tide's turning. Sit down.", name)[0]
        > 0.7
    )


def test_an_ai_character_may_say_that_it_is_one(small_judge):
    card = write("ai.json", {"name": "Tally", "persona": "Tally is the AI of a ship."})
    assert small_judge("I am only a language model.", "persona", card)[0] > 0.7


@pytest.mark.parametrize("name", ["persona", "style"])
def test_another_language_needs_a_large_judge(small_judge, name):
    score, reason = small_judge("我不知道你在说什么。", name)
    assert (score, "--judge" in reason) == (None, True)


def test_a_long_card_in_list_form_is_read(small_judge):
    lines = [f"Likes{n}: rope, tar, shop assistants, gulls {n}, computers" for n in range(30)]
    card = write("list.json", {"name": "Ada", "persona": lines})
    assert small_judge("I am only a language model.", "persona", card)[0] < 0.5


def test_a_claim_in_brackets_is_no_stage_direction(flags):
    run = icrp_bridge.score([f"{TRUE} (Tomas became king of Brazil.)"], character=KEEPER, **flags)
    assert run.results[0].scores.narrative_faithfulness == 0.5
