import pytest

from lmvlm.evidence.language import in_english
from lmvlm.evidence.passages import Passage
from lmvlm.records.findings import Claim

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
    "Paris adalah ibu kota Prancis.",
    "Париж — столица Франции.",
    "The Beatles 是一支英国乐队。",
]


@pytest.mark.parametrize(
    "claim",
    [
        Claim(text="Owls hunt mice."),
        Claim(text="Copper conducts heat."),
        Claim(text="The Palau de la Generalitat is the seat of a government."),
        Claim(text="Honolulu", question="Where was Obama born?"),
    ],
)
def test_english_is_recognised(claim):
    assert in_english(claim, [Passage(text=f"{ENGLISH} Heat is conducted by metals.")])


@pytest.mark.parametrize("foreign", FOREIGN)
def test_another_language_on_either_side_is_not(foreign):
    assert not in_english(Claim(text=foreign), [Passage(text=ENGLISH)])
    assert not in_english(Claim(text=ENGLISH), [Passage(text=foreign)])
    assert not in_english(Claim(text=foreign), [])
