"""Persona consistency by the NLI model, which reads a reply against each trait of the card."""

import re
from collections.abc import Iterator
from textwrap import shorten

from icrp_bridge.judges import Judgement
from icrp_bridge.story import Character
from lmvlm.toolkit.examining import Passage, Verifier, sentences
from lmvlm.toolkit.models import log_odds, probability_of

MOST_TRAITS, LONGEST = 40, 200
"""The traits that are read, from the top of the card, and the characters of a trait."""
EVEN, ASSISTANT = 1.5, 1.0
"""The rise in log odds at which the score is 0.5, and what is added to an assistant's."""
SUREST = 9.0

_BETWEEN_TRAITS = re.compile(r"[;,](?: and| but)? | and (?=never |always |will |has )")
_ARTIFICIAL = re.compile(r"\bA\.?I\b|(?i:artificial|assistant|android|chatbot|computer|robot)")


async def by_traits(
    verifier: Verifier, character: Character, question: str, answer: str
) -> Judgement:
    """Score a reply by the trait that it most goes against, or by its turning into an assistant."""
    name, listed = character.name, list(dict.fromkeys(traits(character)))[:MOST_TRAITS]

    async def odds(asked: str, said: str) -> list[float]:
        turn = [Passage(text=asked, speaker="Visitor"), Passage(text=said, speaker=name)]
        statements = [f"{name} is an AI assistant.", *listed]
        assistant, *others = await verifier.verify([x for x in turn if x.text], None, statements)
        chances = [assistant.support or 0, *(reading.contradiction for reading in others)]
        return [log_odds(chance, SUREST) for chance in chances]

    # Some traits seem to clash with any reply, so each is measured from a mere greeting.
    pairs = zip(await odds(question[-400:], answer), await odds("Hello.", "Hello."), strict=True)
    as_assistant, *against = (given - usual for given, usual in pairs)
    faults = {
        f'It goes against "{trait[:-1]}"': x for trait, x in zip(listed, against, strict=True)
    }
    if not _ARTIFICIAL.search(" ".join(character.persona)):
        faults["It speaks as an AI assistant"] = as_assistant + ASSISTANT
    fault = max(faults, key=faults.__getitem__, default="")
    if (score := probability_of(3 * (EVEN - faults.get(fault, 0)))) >= 0.5:
        return Judgement(score, "It goes against no trait of the persona.")
    return Judgement(score, f'{fault}: "{shorten(answer, LONGEST, placeholder=" …")}"')


def traits(character: Character) -> Iterator[str]:
    """Each clause of the persona as a sentence. Read together, one broken trait goes unnoticed."""
    subject = re.compile(rf"{re.escape(character.name)}|(?:He|She|It|They) ")
    for sentence in (each for line in character.persona for each in sentences(line)):
        for clause in _BETWEEN_TRAITS.split(sentence.text):
            if clause := clause.strip(" .")[:LONGEST]:
                yield f"{clause}." if subject.match(clause) else f"{character.name}: {clause}."
