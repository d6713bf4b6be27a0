"""The lanes against the loops that they stand in for."""

import json
import re
import subprocess

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sitebuild.tools import ROOT
from verdictpad import packed as packed_module
from verdictpad.packed import BIAS, pack
from verdictpad.puzzles.risk.rules import Rule, breaking
from verdictpad.rows import Batch

values = st.integers(1 - BIAS, BIAS - 1) | st.integers(-9, 9) | st.sampled_from([BIAS - 1, 1 - BIAS, 10**7, -(10**7)])
tables = st.integers(1, 4).flatmap(lambda width: st.lists(st.tuples(*[values] * width), min_size=1, max_size=20))
magnitudes = st.integers(0, 60).flatmap(lambda bits: st.integers(0, 2**bits))
texts = st.text("0123456789000- \t\n", max_size=40) | st.text("19- ac+.e_!/:\r\v\0", max_size=8)

# Answers each line, a text and the size of its buffer, with what the page's worker would give Python.
_FILL_UNDER_NODE = """
import { createInterface } from "node:readline";
import { fillLanes } from "./web/js/python/lanes.js";
for await (const line of createInterface({ input: process.stdin })) {
  const [text, size] = JSON.parse(line);
  const lanes = new Uint8Array(size + 3).subarray(3);
  console.log(JSON.stringify([fillLanes(Uint8Array.from(text), lanes), [...lanes]]));
}
"""


@pytest.fixture(scope="module")
def fill_in_javascript():
    command = ["node", "--input-type=module", "--eval", _FILL_UNDER_NODE]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def fill(text, lanes):
            print(json.dumps([list(text), len(lanes)]), file=node.stdin, flush=True)
            count_and_largest, lanes[:] = json.loads(node.stdout.readline())
            return count_and_largest

        yield fill


def packed(rows):
    return pack("\n".join(" ".join(map(str, row)) for row in rows))


@given(texts)
@settings(max_examples=1000)
def test_it_packs_plain_small_numbers_and_nothing_else(text):
    words = re.findall(r"[^ \t\n]+", text)
    is_plain = words and all(
        re.fullmatch(r"-?\d+", word) and len(word) < 10 and abs(int(word)) < BIAS for word in words
    )
    numbers = pack(text)
    assert (numbers and list(numbers)) == (list(map(int, words)) if is_plain else None)


@given(texts | st.lists(values | st.sampled_from([BIAS, -BIAS, 2**32 + 5])).map(lambda row: " ".join(map(str, row))))
@example("1 2 3")
@example("-0 000000001")
@example("0000000001")
@example("-000000001")
@example("1-2")
@settings(max_examples=1000)
def test_the_pages_javascript_packs_just_what_python_does(fill_in_javascript, text):
    by_python, by_javascript = pack(text), packed_module._by_shortcut(text.encode(), fill_in_javascript)
    assert (by_javascript and list(by_javascript)) == (by_python and list(by_python))
    if by_python:
        largest = max(map(abs, by_python))
        assert by_javascript.within([(-largest, largest)])
        assert not by_javascript.within([(1 - largest, largest - 1)])


def test_a_shortcut_in_doubt_leaves_the_text_to_python(monkeypatch):
    monkeypatch.setattr(packed_module, "fill_lanes", lambda text, lanes: (0, 0))
    assert list(pack("12 -3")) == [12, -3]


def test_the_example_in_the_docstring():
    assert f"{pack('12 -3').lanes:020x}" == "".join(packed_module.__doc__.split()[-2:])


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
@settings(max_examples=700)
def test_breaking(rows, data):
    """A random modulus would divide nothing, so most are made to fit a row, or to miss it by one."""
    rules = []
    for _ in range(data.draw(st.integers(0, 2))):
        weights = tuple(data.draw(magnitudes) * data.draw(st.sampled_from([1, -1])) for _ in rows[0])
        total = abs(Rule(weights, 0).total(data.draw(st.sampled_from(rows))))
        rules.append(Rule(weights, data.draw(st.sampled_from([0, 2, total, total + 1, abs(total - 1)]) | magnitudes)))
    sums = [[(sum(w * n for w, n in zip(weights, row, strict=True)), m) for weights, m in rules] for row in rows]
    expected = bytes(any(total % m if m else total for total, m in each) for each in sums)
    assert breaking(Batch(packed(rows), len(rows[0])), rules) == expected
