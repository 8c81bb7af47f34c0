"""Short answers of the kinds that a verifier finds hard, on the real NLI model.

The labels in cases/ are model-labelled, and none of these rows was trained on.
"""

import shutil
from pathlib import Path

import pytest

import lmvlm
from tests.conftest import invoke

pytestmark = pytest.mark.embedded
CASES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
STILL_WRONG = {"pronoun": {"Edda Lind founded the Norrby bakery. She won a pastry prize."}}
"""By file, the answers that the model misjudges."""


@pytest.fixture(scope="module")
def checker():
    with lmvlm.Checker(split=True, grounded=True) as held:
        yield held


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_each_answer_gets_its_label(checker, path):
    answers = checker.check(path).answers
    wrong = {each.answer for each in answers if (each.verdict or "correct") != each.label}
    assert wrong <= STILL_WRONG.get(path.stem, set())


def test_the_deciding_row_or_line_is_quoted(checker):
    table = "| Room | Beds |\n|---|---|\n| Oak | 2 |\n| Elm | 4 |\n| Ash | 6 |"
    (claim,) = checker.check_answer("The Elm room has 6 beds.", context=table).claims
    assert (claim.standing, claim.cited.quotation) == ("contradicted", "Room: Elm; Beds: 4.")


def test_a_contradiction_with_no_shared_word_quotes_the_line_that_it_breaks(checker):
    story = "Kaela sells rope. Her father was a judge. Kaela is an only child. She likes rain."
    (claim,) = checker.check_answer(
        "Her twin brother visits often.", "Who visits Kaela?", story
    ).claims
    assert (claim.standing, claim.cited.quotation) == ("contradicted", "Kaela is an only child.")


def test_the_rag_guide_runs_as_written():
    root = Path(__file__).parents[2]
    shutil.copytree(root / "examples", "examples")
    guide = (root / "docs/guides/rag-in-ci.md").read_text()
    accept, build = (line.split()[1:] for line in guide.splitlines() if line.startswith("lmvlm "))
    assert [invoke(*accept)[0], invoke(*build)[0]] == [0, 0]
    log = Path("examples/rag.jsonl")
    log.write_text(log.read_text().replace("50 euros. Would", "20 euros. Would"))
    status, said = invoke(*build)
    assert status == 1
    assert " ".join(guide.split("```text\n")[-1].partition("```")[0].split()) in said
