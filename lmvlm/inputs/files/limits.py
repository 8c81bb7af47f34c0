"""How large an input may be. Each limit lies well above real use."""

from collections.abc import Mapping

from lmvlm.errors import InputError

LONGEST_TEXT = 20_000
"""Characters of a claim, a question or an answer."""
LONGEST_ROW, MOST_VALUES, DEEPEST = 10_000_000, 1_000_000, 100
"""The characters, values and levels of a row, or of a file that holds one document."""
LARGEST_DOCUMENT, MOST_PAGES = 200_000_000, 2_000
"""The bytes of a document of any kind, and the pages of a PDF."""
LARGEST_WORKBOOK, MOST_ROWS = 1_000_000_000, 1_048_576
"""The unpacked bytes of a workbook, and the rows of a sheet."""
TOO_DEEP = f"nested too deeply; the limit is {DEEPEST} levels"


def check_size(value: object, place: str) -> None:
    """Refuse a value that is over a limit. Levels are counted before they are opened, for speed."""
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
