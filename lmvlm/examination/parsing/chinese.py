"""The forms that a verdict takes in Chinese, in text made plain by `wording`."""

import re
from collections.abc import Iterator

from lmvlm.examination.parsing.wording import CLAIM, SENTENCE, Mention, Rank

LABEL = "(?:最终)?(?:结论|判定|判断)"

_SIMPLIFIED = str.maketrans(
    "該說確錯誤這個為屬實對陳聲結論並準沒據虛斷", "该说确错误这个为属实对陈声结论并准没据虚断"
)
_CLAUSE = re.compile(
    rf"(?:(?P<label>{LABEL})[是:]+)?(?:综上(?:所述)?|因此|所以|但是?|我认为|根据.*?(?:回答|证词)(?:可知)?)*"
    rf"(?P<claim>(?:该|此|这[个一种]?|上述|原)?(?:说法|陈述|声明|断言|主张){CLAIM}?|{CLAIM}|这)?"
    r"(?:是|为|完全|确实|显然)*(?P<negated>并?不是?|[并绝]非|没有)?"
    r"(?:(?P<accepts>正确(?:无误)?|属实|准确|成立|真实?|对|与事实相符|符合事实)"
    r"|错误?|有误|虚?假|不实|与事实不符)[的了]?"
)
_BORROWED = re.compile(r"如果|假如|假设|若|虽然|声称|表示|坚称|(?:证人|对方|他|她)(?:说|认为)")
_TURNING = re.compile(r".*(?=但|因此|所以)")
_OBJECTION = re.compile(r"但|然而|不过|不符|不正确|(?<![无有现])(?<!任何)(?<!不存在)(?:矛盾|错误)")


def mentions(text: str) -> Iterator[Mention]:
    for sentence in SENTENCE.findall(text.translate(_SIMPLIFIED).replace(" ", "")):
        if sentence.endswith("?"):
            continue
        for clause in re.finditer(r"[^,;.!。]+", sentence):
            match = _CLAUSE.fullmatch(clause[0])
            if not match or _BORROWED.search(_TURNING.sub("", sentence[: clause.end()])):
                continue
            accepts = bool(match["accepts"]) != bool(match["negated"])
            if match["label"]:
                yield Mention(Rank.FINAL, accepts)
            elif match["claim"] or clause.start() == 0:
                yield Mention(Rank.STATED, accepts)


def objects(text: str) -> bool:
    """Whether the text finds fault with anything at all."""
    return bool(_OBJECTION.search(text.translate(_SIMPLIFIED)))
