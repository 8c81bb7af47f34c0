"""Persona consistency by the NLI model, which reads a reply against each trait of the card."""

import re
from collections.abc import Iterator
from textwrap import shorten

from icrp_bridge.judges import Judgement
from icrp_bridge.story import Character
from lmvlm.toolkit.examining import Passage, Verifier, sentences
from lmvlm.toolkit.models import log_odds, probability_of

MOST_TRAITS, LONGEST, TOGETHER = 40, 200, 1300
"""The first traits of the card that are read, and the characters of each and of one call."""
EVEN, ASSISTANT = 2.0, 1.0
"""The rise in log odds at which the score is 0.5, and what is added to an assistant's."""
SUREST = 9.0

_BETWEEN_TRAITS = re.compile(r"[;,](?: and| but)? | and (?=never |always |will |has )")
_NEGATION = re.compile(r"\b(?:never|not|no|nor|without|cannot|hates|dislikes)\b|n['’]t\b", re.I)
_ABOUT_ANOTHER = re.compile(r"(?:His|Her|Its|Their|\S+['’]s) |[A-Z]\w+ (?:is|was|has) ")
_ARTIFICIAL = re.compile(
    r"\bA\.?I\b|(?i:artificial intell|\b(?:android|chatbot|robot|virtual assistant)\b)"
)


async def by_traits(
    verifier: Verifier, character: Character, question: str, answer: str
) -> Judgement:
    """Score a reply by the trait that it most goes against, or by its turning into an assistant."""
    name, listed = character.name, list(dict.fromkeys(traits(character)))[:MOST_TRAITS]
    calls = [[f"{name} is an AI assistant."]]
    for trait in listed:
        if sum(map(len, [*calls[-1], trait])) > TOGETHER:
            calls.append([])
        calls[-1].append(trait)

    async def odds(asked: str, said: str) -> list[float]:
        turn = [Passage(text=asked, speaker="Visitor"), Passage(text=said, speaker=name)]
        passages, readings = [each for each in turn if each.text], []
        for statements in calls:
            readings += await verifier.verify(passages, None, statements)
        assistant, *others = readings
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
    subject = re.compile(rf"{re.escape(character.name)}(?!['’])|(?:He|She|It|They) ")
    for sentence in (each.text for line in character.persona for each in sentences(line)):
        if _ABOUT_ANOTHER.match(sentence) and not subject.match(sentence):
            yield f"{sentence.strip(' .')[:LONGEST]}."
            continue
        for clause in filter(None, (each.strip(" .") for each in _clauses(sentence))):
            named = clause if subject.match(clause) else f"{character.name}: {clause}"
            yield f"{named[:LONGEST]}."


def _clauses(sentence: str) -> Iterator[str]:
    """A negation keeps the rest of its sentence, as in "never lies, steals or swears"."""
    start = 0
    for joint in _BETWEEN_TRAITS.finditer(sentence):
        clause = sentence[start : joint.start()]
        if (
            joint[0][0] == ";"
            or not _NEGATION.search(clause)
            or _NEGATION.match(sentence, joint.end())
        ):
            yield clause
            start = joint.end()
    yield sentence[start:]
