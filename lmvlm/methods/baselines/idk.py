"""Ask the question again, with leave to say "I don't know". Abstaining rejects the claim."""

from collections.abc import Sequence

from lmvlm.errors import Unavailable
from lmvlm.inputs.files.questions import Question
from lmvlm.methods.answers.answering import Answering, OwnAnswer
from lmvlm.methods.answers.matching import by_words
from lmvlm.methods.parsing.abstentions import abstains
from lmvlm.methods.protocols.base import TrialContext
from lmvlm.records.findings import Trial, Turn


async def idk(answering: Answering, shown: Sequence[Turn], trial: TrialContext) -> Trial:
    """With demonstrations, this is In-trial IDK."""
    question, messages = answering.wording(trial.claim.question or ""), answering.prompts["idk"]()
    for turn in shown:
        messages.append({"role": "user", "content": turn.question})
        messages.append({"role": "assistant", "content": turn.answer})
    messages.append({"role": "user", "content": question})
    answer = (await trial.reply("examinee", "idk", messages, 16)).text
    rejects = abstains(answer)
    return Trial(
        verdict="incorrect" if rejects else "correct",
        score=float(rejects),
        turns=[Turn(question=question, answer=answer)],
        conclusion="It abstained." if rejects else "It answered.",
    )


def demonstrations(
    answering: Answering, held_out: Sequence[tuple[Question, OwnAnswer]], k: int, d: int
) -> list[Turn]:
    """Choose K examples: D that the examinee got wrong abstain, and the rest give gold answers."""
    wrong = [q for q, a in held_out if a.claim and not by_words(a.claim, q.answers, q.text)]
    others = sorted((q for q, _ in held_out if q not in wrong[:d]), key=lambda q: q in wrong)
    if len(wrong) < d or len(others) < k - d:
        raise Unavailable(
            f"it needs {k} held-out questions, {d} of them answered wrongly; there are "
            f"{len(held_out)} and {len(wrong)}"
        )
    abstention = answering.prompts["abstention"]()[-1]["content"]
    return [
        Turn(
            question=answering.wording(q.text),
            answer=abstention if q in wrong[:d] else q.answers[0],
        )
        for q, _ in held_out
        if q in wrong[:d] + others[: k - d]
    ]
