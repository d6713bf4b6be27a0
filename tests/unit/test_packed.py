"""The lanes against the loops that they stand in for."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from verdictpad.packed import BIAS, pack
from verdictpad.rows import Batch, Rule

values = st.integers(1 - BIAS, BIAS - 1) | st.integers(-9, 9) | st.sampled_from([BIAS - 1, 1 - BIAS, 10**7, -(10**7)])
tables = st.integers(1, 4).flatmap(lambda width: st.lists(st.tuples(*[values] * width), min_size=1, max_size=20))
magnitudes = st.integers(0, 60).flatmap(lambda bits: st.integers(0, 2**bits))


def packed(rows):
    return pack("\n".join(" ".join(map(str, row)) for row in rows))


@given(st.text("0123456789000- \t\n", max_size=40) | st.text("19- ac+.e_!", max_size=8))
@settings(max_examples=2000)
def test_it_packs_plain_small_numbers_and_nothing_else(text):
    words = text.split()
    is_plain = words and all(
        re.fullmatch(r"-?\d+", word) and len(word) < 10 and abs(int(word)) < BIAS for word in words
    )
    numbers = pack(text)
    assert (numbers and list(numbers)) == (list(map(int, words)) if is_plain else None)


@given(tables, st.integers(0, 80), st.integers(0, 80))
def test_slices(rows, start, length):
    assert list(packed(rows)[start : start + length]) == [n for row in rows for n in row][start : start + length]


@given(tables, st.data())
def test_within(rows, data):
    slack = st.sampled_from([-1, 0, 0, 0, 1, 2**53])
    ranges = [(min(column) - data.draw(slack), max(column) + data.draw(slack)) for column in zip(*rows, strict=True)]
    expected = all(low <= n <= high for row in rows for n, (low, high) in zip(row, ranges, strict=True))
    assert packed(rows).within(ranges) == expected


@given(tables, st.data())
@settings(max_examples=1500)
def test_breaking(rows, data):
    """A random modulus would divide nothing, so most are made to fit a row, or to miss it by one."""
    rules = []
    for _ in range(data.draw(st.integers(0, 2))):
        weights = tuple(data.draw(magnitudes) * data.draw(st.sampled_from([1, -1])) for _ in rows[0])
        total = abs(Rule(weights, 0).total(data.draw(st.sampled_from(rows))))
        rules.append(Rule(weights, data.draw(st.sampled_from([0, 2, total, total + 1, abs(total - 1)]) | magnitudes)))
    sums = [[(sum(w * n for w, n in zip(weights, row, strict=True)), m) for weights, m in rules] for row in rows]
    expected = bytes(any(total % m if m else total for total, m in each) for each in sums)
    assert Batch(packed(rows), len(rows[0])).breaking(rules) == expected
