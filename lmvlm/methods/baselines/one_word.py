"""A trial that ends in a one-word reply."""

from collections.abc import Callable, Mapping, Sequence

from lmvlm.methods.protocols.base import Role, TrialContext
from lmvlm.models.chat import Message
from lmvlm.models.odds import chance_of_incorrect
from lmvlm.records.findings import Side, Trial, Turn


async def one_word_trial(
    trial: TrialContext,
    role: Role,
    messages: list[Message],
    again: list[Message],
    meanings: Mapping[str, Side],
    read: Callable[[str], Side | None],
    turns: Sequence[Turn] = (),
) -> Trial:
    """Ask for one of the words in `meanings`, and once `again` if the reply cannot be read."""
    grammar = "root ::= " + " | ".join(f'"{word.title()}"' for word in meanings)
    # The examinee's "are you sure?" is a published baseline, so it stays free text.
    choices = tuple(map(str.title, meanings)) if role == "examiner" else ()
    for step in ("decide", "insist"):
        reply = await trial.reply(
            role, step, messages, 8, grammar=grammar, choices=choices, logprobs=True
        )
        if verdict := read(reply.text):
            chance = chance_of_incorrect(reply, verdict, meanings)
            score = float(verdict == "incorrect") if chance is None else chance
            return Trial(verdict=verdict, score=score, turns=list(turns), conclusion=reply.text)
        messages = [*messages, {"role": "assistant", "content": reply.text}, *again]
    return Trial(inconclusive=True, score=0.5, turns=list(turns), conclusion=reply.text)
