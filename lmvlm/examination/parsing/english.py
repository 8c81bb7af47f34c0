"""The forms that a verdict takes in English, in text made plain by `wording`."""

import re
from collections.abc import Iterator

from lmvlm.examination.parsing.wording import CLAIM, QUOTE, SENTENCE, Mention, Rank

LABEL = r"(?:final )?(?:verdict|conclusion|decision|judge?ment|assessment)|final answer"

_ACCEPTING = "correct|true|accurate|right|valid|supported|confirmed"
_REJECTING = "incorrect|false|inaccurate|wrong|untrue|invalid|mistaken|contradicted|refuted"
_EVIDENCE = (
    r"(?:the|these|this|all) (?:\w+'s )?(?:answers|responses|testimony|evidence|information)"
)

_TURNS = "but|so|therefore|thus|hence|however|yet|making"
_BOUNDARY = rf"(?:^\W*|[,;:.—] ?| - |\b(?:and|{_TURNS}) )"
_OWN_VOICE = (
    r"(?:(?:i|we)(?:'d| would| can| must| therefore)* "
    r"(?:say|conclude|find|think|believe|judge|consider)"
    rf"|{_EVIDENCE} (?:\w+ly )?(?:confirms?|shows?|proves?|indicates?)|(?:this|which) means|meaning"
    r"|it (?:appears|seems|is clear|follows)|(?:my|the) (?:verdict|conclusion) is) (?:that )?"
)
_CLAIM = (
    rf"(?:(?:the|this|your) )?(?:original |initial |\w+'s (?=claim))?(?:claim|statement|assertion)"
    r"(?: as (?:stated|written|made)| in question| above| itself| \([^)]*\)"
    r"|(?: you)? made(?: by the \w+)?"
    rf"|[ ,:]+[{CLAIM}{QUOTE}],?| (?:that|about) (?:(?!\b(?:which|while|but|whether|if)\b)[^;])+?)?"
    rf"|{CLAIM}"
)
_SURELY = (
    "indeed|factually|clearly|definitely|certainly|absolutely|entirely|completely|fully|simply"
    "|actually|historically|scientifically|technically|likely|probably|most|therefore|thus|in fact"
)
_LINK = (
    rf"(?:'s|,| (?:is|was|seems?|appears?|remains|holds|must|can(?= not)|does|to|be|as|an?|not"
    rf"|deemed|considered|consistent and|misleading and|unsupported and|{_SURELY}))*"
)
_STATEMENT = re.compile(
    rf"{_BOUNDARY}(?P<start>)(?:{_OWN_VOICE}|(?P<denied>i do not (?:think|believe) (?:that )?))?"
    rf"(?:(?P<claim>{_CLAIM})|(?P<pronoun>it|this|that|the answer|my answer)|(?P<nothing>nothing))?"
    rf"(?P<link>(?:not|{_SURELY})?{_LINK}):? ?\b(?:(?P<accepts>{_ACCEPTING})|{_REJECTING})"
    r"(?: (?:statement|claim)(?!:))?"
    rf"(?= ?$| ?[,;:.!—(]| - | ?[^\w\s'-]| (?:because|since|as|given|based on|according to|and)\b"
    rf"| by {_EVIDENCE}| that {CLAIM})"
)

_LABELLED = re.compile(rf"(?<!in )\b(?:{LABEL})(?: is)?\W*$")
_LABEL_ALONE = re.compile(rf"^({LABEL}) ?:? *\n+", re.M)
_FIELD = re.compile(r"\b(?:claim )?(?:correct|true) ?[:?=] ?(?:no|false)\b")
_MENU = re.compile(
    r"\b(?:in)?(?:correct|true|false) ?(?:or|nor|/) ?(?:not|(?:in)?(?:correct|true|false))\b"
)
# What may come before a verdict that has no subject.
_OPENER = re.compile(r"\W*(?:(?:yes|no|answer|so|therefore|thus|overall|¶)\W*|based on [^,]*\W+)?")
_ABOUT_CLAIM = re.compile(r"\W*(?:the|this) claim\b[^,;]* and(?: is)? ?(?:therefore |thus |so )?")
_TURNING = re.compile(rf".*(?:;|\b(?:{_TURNS})\b)")
_BORROWED = re.compile(
    r"\b(?:if|whether|unless|assuming|suppos\w+|hypothetically|at first|initially|in theory"
    rf"|according to (?!{_EVIDENCE})|(?:examinee|witness|author)'s (?:view|opinion))\b"
    r"|^(?:the )?\w+ (?:\w+ )?(?:says?|said|states?|stated|claim(?:s|ed)|insist\w*|assert\w*|told"
    r"|repl(?:ies|ied)|answered|maintain\w*|writes?|wrote|argue[sd]|believes|thinks)\b"
)
_WITNESS = re.compile(r"\b(?:examinee|witness|answers?|testimony)\b")
_RESERVATION = re.compile(
    r"^[^.]*?\b(?:but|however|(?:al)?though|while|except|only|if|unless|until|in part|far as"
    r"|according to the (?:examinee|witness|author))\b|^[^.]*\.\s*(?:however|but|wait|actually)\b"
    r"|^\W*(?:no|not)\W*$"
)
_OBJECTION = re.compile(
    rf"\b(?:{_REJECTING}|contradict\w*|refut\w+|inconsisten\w+|conflict\w*|disprov\w+|reject\w*)\b"
)
_NEGATION = re.compile(r"\b(?:no|not|nothing|none|never|neither|without)\b[^,;.]*$")


def mentions(text: str) -> Iterator[Mention]:
    text = _MENU.sub(QUOTE, _FIELD.sub("incorrect", _LABEL_ALONE.sub(r"\1: ", text)))
    for found in SENTENCE.finditer(text):
        sentence = found[0]
        if sentence.endswith("?"):
            continue
        for match in _STATEMENT.finditer(sentence):
            before = sentence[: match.start("start")]
            flips = [match["denied"], match["nothing"], "not" in match["link"].split()]
            accepts = bool(match["accepts"]) ^ (sum(map(bool, flips)) % 2 == 1)
            rank = _rank(match, accepts, before, earlier=text[: found.start()] + before)
            if rank and not _BORROWED.search(_TURNING.sub("", before).strip()):
                reserved = accepts and _RESERVATION.search(text[found.start() + match.end() :])
                yield Mention(rank, None if reserved else accepts)


def _rank(match: re.Match[str], accepts: bool, before: str, earlier: str) -> Rank | None:
    """How surely a statement is about the claim; None if it seems to be about something else."""
    if _LABELLED.search(before):
        return Rank.FINAL
    if match["claim"]:
        return Rank.STATED
    if not (match["pronoun"] or match["nothing"]):
        continues = _ABOUT_CLAIM.fullmatch(before) and not accepts
        return Rank.STATED if continues or _OPENER.fullmatch(before) else None
    if accepts:
        return Rank.IMPLIED if _OPENER.fullmatch(earlier) else None
    about_claim = re.search(rf"\bclaim\b|{CLAIM}", earlier) or not _WITNESS.search(earlier)
    return Rank.IMPLIED if about_claim else None


def objects(text: str) -> bool:
    """Whether the text finds fault with anything at all."""
    text = _MENU.sub(QUOTE, text)
    return any(
        not _NEGATION.search(sentence[: fault.start()])
        for sentence in SENTENCE.findall(text)
        if not sentence.endswith("?")
        for fault in _OBJECTION.finditer(sentence)
    )
