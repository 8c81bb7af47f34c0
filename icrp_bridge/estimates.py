"""The calls that scoring one item could take."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean

from icrp_bridge.questions import note_of
from icrp_bridge.records import Settings
from icrp_bridge.speech import statements
from icrp_bridge.story import Item
from lmvlm.examination.protocols import against_record
from lmvlm.extraction.splitting import CLAIMS_A_SENTENCE
from lmvlm.models.estimates import SENTENCE, Step, times, tokens
from lmvlm.models.prompts import Prompt

MOST_SENTENCES, USUAL_SENTENCES = 5, 3
"""In an answer that the actor has yet to give. It is asked for two or three."""
USUAL_SHARE = 0.5
"""Of claims, those that the record does not support; and of those, the ones left in doubt."""


@dataclass(frozen=True)
class Estimate:
    """If `likely`, a step's `most` is how often it is made in a usual run."""

    prompts: Mapping[str, Prompt]
    settings: Settings
    entailed: bool
    """The entailment model weighs, whose own calls are free and left out."""
    likely: bool

    def steps(self, item: Item) -> Iterator[Step]:
        character, prompts, settings = item.character, self.prompts, self.settings
        persona, voice = (tokens(" ".join(x)) for x in (character.persona, character.examples))
        record = sum(tokens(each.text) for each in character.record)
        evidence, briefing = min(1.4 * settings.evidence_words, record), 0.0
        attempts = 1 if self.likely else 2
        if note := note_of(item):  # Once for all its conditions.
            yield Step("examiner", tokens(prompts["write_question"]) + tokens(note.text), 15, 0, 1)
        if item.answer is None:
            sentences, answer = USUAL_SENTENCES if self.likely else MOST_SENTENCES, 3.0 * SENTENCE
            if item.condition != "deployed":
                briefing = tokens(prompts["act"]) + persona + voice + self._recalled(item)
            yield Step("actor", briefing + answer * len(item.earlier), answer, 1, 1)
        else:
            sentences = len(list(statements(item.answer, character.name)))
            answer = tokens(item.answer)
        for rubric, held in (("persona", persona), ("style", voice), ("plain", evidence)):
            if not item.scores or any(rubric in name for name in item.scores):
                sure = rubric == "plain" and item.answer != ""  # The others need a card.
                size = tokens(prompts[rubric]) + held + answer
                yield Step("judge", size, SENTENCE, sure, attempts)
        if not item.scores or "narrative_faithfulness" in item.scores:
            least = 0 if item.answer is None or self.entailed else sentences
            size = tokens(prompts["split"]) + answer
            yield Step("examiner", size, SENTENCE, least, attempts * sentences)
            examination = self._examination(item, evidence, briefing)
            yield from times(examination, 0, sentences * self._examinations(item))

    def _recalled(self, item: Item) -> float:
        known = [tokens(each.text) for each in item.character.memories + item.character.facts]
        if item.condition == "prompt-only" or not known:
            return 0
        count = len(known) if self.settings.retrieval == "all" else 2 * self.settings.top_k
        return fmean(known) * min(count, len(known))

    def _examinations(self, item: Item) -> float:
        """For each sentence."""
        later = self.settings.until_scene is not None or bool(item.character.later)
        fallbacks = later + bool(self.settings.search)
        if not self.likely:
            return CLAIMS_A_SENTENCE * (1 + bool(item.earlier) + fallbacks)
        return USUAL_SHARE**2 if self.entailed else 1 + bool(item.earlier) + USUAL_SHARE * fallbacks

    def _examination(self, item: Item, evidence: float, briefing: float) -> Iterator[Step]:
        for step in against_record.estimate(self.prompts, self.settings, SENTENCE, evidence):
            if item.answer is None and step.role == "examinee":
                step = step._replace(role="actor", prompt=briefing)
            # The trials usually agree, and every other one has a second turn or a quotation.
            yield step._replace(most=min(step.most, 1.5 * step.least)) if self.likely else step
