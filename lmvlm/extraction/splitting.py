"""A sentence to the self-contained claims that it makes."""

import re
from collections.abc import Mapping

from lmvlm.models.asking import ask_until_read
from lmvlm.models.chat import ChatModel, Reply, Request, seed_for
from lmvlm.models.odds import first_word_odds
from lmvlm.models.prompts import Prompt
from lmvlm.support.words import stems

CLAIMS = r'root ::= "Remark" | "Fact" ("\n- " [^\n]+){0,3}'
SURE_REMARK = 0.75
"""A fact wrongly set aside is never examined, so a doubtful remark is kept."""
CONTEXT = 200
"""Characters of what came before, shown with a sentence that cannot stand alone."""

_LEANS_BACK = re.compile(
    r"\b(?:he|she|it|they|him|her|them|his|its|their|there)\b|^th(?:at|is)\b|[他她它]",
    re.IGNORECASE,
)
_NEGATION = re.compile(
    r"\b(?:no|not|never|nobody|nothing|none|cannot)\b|n['’]t\b|[不没未]", re.IGNORECASE
)
_FACT = re.compile(r"\W*facts?\b|\s*[-•] ", re.IGNORECASE)
_REMARK = re.compile(r"\W*remark\b(?!.*\n?\W*\bfacts?\b\W*[:\n])", re.IGNORECASE)
_NAME_OR_NUMBER = re.compile(r"(?<!^)\b[A-Z]\w+|\d+")
_LISTED = re.compile(r"^\s*(?:[-•*]\s+|\d+[.)]\s+)(.*\w.*)$", re.MULTILINE)


async def split(
    sentence: str,
    before: str,
    model: ChatModel,
    prompts: Mapping[str, Prompt],
    seed: int,
    alone: bool = False,
) -> list[str]:
    """Empty if it states no fact. Raises `Unreadable` if the model will not say.

    A claim that is to be examined `alone` has no record to tell who "she" is, so it may take
    any number of names from `before`.
    """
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
    if alone:  # A small model lists what came before, too.
        claims = [claim for claim in claims if not _only_repeats(claim, sentence, before)] or claims
    # A verdict on a garbled claim would be a verdict on words that nobody said.
    if not _keeps_to(claims, sentence, before, alone):
        claims = [sentence]
    # "Yes." says nothing without its question.
    return [claim if stems(_NEGATION.sub("", claim)) else f"{before} {claim}" for claim in claims]


def _read(reply: Reply, sentence: str) -> list[str] | None:
    text = reply.text
    if _FACT.match(text):
        return list(dict.fromkeys(line.strip() for line in _LISTED.findall(text))) or [sentence]
    if not _REMARK.match(text):
        return None
    odds = first_word_odds(reply, {"remark": "remark", "fact": "fact"})
    return [sentence] if "remark" in odds and odds["remark"] < SURE_REMARK else []


def _only_repeats(claim: str, sentence: str, before: str) -> bool:
    """A sentence may deny or turn round what came before, in the very same words."""
    words = _content(claim)
    return words <= _content(before) and len(words & _content(sentence)) < len(words) / 2


def _keeps_to(claims: list[str], sentence: str, before: str, alone: bool) -> bool:
    """Whether the claims say most of what the sentence says, and little else."""
    if not claims:
        return True
    said, context = _content(sentence), _content(before)
    for claim in claims:
        new = _content(claim) - said - context
        names = _content(" ".join(_NAME_OR_NUMBER.findall(claim)))
        own = _content(claim) - (context - said) if alone else _content(claim)
        strays = len(own & said) < min(len(own or _content(claim)), len(said)) * 0.6
        if strays or new & names or len(new) > max(1, len(_content(claim)) / 4):
            return False
    whole = " ".join(claims)
    # In "No, I stayed" and "No, I did not go", the first word negates nothing.
    denied = len(_NEGATION.findall(re.sub(r"(?i)^no,", "", sentence)))
    denials = len(_NEGATION.findall(whole))
    negates_alike = denials >= denied and (denied > 0 or not denials)
    return negates_alike and len(said & _content(whole)) >= len(said) * 2 / 3


def _content(text: str) -> set[str]:
    return set(stems(_NEGATION.sub("", text)))
