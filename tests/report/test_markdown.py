import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lmvlm.report.markdown import layout

PIECES = [
    *("word", "1", "2. ", " ", "    ", "\t", "\n", "\n\n", "\r\n", "\r", "- ", "> ", "# ", "---"),
    *("*", "**", "_", "~~", "`", "\n```\n", "|", "\\|", "\n|-|-|\n", "[", "](/)", "!", "<", ">"),
    *("&amp;", "\\", "\0", "🙂", "\x0c", "\u2028"),
]


def leaves(nodes):
    for node in nodes:
        yield from leaves(node["children"]) if "tag" in node else [node]


def drawn(text, nodes):
    return "".join(
        f"{node['tag']}({drawn(text, node['children'])})"
        if "tag" in node
        else node.get("text", text[slice(*node["span"])])
        for node in nodes
    )


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_leaves_are_in_order_and_no_word_is_lost(text):
    spans = [leaf["span"] for leaf in leaves(layout(text))]
    ends = [end for span in spans for end in span]
    assert ends == sorted(ends)
    assert re.findall("[w1]", "".join(text[a:b] for a, b in spans)) == re.findall("[w1]", text)


def test_emphasis_too_deep_for_json_is_shown_as_written():
    text = f"{'*' * 600}a{'*' * 600}"
    assert drawn(text, layout(text)) == f"p({text})"


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("**A** [b](http://x/b) b &amp; `c`", "p(strong(A) a(b) b & code(c))"),
        ("2*3*4 in __init__", "p(2literal(*3*)4 in literal(__init__))"),
        ("**北京（首都）**是GPT**模型**。", "p(strong(北京（首都）)是GPTstrong(模型)。)"),
        ("a<br>b", "p(a\nb)"),
        ("42.", "ol(li(42. ))"),
        ("<b>x</b> [y](javascript:z)", "p(<b>x</b> [y](javascript:z))"),
        ("a|b\n-|-\nc|d|e", "table(thead(tr(th(a)th(b)))tbody(tr(td(c)td(d)|e)))"),
        ("```py\r\nx = 1\r\n```\r\nOne\r\ntwo", "pre(language(py)x = 1)p(One\ntwo)"),
        (f"{'long ' * 12}line\nwraps", f"p({'long ' * 12}line wraps)"),
    ],
)
def test_the_tree(text, tree):
    assert drawn(text, layout(text)) == tree
