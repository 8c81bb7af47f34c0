"""A sentence to the self-contained claims that it makes."""

import re
from collections.abc import Mapping

from lmvlm.models.asking import ask_until_read
from lmvlm.models.chat import ChatModel, Reply, Request, seed_for
from lmvlm.models.odds import first_word_odds
from lmvlm.prompts import Prompt
from lmvlm.words import stems

CLAIMS = r'root ::= "Remark" | "Fact" ("\n- " [^\n]+){0,3}'
SURE_REMARK = 0.75
"""A fact wrongly set aside is never examined, so a doubtful remark is kept."""
CONTEXT = 200
"""Characters of what came before, shown with a sentence that cannot stand alone."""

_LEANS_BACK = re.compile(r"\b(?:he|she|it|they|him|them|its|their|there)\b|[他她它]", re.IGNORECASE)
_NEGATION = re.compile(
    r"\b(?:no|not|never|nobody|nothing|none|cannot)\b|n['’]t\b|[不没未]", re.IGNORECASE
)
# A list counts only under its heading or alone: an apology may come with bullets too.
_FACT = re.compile(r"\W*facts?\b\W*|(?=\s*[-•])", re.IGNORECASE)
_LISTED = re.compile(r"^\s*(?:[-•*]\s+|\d+[.)]\s+)(.*\w.*)$", re.MULTILINE)


async def split(
    sentence: str, before: str, model: ChatModel, prompts: Mapping[str, Prompt], seed: int
) -> list[str]:
    """Empty if it states no fact. Raises `Unreadable` if the model will not say."""
    if len(stems(sentence)) > 2 and not _LEANS_BACK.search(sentence):
        before = ""  # Given more than it needs, a small model reports that instead.
    before = before[-CONTEXT:]
    request = Request(
        messages=prompts["split"](before=before, sentence=sentence),
        seed=seed_for(seed, "split"),
        logprobs=True,
        grammar=CLAIMS,
        token_hint=64 + 2 * len(sentence.encode()),
    )
    claims = await ask_until_read(
        model, request, lambda reply: _read(reply, sentence), prompts["split_again"]()
    )
    # A verdict on a garbled claim would be a verdict on words that nobody said.
    return claims if _keeps_to(claims, sentence, before) else [sentence]


def _read(reply: Reply, sentence: str) -> list[str] | None:
    text = reply.text
    if listed := [line.strip() for line in _LISTED.findall(text)]:
        return list(dict.fromkeys(listed)) if _FACT.match(text) else None
    if _FACT.fullmatch(text):
        return [sentence]
    if not re.match(r"\W*remark\b", text, re.IGNORECASE):
        return None
    odds = first_word_odds(reply, {"remark": "remark", "fact": "fact"})
    return [sentence] if "remark" in odds and odds["remark"] < SURE_REMARK else []


def _keeps_to(claims: list[str], sentence: str, before: str) -> bool:
    """Whether the claims are made of the sentence's words, and negate only if it does."""
    said, context = set(stems(_NEGATION.sub("", sentence))), set(stems(before))
    for claim in claims:
        made = set(stems(_NEGATION.sub("", claim)))
        invents = len(made - said - context) > max(1, len(made) / 4)
        strays = len(made & said) < min(len(made), len(said)) * 0.6
        if invents or strays:
            return False
    return not claims or bool(_NEGATION.search(sentence)) == any(map(_NEGATION.search, claims))
