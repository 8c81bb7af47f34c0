import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lmvlm.support.spool import Spool


@given(st.integers(0, 350), st.slices(350), st.slices(350))
def test_a_spool_behaves_as_a_list(length, first, second):
    items = [f"item {number}" for number in range(length)]
    spool = Spool(iter(items))
    assert list(spool) == list(spool) == items
    assert isinstance(spool[first], Spool)
    assert list(spool[first][second]) == items[first][second]
    assert pickle.loads(pickle.dumps(spool[first])) == items[first]
    assert spool != [*items, "more"]
    with pytest.raises(IndexError):
        spool[length]


def test_a_slice_on_disk_outlives_its_spool_and_has_several_readers(monkeypatch):
    monkeypatch.setattr("lmvlm.support.spool.IN_MEMORY", 10)
    part = Spool(range(1000))[:300]
    assert [a + b for a, b in zip(part, reversed(part), strict=True)] == [299] * 300
