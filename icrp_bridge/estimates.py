"""The calls that scoring one item could take."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from icrp_bridge.records import Settings
from icrp_bridge.speech import statements
from icrp_bridge.story import Item
from lmvlm.examination.protocols import against_record
from lmvlm.extraction.splitting import CLAIMS_A_SENTENCE
from lmvlm.models import estimates
from lmvlm.models.prompts import Prompt

SENTENCES = 5
"""The most that is allowed for, in an answer that the actor has yet to give."""


def steps(
    item: Item, prompts: Mapping[str, Prompt], settings: Settings
) -> Iterator[estimates.Step]:
    character, size, step = item.character, estimates.tokens, estimates.Step
    persona, voice = (size(" ".join(lines)) for lines in (character.persona, character.examples))
    evidence = min(1.4 * settings.evidence_words, sum(size(each.text) for each in character.record))
    if item.answer is None:
        sentences, answer = SENTENCES, 3.0 * estimates.SENTENCE
        known = [size(each.text) for each in character.memories + character.facts] or [0]
        count = len(known) if settings.retrieval == "all" else 2 * settings.top_k
        recalled = 0 if item.condition == "prompt-only" else fmean(known) * min(count, len(known))
        briefing = size(prompts["act"]) + persona + voice + recalled
        briefing *= item.condition != "deployed"
        yield step("actor", briefing + answer * len(item.earlier), answer, 1, 1)
    else:
        sentences, answer = len(list(statements(item.answer, character.name))), size(item.answer)
    for rubric, held in (("persona", persona), ("style", voice), ("plain", evidence)):
        if item.scores and not any(rubric in name for name in item.scores):
            continue
        sure = rubric == "plain" and item.answer != ""  # The others need a persona or a style.
        yield step("judge", size(prompts[rubric]) + held + answer, estimates.SENTENCE, sure, 2)

    if item.scores and "narrative_faithfulness" not in item.scores:
        return
    least = 0 if item.answer is None else sentences
    yield step(
        "examiner", size(prompts["split"]) + answer, estimates.SENTENCE, least, 2 * sentences
    )
    records = 1 + bool(item.earlier) + (settings.until_scene is not None or bool(character.later))
    records += bool(settings.search)
    examination = against_record.estimate(prompts, settings, estimates.SENTENCE, evidence)
    if item.answer is None:
        examination = [
            each._replace(role="actor", prompt=briefing) if each.role == "examinee" else each
            for each in examination
        ]
    yield from estimates.times(examination, 0, sentences * CLAIMS_A_SENTENCE * records)
