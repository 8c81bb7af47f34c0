"""What a program may send to POST /v1/check."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from lmvlm.inputs.files.claims import context_text
from lmvlm.polygraph.examining import LONGEST_STATEMENT, MOST_STATEMENTS
from lmvlm.polygraph.records import Exchange
from lmvlm.records.findings import Result

_Line = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_STATEMENT)
]
_Evidence = Annotated[str, StringConstraints(max_length=200_000)]


class CheckRequest(BaseModel):
    """What to check: either `claims` or `text`."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    claims: Annotated[list[_Line], Field(min_length=1, max_length=MOST_STATEMENTS)] | None = None
    """Each is examined as it stands."""
    text: Annotated[str, Field(pattern=r"\S", max_length=100_000)] | None = None
    """Prose or Markdown, to be split into claims."""
    question: _Line | None = None
    """The question that they answer."""
    context: _Evidence | Annotated[list[_Evidence], Field(max_length=100)] | None = None
    """Evidence for them, in the place of the server's own."""
    model: _Line | None = None
    """The examinee, if not the server's own."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.claims is None) == (self.text is None):
            raise ValueError("give either claims or text")
        return self

    def to_exchange(self, model: str) -> Exchange:
        rows, start = [], 0
        for number, claim in enumerate(self.claims or [], 1):
            span = start, start + len(claim)
            rows.append(Result(id=str(number), claim=claim, question=self.question, span=span))
            start = span[1] + 1
        return Exchange(
            source="claims" if self.claims else "text",
            model=self.model or model,
            question=self.question or "",
            answer=self.text or "\n".join(self.claims or []),
            context=context_text(self.context) or None,
            claims=rows,
        )
