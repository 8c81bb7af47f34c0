"""A workbook's percentages, amounts and dates, as their cells' formats show them."""

import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
"""Excel shows these two as the reader's country writes dates, so they get an unambiguous form."""
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*]|\[[^]]*]|[_*].'
    r"|(?P<code>[#0][#0,.]*|am/pm|y+|m+|d+|h+|s+|[e?])|(?P<sign>.)",
    re.IGNORECASE,
)


def shown(value: Any, form: str) -> object:
    """71% for 0.71, and so on. Any other value, or one in a format not known here, is as stored."""
    sections = _LOCAL_DATES.get(form, form).split(";")
    if isinstance(value, datetime):
        return _date(value, _tokens(sections[0])) or value
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if is_number and form != "General" and not re.search(r"\[[<>=]", form):  # No conditions.
        # A second section is for negative numbers, but a colour alone would lose the sign.
        if value < 0 and len(sections) > 1 and re.search(r"[-(](?![^[]*])", sections[1]):
            return _amount(-value, _tokens(sections[1]), "") or value
        return _amount(abs(value), _tokens(sections[0]), "-" * (value < 0)) or value
    return value


def _tokens(section: str) -> list[tuple[str, str]]:
    """Each kind of token with its text; colours and padding have none."""
    return [(t.lastgroup, t[t.lastgroup]) for t in _TOKEN.finditer(section) if t.lastgroup]


def _amount(value: float, tokens: list[tuple[str, str]], sign: str) -> str | None:
    codes = [text for kind, text in tokens if kind == "code"]
    unit = "".join(text for kind, text in tokens if kind != "code").strip("() -")
    if not unit or len(codes) != 1 or codes[0][0] not in "#0":
        return None
    digits = codes[0].rstrip(",")  # Each closing comma stands for a thousand.
    scale = 2 * tokens.count(("sign", "%")) - 3 * (len(codes[0]) - len(digits))
    form = f"{',' * (',' in digits)}.{len(digits.partition('.')[2])}f"
    with localcontext(rounding=ROUND_HALF_UP):
        number = format(Decimal(str(value)).scaleb(scale), form)
    return sign + "".join(number if kind == "code" else text for kind, text in tokens).strip()


def _date(value: datetime, tokens: list[tuple[str, str]]) -> str | None:
    codes = [text.lower() for kind, text in tokens if kind == "code"]
    hour = int(f"{value:%I}") if "am/pm" in codes else value.hour
    numbers = {"d": value.day, "m": value.month, "h": hour, "s": value.second}
    names = {"yyyy": "%Y", "yy": "%y", "mmmm": "%B", "mmm": "%b", "dddd": "%A", "ddd": "%a"}
    names["am/pm"] = "%p"
    parts = []
    for before, code, after in zip(["", *codes], codes, [*codes[1:], ""], strict=False):
        if code in names:
            parts.append(value.strftime(names[code]))
        elif code[0] in numbers and len(code) < 3:
            is_minute = code[0] == "m" and (before[:1] == "h" or after[:1] == "s")
            parts.append(str(value.minute if is_minute else numbers[code[0]]).zfill(len(code)))
        else:
            return None
    if not parts:
        return None
    return "".join(parts.pop(0) if kind == "code" else text for kind, text in tokens).strip()
