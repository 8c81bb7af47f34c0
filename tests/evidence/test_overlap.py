import pytest

from lmvlm.evidence.overlap import LONGEST, coverage, excerpt, lacks_a_number


def test_coverage_counts_meaningful_words_in_any_form():
    assert coverage("The owls were hunting voles at dusk.", "An owl hunts.") == 0.5


@pytest.mark.parametrize(
    ("claim", "text", "lacking"),
    [
        ("It cost $1,200.50.", "The price was 1200.5 dollars.", False),
        ("It has 8 lanes [3].", "Eight lanes cross it.", False),
        ("It opened in 1923.", "It opened in 1932.", True),
        ("It is 3.5 m wide.", "Its 3 arches are 5 m wide.", True),
    ],
)
def test_figures_are_compared_by_value(claim, text, lacking):
    assert lacks_a_number(claim, text) is lacking


@pytest.mark.parametrize("place", [0, 74, 149, 150, 299, 400])
def test_an_excerpt_holds_the_claims_words_wherever_they_are(place):
    text = "cell " * place + "owls hunt " + "cell " * (400 - place)
    found = excerpt("Owls hunt.", text)
    assert "owls hunt" in found
    assert len(found.split()) <= LONGEST
