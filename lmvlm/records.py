"""The paper's nouns as data. Votes, metrics and reports are all derived from these."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Verdict = Literal["correct", "incorrect"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Claim(Record):
    """All that a method may see. The gold label stays behind, in the `Row`."""

    text: str
    question: str | None = None
    """The question that the claim answers."""


class Row(Record):
    """One row of the user's input."""

    id: str
    claim: str
    question: str | None = None
    label: Verdict | None = None
    metadata: dict[str, Any] = {}
    """The user's other columns."""

    def to_claim(self) -> Claim:
        return Claim(text=self.claim, question=self.question)


class Turn(Record):
    """What the examiner asked and the examinee answered."""

    question: str
    answer: str


class Trial(Record):
    """One examination. It has a verdict, or is inconclusive, or has an error."""

    verdict: Verdict | None = None
    inconclusive: bool = False
    score: float | None = None
    turns: list[Turn] = []
    conclusion: str | None = None
    """The examiner's last words."""
    error: str | None = None

    @property
    def vote(self) -> Verdict | None:
        """As in the paper, an inconclusive trial votes to reject. A failed one has no vote."""
        return "incorrect" if self.inconclusive else self.verdict


class Finding(Record):
    """What the trials of one claim came to."""

    verdict: Verdict | None = None
    """None when the claim could not be judged; `error` then says why."""
    inconclusive: bool = False
    """The rejection depends on the votes of inconclusive trials."""
    score: float | None = None
    """From 0 to 1; higher is more likely incorrect."""
    reason: str | None = None
    error: str | None = None
    trials: list[Trial] = []


class Result(Finding, Row):
    """A row with its finding: one line of results.jsonl."""


class Settings(Record):
    """All that can change a finding. A run folder holds the findings of one set of these."""

    method: str
    examiner: str
    examinee: str
    trials: int
    max_turns: int
    all_trials: bool
    seed: int
    temperature: float
    prompts: str
    """A fingerprint of the prompts' text."""
