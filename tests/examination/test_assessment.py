import asyncio
import json

import pytest

from lmvlm.evidence.passages import Passage
from lmvlm.evidence.search import Index
from lmvlm.examination.weighers.assessment import assess
from lmvlm.models.chat import Reply
from lmvlm.records.findings import Claim

ENTAILED, NEUTRAL, CONTRADICTED = [0.99, 0.009, 0.001], [0.004, 0.99, 0.006], [0.001, 0.009, 0.99]
OPENED = "Ferries were busy. The Harbour Bridge opened in 1932."
DESIGNED = "Bradfield designed it."
RECORD = ["Owls hunt at night.", OPENED, DESIGNED]


class Scripted:
    """Gives `finding` for a premise that holds every cue, and is otherwise neutral."""

    name = "scripted"

    def __init__(self, finding=NEUTRAL, *cues):
        self.finding, self.cues, self.pairs = finding, cues, []

    async def complete(self, request):
        texts = [message["content"] for message in request.messages]
        self.pairs += zip(texts[::2], texts[1::2], strict=True)
        cued = [all(cue in premise for cue in self.cues) for premise in texts[::2]]
        return Reply(text=json.dumps([self.finding if each else NEUTRAL for each in cued]))


def assessed(entailer, text, record=RECORD, *, question=None, grounded=False, query=None):
    index = Index([Passage(text=each) for each in record])
    claim = Claim(text=text, question=question)
    return asyncio.run(assess(entailer, claim, index, grounded=grounded, query=query))


@pytest.mark.parametrize("grounded", [False, True])
@pytest.mark.parametrize(
    ("claim", "finding", "standing", "verdict"),
    [
        ("The Harbour Bridge opened in 1932.", ENTAILED, "supported", "correct"),
        ("The Harbour Bridge opened in 1923.", CONTRADICTED, "contradicted", "incorrect"),
        # The record has every word of this one.
        ("Owls designed the Harbour Bridge.", CONTRADICTED, "contradicted", "incorrect"),
    ],
)
def test_a_plain_passage_settles_a_claim_and_is_cited(claim, finding, standing, verdict, grounded):
    found = assessed(Scripted(finding, "1932"), claim, grounded=grounded)
    assert (found.standing, found.verdict, found.settled) == (standing, verdict, True)
    assert found.quotes == [("The Harbour Bridge opened in 1932.", Passage(text=OPENED))]


@pytest.mark.parametrize("grounded", [False, True])
def test_silence_settles_a_claim_only_under_grounded(grounded):
    found = assessed(Scripted(), "The bridge was painted by convicts.", grounded=grounded)
    assert (found.standing, found.verdict, found.settled) == ("unsupported", "incorrect", grounded)


@pytest.mark.parametrize("record", [[], RECORD])
def test_a_record_that_shares_no_word_is_not_read(record):
    entailer = Scripted(ENTAILED)
    found = assessed(entailer, "Copper conducts heat.", record)
    assert (found.standing, found.settled, found.quotes) == ("unsupported", False, [])
    assert not entailer.pairs


def test_a_contradiction_by_a_text_on_another_subject_does_not_count():
    found = assessed(Scripted(CONTRADICTED), "Cleopatra ruled Egypt at night from Alexandria.")
    assert (found.standing, found.settled) == ("unsupported", False)


def test_a_claim_may_span_two_passages():
    claim = "Bradfield designed the bridge that opened in 1932."
    found = assessed(Scripted(ENTAILED, "1932", "Bradfield"), claim, grounded=True)
    assert (found.standing, found.settled) == ("supported", True)
    assert [quote.passage.text for quote in found.quotes] == [OPENED, DESIGNED]


def test_a_contradiction_that_no_one_passage_makes_settles_nothing():
    claim = "Bradfield designed the bridge that opened in 1932."
    found = assessed(Scripted(CONTRADICTED, "1932", "Bradfield"), claim)
    assert (found.standing, found.settled) == ("unsupported", False)


def test_the_sentence_that_decides_is_quoted_and_not_the_one_with_the_names():
    record = ["The Harbour Bridge is in Sydney. It stands 134 metres tall."]
    found = assessed(Scripted(CONTRADICTED, "134"), "The Harbour Bridge is 90 metres tall.", record)
    assert [quote.sentence for quote in found.quotes] == ["It stands 134 metres tall."]


def test_a_figure_that_the_record_lacks_is_never_plainly_supported():
    found = assessed(Scripted(ENTAILED), "The Harbour Bridge opened on 19 March 1932.")
    assert (found.standing, found.settled) == ("supported", False)


def test_only_a_bare_answer_is_read_with_its_question():
    question, sentence = "When did the bridge open?", "The Harbour Bridge was opened in 1932."
    bare, whole = Scripted(), Scripted()
    assessed(bare, "1932", question=question)
    assessed(whole, sentence, question=question)
    assert all(question in hypothesis for _, hypothesis in bare.pairs)
    assert {hypothesis for _, hypothesis in whole.pairs} == {sentence}


def test_a_long_source_costs_no_more_and_its_far_end_is_found():
    table = "row cell " * 3000 + "Harbour Bridge opened 1932 " + "row cell " * 100
    record = [*(f"Ferry {number} left the quay." for number in range(500)), table]
    entailer = Scripted(ENTAILED, "1932")
    found = assessed(entailer, "The Harbour Bridge opened in 1932.", record)
    assert found.standing == "supported"
    assert "1932" in found.quotes[0].sentence
    assert sum(len(premise.split()) for premise, _ in entailer.pairs) < 500


def test_a_query_leads_the_search():
    record = [*(f"The bridge has lamp {number}. " * 10 for number in range(9)), "Ennis built it."]
    claim = "The bridge had a builder."
    assert record[-1] not in str(assessed(Scripted(), claim, record).passages)
    assert record[-1] in str(assessed(Scripted(), claim, record, query="bridge Ennis").passages)
