"""An answer's result as a harness wants it: one number, and why."""

from typing import Any, Literal, NamedTuple

from lmvlm.errors import CallFailed
from lmvlm.records.findings import AnswerResult


class Grade(NamedTuple):
    value: float
    """From 0 to 1; higher is better. It is 0 wherever there is a `doubt`."""
    reason: str
    claims: list[dict[str, Any]]
    doubt: Literal["unsure", "no_claim"] | None = None


def grade(answer: AnswerResult) -> Grade:
    """1 only if every claim is correct, and none by a guess. Raises if it could not be judged."""
    fields = {"claim", "span", "verdict", "lean", "basis", "score", "reason"}
    claims = [claim.model_dump(mode="json", include=fields) for claim in answer.claims]
    if not claims:
        return Grade(0.0, "The answer makes no claim.", [], "no_claim")
    if answer.verdict is None and (failed := [each for each in answer.claims if not each.settled]):
        raise CallFailed(f"the answer could not be judged: {failed[0].error}")
    faults = [
        f'{(claim.verdict or "refused").title()}: "{claim.claim}" {claim.reason or claim.error}'
        for claim in answer.claims
        if claim.verdict != "correct" and claim.settled
    ]
    reason = "\n".join(faults) or "Every claim is correct."
    return Grade(
        float(not faults), reason, claims, "unsure" if answer.verdict in ("unsure", None) else None
    )
