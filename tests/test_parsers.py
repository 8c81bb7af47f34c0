"""No text crashes a parser. benchmarks/parsers.py times them on the same fragments."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.parsers import FRAGMENTS, PARSERS

TEXTS = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=12).map("".join)


@pytest.mark.parametrize("name", PARSERS)
@given(TEXTS)
def test_no_text_makes_a_parser_raise_or_give_what_cannot_be_stored(name, text):
    pickle.dumps(PARSERS[name](text))
