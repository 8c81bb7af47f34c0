import pytest

from lmvlm.inputs.text.parts import parts
from lmvlm.support.reasoning import thoughts_in, without_thoughts

ANSWER = "Turin is in Italy."


@pytest.mark.parametrize(
    "thought",
    [
        "<think>\nSpain? No.\n</think>",
        '<THINKING>It says "Spain"</THINKING>',
        "[THINK]Spain?[/THINK]",
        "<think>The tag is `</think>`. Spain?</think>",
        "<think>Spain?</think> <think>No.</think>",
        "Spain? No.\n</think>",
        "Spain? </think>",
        "Spain?</think>No.</think>",
    ],
)
def test_reasoning_is_left_out(thought):
    text = f"{thought}\n{ANSWER}"
    assert (thoughts_in(text), without_thoughts(text)) == ([thought], ANSWER)
    assert [part.text for part in parts(text) if not part.skipped] == [ANSWER]


def test_a_block_may_open_a_line_or_never_close():
    assert without_thoughts(f"Well.\n<think>Spain?</think>{ANSWER}") == f"Well.\n{ANSWER}"
    assert without_thoughts("<think>Spain?") == without_thoughts("<think>a</think><think>b") == ""
    assert without_thoughts("Hm.</think> yes") == "yes"


@pytest.mark.parametrize(
    "mention",
    [
        "Some models write <think> first.",
        "They reason between <think> and </think> tags.",
        "It ends at </think>, they say.",
        'It ends at "</think>" or `</think>`.',
        "<think> is a tag.",
        "See the [reasoning](https://example.org).",
        "[Reasoning](https://example.org) is hard.",
        "It looks so:\n```\n<think>\nHm.\n</think>\n```",
    ],
)
def test_a_mention_cuts_nothing(mention):
    text = f"{mention}\n\n{ANSWER}"
    assert (thoughts_in(text), without_thoughts(text)) == ([], text)
    assert "reasoning" not in [part.skipped for part in parts(text)]
    assert parts(text)[-1].text == ANSWER
