"""Whether the persona and style judges tell a character's own words from another character's.

Each STAGE card is shown with passages of its own character and of the next one in the same film:
memories for the persona, and spoken lines that are kept off the card for the style. Names are
masked. The rival is the cosine between the card's words and the passage's.
"""

import argparse
import asyncio
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import roc_auc_score

from icrp_bridge.evaluation import Evaluation
from icrp_bridge.judges import Judge, persona_of, voice_of
from icrp_bridge.options import RoleplayOptions
from icrp_bridge.readers.stage.folders import read_stage
from icrp_bridge.story import Character
from lmvlm.cli.console import ProgressBars
from lmvlm.config import Options
from lmvlm.models.endpoint import Endpoint
from lmvlm.records.base import Outcome

NAME, QUESTION = "Sam", "What do you remember?"
ON_CARD, LENGTH = 2, 30
"""Example lines that the judge sees; the least words in a passage."""


class Contrast(NamedTuple):
    rubric: str
    card: str
    passage: str
    own: bool

    @property
    def key(self):
        return tuple(self)


class Rated(Outcome):
    score: float


def masked(text: str, speaker: Character, cast: list[Character]) -> str:
    """The speaker is Sam; other roles, and capitalised words inside a sentence, are X."""
    for each in cast:
        names = "|".join(map(re.escape, [each.name, *each.name.split()]))
        text = re.sub(rf"(?i)\b(?:{names})\b", NAME if each is speaker else "X", text)
    return re.sub(rf"(?<=[\w,] )(?!I\b|{NAME}\b)[A-Z]\w*(?: [A-Z]\w+)*", "X", text)


def passages(character: Character, rubric: str) -> Iterator[str]:
    memories = [each.text for each in character.memories]
    lines, passage = memories if rubric == "persona" else character.examples[ON_CARD:], ""
    for line in random.Random(0).sample(lines, len(lines)):
        passage = " ".join(f"{passage} {line}".split())
        if len(passage.split()) >= LENGTH:
            yield passage
            passage = ""


def contrasts(data: Path, rubric: str, each: int) -> Iterator[Contrast]:
    everyone, _ = read_stage(data / "stage" / "English")
    for film in dict.fromkeys(character.film for character in everyone):
        cast = [character for character in everyone if character.film == film]
        for own, other in zip(cast, [*cast[1:], cast[0]], strict=True):
            shown = own.changed(examples=own.examples[:ON_CARD], relations=[])
            card = masked((persona_of if rubric == "persona" else voice_of)(shown), own, cast)
            pairs = list(zip(passages(own, rubric), passages(other, rubric), strict=False))
            for mine, theirs in pairs[:each]:
                yield Contrast(rubric, card, masked(mine, own, cast), own=True)
                yield Contrast(rubric, card, masked(theirs, other, cast), own=False)


def cosines(items: list[Contrast]) -> np.ndarray:
    cards, said = [each.card for each in items], [each.passage for each in items]
    words = TfidfVectorizer(sublinear_tf=True).fit([*cards, *said])
    return np.asarray(words.transform(cards).multiply(words.transform(said)).sum(axis=1)).ravel()


def report(items: list[Contrast], methods: dict[str, np.ndarray]) -> None:
    """The interval draws whole cards."""
    own, cards = np.array([each.own for each in items]), [each.card for each in items]
    groups = [np.flatnonzero(np.array(cards) == card) for card in dict.fromkeys(cards)]
    draws = np.random.default_rng(0).integers(len(groups), size=(1000, len(groups)))
    draws = [np.concatenate([groups[at] for at in draw]) for draw in draws]
    print(f"\n{items[0].rubric}: AUROC with 95% interval, n = {len(items)}, {len(groups)} cards")
    for method, scores in methods.items():
        low, high = np.percentile([roc_auc_score(own[d], scores[d]) for d in draws], [2.5, 97.5])
        spread = f"scores from {scores.min():.2f} to {scores.max():.2f}"
        print(f"  {method:8} {roc_auc_score(own, scores):.2f} ({low:.2f} to {high:.2f}); {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds stage/")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--rubrics", nargs="+", default=["persona", "style"])
    parser.add_argument("--pairs", type=int, default=1, help="of passages, for each card")
    parser.add_argument("--model", default="local")
    parser.add_argument("--base-url")
    given = parser.parse_args()
    sets = [list(contrasts(given.data, rubric, given.pairs)) for rubric in given.rubrics]

    class Benchmark(Evaluation):
        async def work(self) -> None:
            prompts = self.engine.prompts.within("roleplay")
            # The rating comes before the reason, so leaving the reason out changes no score.
            judge = Judge(self.engine.models["judge"], prompts, 0, "root ::= [1-5]")

            async def rate(item: Contrast) -> Rated:
                slots = {"name": NAME, "question": QUESTION, item.rubric: item.card}
                rating = await judge.rate(item.rubric, answer=item.passage, **slots)
                return Rated(score=rating.score)

            await self.settle("Rating", [item for items in sets for item in items], Rated, rate)

        def finish(self, folder: Path) -> None:
            for items in sets:
                if all(rated := [self.outcome(item, Rated) for item in items]):
                    scores = np.array([each.score for each in rated])
                    report(items, {"judge": scores, "cosine": cosines(items)})

    model = Endpoint(given.model, base_url=given.base_url)
    models = dict.fromkeys(("judge", "examiner", "examinee"), model)
    with ProgressBars() as progress:  # One at a time, so that a card is read once.
        job = Benchmark([], models, RoleplayOptions(), Options(concurrency=1), progress)
        asyncio.run(job.run(given.out))


if __name__ == "__main__":
    main()
