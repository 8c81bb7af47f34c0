"""The likely size and time of a reproduction, within the range that a dry run gives."""

from collections.abc import Sequence

from lmvlm.models.estimates import Step
from lmvlm.models.pool import ModelPool

SECONDS_A_CALL = 2.0
"""Assumed for a server."""
TOKENS_A_SECOND = 100
"""The default embedded model's on two cores, read and written, with its prompt cache."""


def likely(steps: Sequence[Step], row: str, embedded: bool) -> list[Step]:
    """A row's steps, as often as they usually come. A baseline's retries seldom do."""
    # Blind takes about 7 calls, and the paper's trials 2.6 turns; a small examiner takes all 5.
    paper = 0.6 if embedded else 0.3
    share = paper if row.startswith("paper") else 0.1 if row == "blind" else 0
    return [step._replace(most=step.least + share * (step.most - step.least)) for step in steps]


def duration(steps: Sequence[Step], pool: ModelPool) -> str:
    """A sentence on how long these steps take, and at what assumed speed."""
    here = [step for step in steps if step.role in pool.embedded_roles]
    calls = sum(step.most for step in steps if step not in here)
    tokens = sum(step.most * (step.prompt + step.reply) for step in here)
    minutes = (tokens / TOKENS_A_SECOND + calls * SECONDS_A_CALL / pool.tasks_at_once()) / 60
    speeds = {
        f"{TOKENS_A_SECOND} tokens a second (the default model on two cores)": tokens,
        f"{SECONDS_A_CALL:g} s a call, {pool.tasks_at_once()} at once": calls,
    }
    time = f"{minutes / 60:,.1f} hours" if minutes > 90 else f"{max(1, minutes):.0f} min"
    return f"Likely time: about {time}, at {' and '.join(filter(speeds.get, speeds))}."
