"""A trial that ends in a one-word reply."""

from collections.abc import Callable, Mapping, Sequence

from lmvlm.examination.protocols.base import Role, TrialContext
from lmvlm.models.chat import Message
from lmvlm.models.odds import first_word_odds
from lmvlm.records.findings import Trial, Turn, Verdict


async def one_word_trial(
    trial: TrialContext,
    role: Role,
    messages: list[Message],
    again: list[Message],
    meanings: Mapping[str, Verdict],
    read: Callable[[str], Verdict | None],
    turns: Sequence[Turn] = (),
) -> Trial:
    grammar = "root ::= " + " | ".join(f'"{word.title()}"' for word in meanings)
    for step in ("decide", "insist"):
        reply = await trial.reply(role, step, messages, 8, grammar=grammar, logprobs=True)
        if verdict := read(reply.text):
            odds = first_word_odds(reply, meanings)
            opens = reply.text.lower().startswith(tuple(meanings)) and verdict in odds
            score = odds.get("incorrect", 0.0) if opens else float(verdict == "incorrect")
            return Trial(verdict=verdict, score=score, turns=list(turns), conclusion=reply.text)
        messages = [*messages, {"role": "assistant", "content": reply.text}, *again]
    return Trial(inconclusive=True, score=0.5, turns=list(turns), conclusion=reply.text)
