"""Our parsers of what a model or a user writes, and fragments that have troubled one of them."""

from icrp_bridge.judges import read_rating
from icrp_bridge.speech import statements
from lmvlm import Reply, Request
from lmvlm.examination.parsing import questions, standings
from lmvlm.examination.parsing.conclusions import read_verdict
from lmvlm.examination.parsing.denials import denied
from lmvlm.examination.parsing.follow_ups import read_wants_more
from lmvlm.extraction.parts import parts
from lmvlm.methods.answers.abstentions import abstains
from lmvlm.methods.yes_or_no import read_yes_or_no
from lmvlm.models.faults import ErrorResponse, classify
from lmvlm.models.structured import unwrap
from lmvlm.records.findings import Claim
from lmvlm.support.reasoning import without_thoughts

DECISION = Request(messages=[], choices=("True", "False"))

PARSERS = {
    "verdict": lambda text: read_verdict(text, "Turin is in Spain."),
    "verdict, long claim": lambda text: read_verdict(f"The claim that {text}", text[2:-9], [text]),
    "standing": lambda text: (standings.read_standing(text, "A b."), standings.is_quoting(text)),
    "more questions": read_wants_more,
    "question": lambda text: questions.first_question(f"{text}?"),
    "fairness": lambda text: questions.is_fair(text, Claim(text=text), []),
    "last word": questions.without_last_word,
    "denial": denied,
    "yes or no": read_yes_or_no,
    "abstention": abstains,
    "rating": lambda text: read_rating(Reply(text=text)),
    "structured": lambda text: unwrap(Reply(text=f"{{{text}}}"), DECISION),
    "prose": parts,
    "speech": lambda text: list(statements(text, "Ada")),
    "thoughts": without_thoughts,
    "error": lambda text: classify(ErrorResponse.read(400, text, {}, []), ["seed"]),
}

FRAGMENTS = [
    *"!.?,;:-*_#>'\"“「«([{<`\\ \n\ta1。我",
    *("\n ", ". ", "a. ", "a ", " 'a", "1.", "\n1. ", "\u0301\u0316", "<think>", "<a ", '{"a":'),
    *("the claim is correct, ", "the claim that ", "is not ", "based on x, ", "verdict: "),
    *("verdict\n", "true\n", "so ", "do you have ", "i have more ", "i do not know but ", "model "),
    *(
        "what: ",
        "score: ",
        "score ",
        "1 ",
        "no any ",
        "该说法",
        "根据",
        "](",
        "- a\n",
        "The cat sat. ",
    ),
]
