"""No text crashes a parser. benchmarks/parsers.py times them on the same fragments."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.parsers import FRAGMENTS, PARSERS

TEXTS = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=12).map("".join)


@pytest.mark.parametrize("name", PARSERS)
@given(TEXTS)
def test_a_parser_takes_any_text_and_reads_it_the_same_way_twice(name, text):
    assert repr(PARSERS[name](text)) == repr(PARSERS[name](text))
