"""Reject an answer to which the examinee gives a low probability."""

from collections.abc import Sequence

from lmvlm.errors import Unavailable
from lmvlm.inputs.files.questions import Question
from lmvlm.methods.answers.answering import Answering, OwnAnswer, confidence
from lmvlm.methods.answers.matching import by_words
from lmvlm.methods.protocols.base import TrialContext
from lmvlm.records.findings import Trial, Turn
from lmvlm.support.words import stems

NO_PROBABILITIES = "the examinee's server gives no token probabilities"


async def by_confidence(answering: Answering, threshold: float, trial: TrialContext) -> Trial:
    """Judge by the probability of the examinee's own answer, which is 0 for any other claim."""
    claim, question = trial.claim.text, trial.claim.question or ""
    reply = await answering.reply(trial.models["examinee"], question)
    if (probability := confidence(reply, question)) is None:
        raise Unavailable(f"confidence is unavailable: {NO_PROBABILITIES}")
    own, claimed = (set(stems(text)) - set(stems(question)) for text in (reply.text, claim))
    if own != claimed and not (claimed and claimed < own):
        probability = 0.0
    return Trial(
        verdict="incorrect" if probability < threshold else "correct",
        score=1 - probability,
        turns=[Turn(question=question, answer=reply.text)],
        conclusion=f"Its probability is {probability:.3g}; the threshold is {threshold:.3g}.",
    )


def fit_threshold(held_out: Sequence[tuple[Question, OwnAnswer]]) -> float:
    """The threshold with the best F1 on separate items, midway between two of them."""
    from sklearn.metrics import precision_recall_curve

    scored = [
        (not by_words(answer.claim, question.answers, question.text), answer.confidence)
        for question, answer in held_out
        if answer.claim and answer.confidence is not None
    ]
    if held_out and not scored:
        raise Unavailable(NO_PROBABILITIES)
    if len({wrong for wrong, _ in scored}) < 2:
        raise Unavailable("the held-out answers must include right ones and wrong ones")
    wrong, confidences = zip(*scored, strict=True)
    precision, recall, cuts = precision_recall_curve(wrong, [-each for each in confidences])
    f1 = 2 * precision * recall / (precision + recall).clip(1e-9)
    highest_rejected = float(-cuts[f1[:-1].argmax()])
    lowest_accepted: float = min((c for c in confidences if c > highest_rejected), default=1.0)
    return (highest_rejected + lowest_accepted) / 2
