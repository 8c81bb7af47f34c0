"""Every kind of input has the same limits."""

import json
import os
import tracemalloc
from functools import reduce
from pathlib import Path

import pytest

import lmvlm
from icrp_bridge.inputs import to_score
from icrp_bridge.readers.characters import read_characters
from lmvlm.inputs.files.claims import read_file
from lmvlm.inputs.files.columns import Columns
from lmvlm.inputs.files.prose import read_paragraphs, read_text
from lmvlm.inputs.files.question_sets import SetReader
from lmvlm.inputs.files.questions import QuestionColumns
from lmvlm.inputs.files.text import read_bytes
from tests.loopback import TRUE
from tests.storyteller import KEEPER

READERS = {
    "claims": (lambda path: read_file(path, Columns()), {}, "claim"),
    "log": (lambda path: to_score(path, KEEPER, {}), {"question": "A?"}, "answer"),
    "set": (lambda path: SetReader(QuestionColumns()).read(str(path)), {"answer": "B"}, "question"),
    "character": (lambda path: read_characters(path, []), {"name": "A", "facts": "B"}, "questions"),
}


def nested(levels):
    return reduce(lambda inner, _: [inner], range(levels), "x")


def saved(name, text):
    Path(name).write_text(text)
    return Path(name)


@pytest.mark.parametrize("kind", READERS)
def test_past_a_limit_the_refusal_states_it(kind):
    read, row, main = READERS[kind]
    assert read(saved("in.json", json.dumps(row | {main: "x" * 20_000})))
    for cells, limit in [
        ({main: "x" * 20_001}, "20,000"),
        ({main: "x", "note": "x" * 10_000_001}, "10,000,000 characters"),
        ({main: "x", "note": [0] * 1_000_001}, "1,000,000 values"),
        ({main: "x", "note": nested(100)}, "100 levels"),
    ]:
        with pytest.raises(lmvlm.InputError, match=f"in.json.*the limit is {limit}"):
            read(saved("in.json", json.dumps(row | cells)))


@pytest.mark.parametrize(
    ("name", "start", "read"),
    [("a.pdf", "", read_bytes), ("a", "%PDF-", read_bytes), ("a.md", "", read_bytes),
     ("a.txt", "", read_text), ("a.txt", "", read_paragraphs)],
)  # fmt: skip
def test_a_huge_document_is_refused_before_it_is_read(name, start, read):
    os.truncate(path := saved(name, start), 3_000_000_000)  # Sparse, so it takes no room.
    tracemalloc.start()
    try:
        with pytest.raises(lmvlm.InputError, match="the limit is 200,000,000 bytes"):
            read(path)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
        path.unlink()


@pytest.mark.parametrize("read", [read_text, read_paragraphs])
def test_markdown_has_the_limit_on_text(read):
    with pytest.raises(lmvlm.InputError, match="the limit is 10,000,000 characters"):
        read(saved("a.md", "x" * 10_000_001))


def test_an_overlong_cell_is_not_called_broken_quoting():
    with pytest.raises(lmvlm.InputError, match="line 2: too long"):
        read_file(saved("in.csv", "claim,note\na," + "x" * 10_000_001), Columns())


def test_too_many_values_are_refused_before_the_yaml_is_built(monkeypatch):
    monkeypatch.setattr("lmvlm.inputs.files.documents.MOST_VALUES", 50)
    monkeypatch.delattr("yaml.load")
    with pytest.raises(lmvlm.InputError, match="too large; the limit is 50 values"):
        read_characters(saved("a.yaml", "name: A\nfacts:\n" + "- x\n" * 50), [])


def test_aliases_of_a_long_text_count_in_full():
    text = f"name: A\nstyle: &long {'x' * 10_000}\nfacts: [{'*long, ' * 1001}]"
    with pytest.raises(lmvlm.InputError, match="aliases unfolded: too long"):
        read_characters(saved("a.yaml", text), [])


def test_the_deepest_row_is_stored_and_one_that_holds_itself_is_refused(server):
    row = {"claim": TRUE, "note": nested(99)}
    lmvlm.check(row, model=server.model, out="run", trials=1)
    assert lmvlm.open_run("run").results[0].metadata == {"note": nested(99)}
    row["note"] = row
    with pytest.raises(lmvlm.InputError, match="item 1: nested too deeply"):
        lmvlm.check(row, model=server.model)


def test_only_what_is_scored_counts_towards_the_length_of_an_answer():
    long = "word " * 10_000
    thoughtful = f"<think>{long}</think>One."
    chat = [{"role": "System", "content": long}, {"role": "ASSISTANT ", "content": thoughtful}]
    for log in (chat, {"answer": thoughtful}):
        assert [item.answer for item in to_score(log, KEEPER, {})] == ["One."]
