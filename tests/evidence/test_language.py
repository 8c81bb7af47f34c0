import pytest

from lmvlm.evidence.passages import Passage, passages_of
from lmvlm.evidence.reader import in_english

ENGLISH = "Barack Obama was born in Honolulu. Paris is the capital of France, where owls hunt."
FOREIGN = [
    "Barack Obama nació en Honolulu.",
    "The Lord of the Rings es una novela de Tolkien.",
    "Paris est la capitale de la France.",
    "Was ist die Hauptstadt von Frankreich?",
    "Parijs is de hoofdstad van Frankrijk.",
    "Paris er hovedstaden for Frankrig.",
    "Pariisi on Ranskan pääkaupunki.",
    "Paris Fransa'nın başkentidir.",
    "Париж — столица Франции.",
    "The Beatles 是一支英国乐队。",
]


@pytest.mark.parametrize(
    "claim",
    [
        "Owls hunt mice.",
        "Ingrid often gives vague or incomplete reports.",
        "Ana de Soto met Luc de Vere and Jan van Eyck.",
        "Copper conducts heat.",
        "The Palau de la Generalitat is the seat of a government.",
        "Where was Obama born? Honolulu",
    ],
)
def test_english_is_recognised(claim):
    assert in_english(claim, [Passage(text=f"{ENGLISH} Heat is conducted by metals.")])


@pytest.mark.parametrize("foreign", FOREIGN)
def test_another_language_on_either_side_is_not(foreign):
    assert not in_english(foreign, [Passage(text=ENGLISH)])
    assert not in_english(ENGLISH, [Passage(text=foreign)])


@pytest.mark.parametrize("said", ["Team costs $29.", "$29", "What is in Team? SSO."])
def test_a_bare_table_is_read_as_english_unless_it_shows_otherwise(said):
    table = "| Plan | Price | SSO |\n|---|---|---|\n| Team | $14 | No |"
    assert in_english(said, list(passages_of(table)))
    assert not in_english(said, list(passages_of("| 套餐 | 价格 |\n|---|---|\n| 团队 | 十四元 |")))
