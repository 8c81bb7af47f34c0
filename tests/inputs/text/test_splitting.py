import asyncio

import pytest

import lmvlm
from lmvlm import Reply
from lmvlm.inputs.text.splitting import split
from lmvlm.models.prompts import Prompts
from tests.loopback import completion

PROMPTS = Prompts(["document"]).within("document")


def split_as(listed, sentence, before=""):
    class Splitter:
        async def complete(self, request):
            return Reply(text="\n- ".join(["Fact", *listed]) if listed else "Remark")

    return asyncio.run(split(sentence, before, Splitter(), PROMPTS, 0))


@pytest.mark.parametrize(
    ("sentence", "listed"),
    [
        (
            "Marie Curie, a Polish chemist, won the Nobel Prize in 1950.",
            ["Marie Curie was a Polish chemist.", "Marie Curie won the Nobel Prize."],
        ),
        ("The old king had three tall sons.", ["The old king had tall sons."]),
        ("The old king died of fever in Rome.", ["The old king died of fever."]),
        ("The hard alloy holds copper, tin and zinc.", ["The hard alloy holds copper and tin."]),
        ("The lake froze at -40 degrees.", ["The lake froze at 40 degrees."]),
        ("The area is 10^6 metres.", ["The area is 10 6 metres."]),
        ("Die Stadt Turin liegt nicht in Spanien.", ["Die Stadt Turin liegt in Spanien."]),
        ("Die Stadt Turin liegt in Spanien.", ["Die Stadt Turin liegt nicht in Spanien."]),
        ("De oude stad Turijn is niet in Spanje.", ["De oude stad Turijn is in Spanje."]),
        (
            "Torino kenti İspanya sınırları içinde değil.",
            ["Torino kenti İspanya sınırları içinde."],
        ),
        ("都灵这座城市并非位于西班牙。", ["都灵这座城市位于西班牙。"]),
        ("Ada never sold the mill, and Bo left.", ["Ada sold the mill.", "Bo never left."]),
        ("Turin is not in Spain or Peru.", ["Turin is not in Spain.", "Turin is in Peru."]),
    ],
)
def test_a_split_that_loses_or_turns_a_fact_is_not_used(sentence, listed):
    assert split_as(listed, sentence) == [sentence]


def test_a_claim_that_stands_alone_loses_no_word_at_all():
    sentence = "The small garden snail is a venomous animal."
    assert split_as(["The small garden snail is an animal."], sentence) == [sentence]


@pytest.mark.parametrize(
    ("sentence", "listed"),
    [
        (
            "However, Peru borders Chile, Bolivia, Brazil, Colombia and Ecuador.",
            [f"Peru borders {it}." for it in ("Chile", "Bolivia", "Brazil", "Colombia", "Ecuador")],
        ),
        ("These are not mammals: Sharks", ["Sharks are not mammals."]),
        ("Sie liegt nicht am Meer und ist alt.", ["Turin liegt nicht am Meer.", "Turin ist alt."]),
    ],
)
def test_a_faithful_split_is_used_whatever_its_length(sentence, listed):
    assert split_as(listed, sentence, before="Turin liegt in Italien.") == listed


@pytest.mark.parametrize(
    ("sentence", "listed", "claim"),
    [
        ("She won it in 1950.", ["Marie Curie won it."], "Marie Curie won it in 1950."),
        ("Her son died in 1950.", ["Marie Curie's son died."], "Marie Curie's son died in 1950."),
        ("She won it in 1950.", ["Lise Meitner won it."], "She won it in 1950."),
    ],
)
def test_a_split_that_is_not_used_still_names_the_pronoun(sentence, listed, claim):
    assert split_as(listed, sentence, before="Marie Curie was a chemist.") == [claim]


@pytest.mark.parametrize(
    ("sentence", "examined"),
    [
        ("Turin is in Spain.", True),
        ("I think it opened in 1950.", True),
        ("It is so lovely there.", False),
        ("I am sure you would love Turin.", False),
    ],
)
def test_a_name_or_a_number_is_not_set_aside_on_the_models_word(sentence, examined):
    assert split_as([], sentence) == [sentence] * examined


def test_a_server_splits_a_whole_answer_in_one_call_and_is_asked_again_of_what_it_left_out(server):
    listed = "1. Lyon is in France.\n2. Lyon is old.\n2. Lyon is large.\n3. Turin is a city."
    server.on(split_together=listed, split="Remark")
    text = "Lyon is in France. It is old and large. Turin is not in Spain. I adore a long lunch."
    run = lmvlm.check(text, format="prose", model=server.model)
    claims = ["Lyon is in France.", "Lyon is old.", "Lyon is large.", "Turin is not in Spain."]
    assert [each.claim for each in run.results] == claims
    assert len(server.at("split together")) == 1
    assert [call.slots["sentence"] for call in server.at("split")] == ["I adore a long lunch."]


@pytest.mark.parametrize("reply", ["", lambda: completion("1. Lyon", finish="length")])
def test_a_joint_split_that_fails_is_paid_for_once_and_loses_no_claim(server, reply):
    server.on(split_together=reply, split="Fact")
    run = lmvlm.check(
        "Lyon is in France. Turin is in Italy. Graz is old.", format="prose", model=server.model
    )
    assert (run.complete, len(run.results), len(server.at("split together"))) == (True, 3, 1)
