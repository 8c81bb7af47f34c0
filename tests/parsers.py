"""Our parsers of what a model or a user writes, and fragments that have troubled one of them."""

from icrp_bridge.judges import read_rating
from icrp_bridge.persons import in_third_person
from icrp_bridge.readers.macros import filled
from icrp_bridge.speech import set_aside, statements
from lmvlm import Reply, Request
from lmvlm.evidence.passages import Passage
from lmvlm.evidence.wiki.queries import queries, titles
from lmvlm.examination.parsing import questions, standings
from lmvlm.examination.parsing.abstentions import abstains
from lmvlm.examination.parsing.conclusions import read_verdict
from lmvlm.examination.parsing.denials import denied
from lmvlm.examination.parsing.follow_ups import read_wants_more
from lmvlm.extraction import splitting
from lmvlm.extraction.fidelity import adds, loses
from lmvlm.extraction.parts import parts
from lmvlm.methods.answers.matching import by_words
from lmvlm.methods.yes_or_no import read_yes_or_no
from lmvlm.models.faults import ErrorResponse, classify
from lmvlm.models.structured import unwrap
from lmvlm.readers.prose.web import as_markdown, parsed
from lmvlm.readers.text import unfenced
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
    "set aside": lambda text: set_aside(text, [(at, at + 1) for at in range(0, len(text), 40)]),
    "third person": lambda text: in_third_person(text, "Ada"),
    "card": lambda text: filled(text, "Ada"),
    "splitter": lambda text: splitting._read(Reply(text=f"Fact{text}"), "A b."),
    "remark": lambda text: splitting._read(Reply(text=f"Remark{text}"), "A b."),
    "fidelity": lambda text: (loses([text], text, True), adds([text], text, text, True)),
    "quotation": lambda text: standings.find_quotation(text, [Passage(text="A b c d.")]),
    "own answer": lambda text: by_words(text, ["a b"], "Who?"),
    "wiki query": lambda text: (queries(text), titles(text)),
    "web page": lambda text: as_markdown(parsed(text.replace("<", "&lt;")), "a page"),
    "fence": unfenced,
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
        "*nods* ",
        "(a b) ",
        "{{a:",
        "{}",
        "a, ",
        "I am ",
        "The cat sat. ",
    ),
]
