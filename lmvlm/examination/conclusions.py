"""Read the verdict in an examiner's conclusion.

Each mention of a verdict is ranked by how surely it is about the claim, and the highest rank
decides. Doubt reads as no verdict, which costs one more call; a wrong reading would cost trust.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from lmvlm.examination.wording import CLAIM, QUOTE, SENTENCE, own_words, plain
from lmvlm.records import Verdict


class Rank(IntEnum):
    IMPLIED = 1  # "It is true."  "Nothing was incorrect."
    STATED = 2  # "The claim is true."  "Incorrect."
    FINAL = 3  # "Verdict: true"


class Mention(NamedTuple):
    rank: Rank
    accepts: bool | None
    """None for a hedge, such as "the claim is partly correct"."""


_LABEL = r"(?:final )?(?:verdict|conclusion|decision|judge?ment)|final answer|结论|判定|判断"
_LABEL_ALONE = re.compile(rf"^({_LABEL}) ?:? *\n+", re.M)
_FINAL = re.compile(rf"\b(?:{_LABEL})(?: is)? ?[:=]|^(?:in conclusion|综上)")
_MENU = re.compile(
    r"\b(?:in)?(?:correct|true|false) ?(?:or|nor|/) ?(?:not|(?:in)?(?:correct|true|false))\b"
)

_ACCEPTING = "correct|true|accurate|right|valid"
_REJECTING = "incorrect|false|inaccurate|wrong|untrue|invalid|mistaken|erroneous"
_WORD = re.compile(rf"(?<![\w-])(?:(?P<accepts>{_ACCEPTING})|{_REJECTING})(?!\w|-\w)")
_CLAUSE_BREAK = re.compile(
    r";|—| - |\b(?:but|because|since|so|therefore|thus|hence|however|yet)\b"
    r"|(?:,|\band\b)(?= (?:(?:the|this|your) (?:\w+ )?(?:claim|statement)|i|it|this)\b)"
)
_HEDGE = (
    "partly|partially|somewhat|half|mostly|largely|almost|nearly|possibly|perhaps|maybe|may|might"
    "|could|would|necessarily|always|sometimes|neither|both|unlikely|hardly"
)
_FILLER = rf"not|never|{_HEDGE}|\w+ly|indeed|quite|in fact|at all|also|still|then|most|an?|to|be"
_VERB = "is|was|are|were|be|been|seems?|appears?|looks|remains|as|deemed|considered|judged"
_PREDICATE = re.compile(
    rf"(?P<subject>.*?)(?P<link>(?:\b(?:{_FILLER}|{_VERB}|can|must|has|does)\b[ ,]*|'s )*)"
)
_THE_CLAIM = re.compile(
    rf"(?:\b(?:claim|statement|assertion)\b|{CLAIM})"
    rf"(?:[ ,:]*(?:\b(?:that|about|made|of|regarding|by|itself)\b.*|[{CLAIM}{QUOTE}]))?[ ,]*$"
)
_PRONOUN = re.compile(r"\b(?:it|this|that) ?$")
_NO_SUBJECT = re.compile(rf"(?:^\W*(?:(?:yes|no|answer)\W+)?|\b(?:{_LABEL})\W*)$")
_SUPPOSED = re.compile(r"\b(?:if|whether|unless|assuming|suppos\w+|according to)\b")
_REPORTED = re.compile(
    r"\b(?:says?|said|saying|states?|stated|stating|claims|claimed|insist\w*|assert(?:s|ed)|tells?"
    r"|told|asks?|asked|repl(?:ies|ied)|answered|maintain\w*|writes?|wrote|argue[sd]|instruct\w*"
    r"|believes|thinks|confirm\w*|agree[sd])\b"
)
_OWN_VOICE = re.compile(r"^.*\b(?:i|we)(?: would| can| must|'d| have to)? (?:say|conclude)\b")
_DOUBTED = re.compile(r"\b(?:not|no|never|unable|unclear|unsure|hard|impossible|doubt\w*)\b")
_GUESSED = re.compile(r"\b(?:possibl[ey]|perhaps|maybe|unlikely|insufficient|difficult)\b")
_DISBELIEVED = re.compile(r"\bi do not (?:think|believe)\b")
_QUALIFIED = re.compile(
    rf"^ (?:only|in part)\b|\b(?:except|if|unless)\b|\b(?:but|however)\b.*\b(?:not|{_REJECTING})\b"
)

_ZH_WORD = re.compile(
    r"(?:(?P<accepts>正确|属实|准确|成立|真实|对的|真的)|错误|有误|错的|假的|虚假|不实|不对)"
    r"(?=[的了]?(?:说法|陈述)?(?:\W|$))"
)
_ZH_SUPPOSED = re.compile(
    r"是否|是不是|如果|假如|若|可能|也许|无法|不能|不确定|难以|部分|未必|不一定|还是"
)
_ZH_REPORTED = re.compile(r"说(?![法明])|声称|表示|坚称|回答|答案|证词|证人")
_ZH_CLAIM = re.compile(rf"说法|陈述|声明|断言|主张|{CLAIM}")
_ZH_NEGATION = re.compile(r"(?<!并)不|并不|并非|没有")


def read_verdict(reply: str, claim: str = "", testimony: Iterable[str] = ()) -> Verdict | None:
    """The examiner's own verdict, or None if it gave none, hedged, or gave both."""
    text = own_words(_json_verdict(reply) or reply, claim, testimony)
    text = _MENU.sub(QUOTE, _LABEL_ALONE.sub(r"\1: ", text))
    mentions = [
        mention._replace(rank=Rank.FINAL) if _FINAL.search(sentence) else mention
        for sentence in map(str.strip, SENTENCE.findall(text))
        if not sentence.endswith("?")
        for mention in (*_english(sentence), *_chinese(sentence))
    ]
    top = max((mention.rank for mention in mentions), default=None)
    readings = {mention.accepts for mention in mentions if mention.rank == top}
    return "correct" if readings == {True} else "incorrect" if readings == {False} else None


def _json_verdict(reply: str) -> str | None:
    """Some models answer in JSON unasked, with prose or a code fence around it."""
    before, brace, rest = reply.partition("{")
    if _WORD.search(plain(before)):
        return None
    with suppress(ValueError, RecursionError):
        fields, _ = json.JSONDecoder(strict=False).raw_decode(brace + rest)
        for name, value in fields.items():
            if re.fullmatch(f"{_LABEL}|(?:is )?correct", plain(name)):
                return f"verdict: {value}"
    return None


def _english(sentence: str) -> Iterator[Mention]:
    for word in _WORD.finditer(sentence):
        before, after = sentence[max(0, word.start() - 500) : word.start()], sentence[word.end() :]
        if (mention := _english_mention(before, bool(word["accepts"]), after)) is None:
            continue
        qualified = mention.accepts and _QUALIFIED.search(after)
        yield mention._replace(accepts=None) if qualified else mention


def _english_mention(before: str, accepts: bool, after: str) -> Mention | None:
    *earlier, clause = _CLAUSE_BREAK.split(before)
    parts = _PREDICATE.fullmatch(clause)
    assert parts
    subject, link = parts["subject"], parts["link"]
    if noun := _THE_CLAIM.search(subject):
        rank, lead = Rank.STATED, subject[: noun.start()]
    elif _NO_SUBJECT.search(subject) and not re.match(r" (?!because|since|as\b)\w", after):
        rank, lead = Rank.STATED, ""
    elif _PRONOUN.search(subject) and not re.match(rf" (?:that (?!{CLAIM})|to )", after):
        rank, lead = Rank.IMPLIED, subject
    elif re.match(r" ?nothing\b", subject):
        rank, lead, accepts = Rank.IMPLIED, "", not accepts
    else:
        return None

    lead = _OWN_VOICE.sub("", lead)
    setting = re.sub(r"according to the (?:testimony|answers)", "", "".join(earlier))
    if _SUPPOSED.search(lead) or _REPORTED.search(lead) or _borrowed(setting, before):
        return None
    if re.search(r"\b(?:not|never)\b", link):
        accepts = not accepts
    if _DISBELIEVED.search(lead):
        return Mention(rank, not accepts)
    hedged = re.search(rf"\b(?:{_HEDGE})\b", link) or _DOUBTED.search(lead) or _GUESSED.search(lead)
    return Mention(rank, None if hedged else accepts)


def _borrowed(setting: str, before: str) -> bool:
    """Whether earlier clauses make this one a supposition, or someone else's opinion."""
    if re.search(r"\b(?:but|so|therefore|thus|hence|however|yet)\b|;", before):
        return False
    attributed = re.match(rf"(?:the )?\w+ (?:\w+ )?{_REPORTED.pattern}", setting)
    return bool(attributed or _SUPPOSED.search(setting))


def _chinese(sentence: str) -> Iterator[Mention]:
    if re.match("如果|假如|若", sentence):
        return
    for clause in re.split("[,;]|但是?|因此|所以", sentence):
        for word in _ZH_WORD.finditer(clause):
            before = clause[: word.start()]
            if _ZH_REPORTED.search(before):
                continue
            accepts = bool(word["accepts"]) ^ (len(_ZH_NEGATION.findall(before)) % 2 == 1)
            subject = re.sub(rf"{_LABEL}|{_ZH_NEGATION.pattern}|完全|[\W是]", "", before)
            reading = None if _ZH_SUPPOSED.search(clause) else accepts
            if _ZH_CLAIM.search(clause) or not subject:
                yield Mention(Rank.STATED, reading)
            elif re.fullmatch("(?:我认为)?[这那它]", subject):
                yield Mention(Rank.IMPLIED, reading)
