"""How large an input may be. Each limit lies well above real use."""

from collections.abc import Mapping

from lmvlm.errors import InputError

LONGEST_TEXT = 20_000
"""Characters of a claim, a question or an answer."""
LONGEST_ROW, MOST_VALUES, DEEPEST = 10_000_000, 1_000_000, 100
"""The characters, values and levels of a row, or of a file that holds one document."""
LARGEST_DOCUMENT, MOST_PAGES = 200_000_000, 2_000
"""The bytes of a document of any kind, and the pages of a PDF."""
TOO_DEEP = f"nested too deeply; the limit is {DEEPEST} levels"


def check_size(value: object, place: str) -> None:
    """Counts each level before it opens it, so a value that repeats its parts costs little."""
    level, values, characters = [value], 0, 0
    for _ in range(DEEPEST + 1):
        nested = []
        for part in level:
            if isinstance(part, str):
                characters += len(part)
            elif isinstance(part, list | tuple | Mapping):
                nested.append(part.values() if isinstance(part, Mapping) else part)
        values += sum(map(len, nested))
        if characters > LONGEST_ROW:
            raise InputError(f"{place}: too long; the limit is {LONGEST_ROW:,} characters")
        if values > MOST_VALUES:
            raise InputError(f"{place}: too large; the limit is {MOST_VALUES:,} values")
        if not nested:
            return
        level = [part for each in nested for part in each]
    raise InputError(f"{place}: {TOO_DEEP}")
