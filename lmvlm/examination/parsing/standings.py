"""Read how a claim stands against a record, and the examiner's quotation."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from lmvlm.evidence.passages import Passage, source_of
from lmvlm.examination.parsing.conclusions import is_unsure, read_verdict
from lmvlm.examination.parsing.wording import plain
from lmvlm.models.chat import Reply
from lmvlm.models.odds import first_word, first_word_odds
from lmvlm.records.findings import Standing
from lmvlm.support.words import HAN, stems

QUOTED_WORDS = 6
QUOTATIONS_OFFERED = 3

_ASKED_FOR: dict[str, Standing] = {
    "true": "supported",
    "false": "contradicted",
    "unknown": "unsupported",
}
_CLOSING = re.compile(r"\b(?:is|verdict:|answer:) \W?(?:unknown|unsupported)\W{0,9}$")
_BETWEEN_QUOTATIONS = re.compile(r"""["“”「」\[\]*:：>\n…]|\.\.\.|(?<!\w)['‘]|['’](?!\w)""")
_UNIT = re.compile(rf"[{HAN}]{{1,2}}|[^\s{HAN}]+")


def read_standing(reply: str, claim: str) -> Standing | None:
    """How a reply says that the claim stands against the record, or None if it does not say."""
    verdict = read_verdict(reply, claim)
    if is_unsure(reply) or (not verdict and _CLOSING.search(plain(reply))):
        return None if verdict == "correct" else "unsupported"
    return verdict and ("supported" if verdict == "correct" else "contradicted")


def odds(reply: Reply, claim: str) -> dict[Standing, float]:
    """How likely each standing is, by the first word's odds or else the stated confidence.

    With neither, the standing given is certain. Empty if the reply cannot be read.
    """
    if not (standing := read_standing(reply.text, claim)):
        return {}
    found = first_word_odds(reply, _ASKED_FOR)
    if _ASKED_FOR.get(first_word(reply)) == standing and standing in found:
        return found if found[standing] == max(found.values()) else {standing: 1.0}
    if reply.confidence is None or standing == "unsupported":
        return {standing: 1.0}
    return {standing: reply.confidence, "unsupported": 1 - reply.confidence}


def find_quotation(reply: str, evidence: Sequence[Passage]) -> tuple[str, Passage] | None:
    """The longest thing quoted that really stands in the evidence, with its passage."""
    pieces = sorted(_BETWEEN_QUOTATIONS.split(reply), key=len, reverse=True)
    for quotation in (reply.strip(' "“”\n'), *map(str.strip, pieces)):
        if passage := source_of(quotation, evidence):
            return quotation, passage
    return None


def is_quoting(reply: str) -> bool:
    """If not, the examiner has declined, which proves nothing about the claim."""
    return bool(re.search(r'["“「][^"“「\n]+["”」]', reply))


def quotation_grammar(claim: str, evidence: Sequence[Passage]) -> str:
    """From the passage most like the claim. Left to choose, a small model quotes any at all."""
    claimed = set(stems(claim))

    def likeness(text: str) -> int:
        return len(claimed.intersection(stems(text)))

    passage = max(evidence, key=lambda each: likeness(str(each)))
    quotations = sorted(_quotable(passage), key=likeness, reverse=True)
    choices = (json.dumps(f'"{each}"', ensure_ascii=False) for each in quotations)
    return f"root ::= {' | '.join(islice(choices, QUOTATIONS_OFFERED))}"


def _quotable(passage: Passage) -> Iterator[str]:
    text = " ".join("".join(c if c.isprintable() else " " for c in passage.text).split())
    units = list(_UNIT.finditer(text))
    windows = (
        text[first.start() : units[min(index + QUOTED_WORDS, len(units)) - 1].end()]
        for index, first in enumerate(units[: max(1, len(units) - QUOTED_WORDS + 1)])
    )
    yield from [each for each in windows if source_of(each, [passage])] or [text]
