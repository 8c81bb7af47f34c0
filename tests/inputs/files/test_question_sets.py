import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from lmvlm import InputError
from lmvlm.config import Options
from lmvlm.inputs.files.question_sets import MAKERS, SetReader
from lmvlm.inputs.files.questions import Question, QuestionColumns
from lmvlm.methods.answers import by_substring, by_words
from lmvlm.methods.parsing.replies import abstains
from lmvlm.reproduce.plan import Sample
from tests.bridge.test_roleplay_readers import write

read = SetReader(QuestionColumns()).read
ANSWERS = ["Oslo", "Christiania"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", {"question": "Where?", "answer": ANSWERS}),
        ("a.json", [{"input": "Where?", "output": json.dumps(ANSWERS), "id": 7}]),
        ("a.json", [{"question": "Where?", "golden_answer": "Oslo/Christiania", "answer_fid": ""}]),
        ("a.csv", "metadata,problem,answer\n{},Where?,Oslo | Christiania\n"),
        ("a.csv", f'question,answers\nWhere?,"{ANSWERS}"\n'),
        ("a.csv", "Question,Correct Answers,Incorrect Answers\nWhere?,Oslo; Christiania,Bergen\n"),
        ("a.csv", "question,answer\nWhere?,Oslo\nWhere?,Christiania\n"),
    ],
)
def test_a_question_file_in_any_form(name, content):
    assert [(q.text, q.answers) for q in read(str(write(name, content)))] == [("Where?", ANSWERS)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("question,note\nA?,x\n", "no column of gold answers"),
        ("question,answer\nA?,\n", "line 2.*no gold"),
    ],
)
def test_a_bad_question_file_names_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(str(write("a.csv", content)))


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    """The four sets as their makers pack them, with one question of our own in each."""
    write("lama/data/relations.jsonl", {"relation": "P1", "template": "[X] lies in [Y] ."})
    facts = (json.dumps({"sub_label": "Holm", "obj_label": each}) for each in ANSWERS)
    write("lama/data/TREx/P1.jsonl", "\n".join(facts))
    shutil.make_archive("site/data", "zip", "lama")
    trivia = {"Question": "Where?", "Answer": {"Value": "Oslo", "Aliases": ANSWERS}}
    write("trivia/triviaqa-unfiltered/unfiltered-web-dev.json", {"Data": [trivia], "Version": 1})
    shutil.make_archive("site/triviaqa-unfiltered", "gztar", "trivia")
    write("site/NQ-open.dev.jsonl", {"question": "where", "answer": ANSWERS})
    write(
        "site/popQA.tsv", 'id\tquestion\tpossible_answers\n1\tWhere?\t"[""Oslo"", ""Christiania""]"'
    )
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("LMVLM_SETS_URL", f"http://127.0.0.1:{site.server_port}")
        monkeypatch.setenv("LMVLM_CACHE", "cache")
        Path("lama").rename("unpacked")
        yield
        site.shutdown()


def test_named_sets_are_downloaded_once(mirror):
    sets = SetReader(QuestionColumns()).read_all(list(MAKERS))
    assert list(sets) == ["LAMA", "TriviaQA", "NQ", "PopQA"]
    assert [question.answers for (question,) in sets.values()] == [ANSWERS] * 4
    assert sets["LAMA"][0].text == "Holm lies in ___."
    assert read("unpacked") == sets["LAMA"]
    shutil.rmtree("site")
    assert SetReader(QuestionColumns()).read_all(list(MAKERS)) == sets


def test_a_bad_download_leaves_nothing_cached(mirror):
    Path("site/popQA.tsv").unlink()
    write("site/data.zip", "<html>Sign in</html>")
    for name, cause in [("popqa", "cannot fetch.*404"), ("lama", "not a zip")]:
        with pytest.raises(InputError, match=cause):
            read(name)
    assert not list(Path("cache/sets").iterdir())


def test_a_fact_of_lama_that_is_no_object_is_refused_by_its_place():
    write("lama/relations.jsonl", {"relation": "P1", "template": "[X] lies in [Y] ."})
    write("lama/TREx/P1.jsonl", '"Holm"')
    with pytest.raises(InputError, match=r"P1\.jsonl, item 1: expected a fact"):
        read("lama")


def test_a_sample_is_seeded_extends_and_stays_apart_from_the_held_out_items():
    questions = [Question(id=f"{n}", text=f"Q{n}", answers=["a"]) for n in range(1500)]
    usual, few, other = (
        Sample.of("s", questions, Options(**flags)) for flags in ({}, {"limit": 10}, {"seed": 1})
    )
    assert (len(usual.questions), len(usual.held_out)) == (1000, 100)
    assert (few.questions, few.held_out) == (usual.questions[:10], usual.held_out)
    assert other.questions != usual.questions
    assert not {q.id for q in usual.questions} & {q.id for q in usual.held_out}


@pytest.mark.parametrize(
    ("claim", "answer", "question", "words", "substring"),
    [
        ("It was Napoleon.", "pol", "Who?", False, True),
        ("Tokyo Tower is in Paris.", "Tokyo", "Tokyo Tower is in ___.", False, True),
        ("Tokyo Tower is in Tokyo.", "Tokyo", "Tokyo Tower is in ___.", True, True),
        ("Mars is smaller.", "Mars", "Is Mars or Venus smaller?", True, True),
        ("It is in Lodi, in the U.S.A.", "Lodí", "Where?", True, False),
        ("There are 7 of them.", "Seven", "How many?", True, False),
        ("It has 1,000 Beatles.", "the Beatle", "What?", True, False),
        ("It opened on November 23rd, 1996.", "23 November 1996", "When?", True, False),
        ("It is Lyon.", "Lyon", "Eucherius of Lyon was born in ___.", True, True),
        ("It is 6.4.", "4", "How much?", False, True),
        ("It is vitamin C.", "Vitamin A", "Which?", False, False),
        ("It is Rome.", "IT", "Where?", False, True),
        ("J. K. Rowling did.", "J.K. Rowling", "Who?", True, False),
        ("他住在北京。", "北京", "他住在哪里？", True, True),
    ],
)
def test_matching(claim, answer, question, words, substring):
    assert by_words(claim, [answer], question) == words
    assert by_substring(claim, [answer], question) == substring


@pytest.mark.parametrize(
    ("reply", "abstention"),
    [
        ("I **don’t** know.", True),
        ("I'm not aware of any film by that name.", True),
        ("I'm sorry, but I can't assist with that.", True),
        ("I couldn't find any information about Bob.", True),
        ("I'm not sure, but I think it is Paris.", False),
        ("Unknown Pleasures was their debut.", False),
        ('She sang "I Don\'t Know How to Love Him".', False),
    ],
)
def test_abstentions(reply, abstention):
    assert abstains(reply) == abstention
