"""How large an input may be. Each limit lies well above real use."""

LONGEST_TEXT = 20_000
"""Characters of a claim, a question or an answer."""
LONGEST_ROW = 10_000_000
"""Characters."""
