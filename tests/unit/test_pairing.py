"""Which outputs go with which inputs.

A layout is written as its tests, with ";" between them: an input's path, and then those of its outputs.
"""

import random
from contextlib import nullcontext
from functools import partial

import pytest

from tests.support.sets import INPUT, RIGHT, WRONG
from verdictpad import InputError, puzzles
from verdictpad.checking import testsets
from verdictpad.reading.source import Source

LAYOUTS = {
    "Kattis and DOMjudge": "data/sample/1.in data/sample/1.ans; data/secret/1.in data/secret/1.ans",
    "an answer and an output": "1.in 1.ans 1.out; 2.in 2.out; 3.in",
    "Polygon": "tests/01 tests/01.a; tests/02; statements/example.01 statements/example.01.a",
    "Polygon beside others": "tests/01 tests/01.a; examples/1.in examples/1.ans",
    "USACO, old": "I.1 O.1; I.2 O.2; I.10 O.10",
    "CMS": "input/input0.txt output/output0.txt; input/input1.txt output/output1.txt",
    "COCI": "kolo.in.1a kolo.out.1a; kolo.in.1b kolo.out.1b; kolo.dummy.in.1 kolo.dummy.out.1",
    "online-judge-tools": "test/sample-1.in test/sample-1.out; test/random-001.in test/random-001.out",
    "cf-tool": "in1.txt ans1.txt out1.txt; in2.txt ans2.txt",
    "atcoder-tools": "in_1.txt out_1.txt; in_2.txt out_2.txt",
    "Hydro": "input1.in output1.out; input2.in output2.out",
    "CompetiTest": "a_input0.txt a_output0.txt; b_input0.txt b_output0.txt",
    "Code Jam": "set_1/ts1_input.txt set_1/ts1_output.txt; set_2/ts2_input.txt set_2/ts2_output.txt",
    "ejudge": "001.dat 001.ans; 002.dat 002.sol",
    "sibling folders": "in/1.in out/1.out; in/2.txt out/2.txt expected/2.txt; in/3 answers/3; in/a/3 out/a/3; in/4",
    "outputs that keep the input's name": "in/1.in out/1.in; x/tests/2.in x/output/2.in",
    "two styles at once": "in1.txt out1.txt; input1.txt output1.txt",
    "longer folder names": "sample_inputs/a.txt expected_outputs/a.txt myOutputs/a.txt",
    "a folder for each test": "1/input.txt 1/output.txt; 2/input.txt 2/expected_output.txt 2/my_output.txt; 3/in 3/out",
    "a lone pair": "input.txt output.txt mine.out",
    "a lone named input": "smooth.in output.txt",
    "two programs": "tests/1.in tests/1.ans alice/1.out bob/1.out; tests/2.in alice/2.out bob/2.txt",
    "two programs, nested": "in/a/1.txt out/alice/a/1.txt out/bob/a/1.txt; in/b/1.txt out/bob/b/1.txt",
    "numbered runs": "1.in run1/1.out run2/1.out",
    "two problems": "x/tests/1.in x/mine/1.out; y/tests/1.in y/mine/1.out",
    "labelled outputs": "1.in 1.alice.out 1.out.bob 1_my.out 1.carol; 1.hard.in 1.hard.out",
    "loosely alike": "A.IN a.Out; 01.in 1.out; test_2.txt answer2.txt",
    "apart by case": "a.in a.out; A.in A.out",
    "apart by zeros": "1.in 1.out; 01.in 01.out; in001.txt out001.txt",
    "apart by suffix": "in/1.txt out/1.txt; in/1 out/1",
    "apart by punctuation": "1-2.in 1-2.out; 1_2.in 1_2.out; 12.in 12.out",
    "role words in names": "in-range.in in-range.ans; out-range.in out-range.ans; large-input.in large-input.out",
    "role words in folders": "in/out-of-range.txt out/out-of-range.txt; in/timeout.txt out/timeout.txt",
    "all in one input folder": "input/input1.txt input/output1.txt",
    "glued words": "sampleinput1.txt sampleoutput1.txt; testin2.txt testout2.txt; inA.txt outA.txt; b.in3 b.out3",
    "two suffixes": "1.in.txt 1.out.txt; 2.in.txt 2.ans.txt",
    "content alone": "cases/1.txt right/1.txt; cases/2.txt right/2.txt",
    "a shared number alone": "1.in 1.ans 1_fast.out wa1.out; x/entrada1.txt x/saida1.txt; x/entrada2.txt x/saida2.txt",
    "other alphabets": "тест1.in тест1.out; 测试1.in 测试1.out",
}


def _opened(content):
    return nullcontext(Source.of(content))


def find(files):
    return testsets.tests_in({path: partial(_opened, content) for path, content in files.items()}, puzzles.every())


def pairs(test_set):
    """An output that has no input comes as a test of its own."""
    return {test.input.name: sorted(output.name for output in test.outputs) for test in test_set.tests}


def parsed(layout):
    tests = {input: sorted(outputs) for input, *outputs in map(str.split, layout.split(";"))}
    return tests, dict.fromkeys(tests, INPUT) | {path: RIGHT for outputs in tests.values() for path in outputs}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(name):
    expected, files = parsed(LAYOUTS[name])
    found = find(files)
    assert (pairs(found), found.unused) == (expected, [])


@pytest.mark.parametrize("content", ["", "0\n", "Segmentation fault", WRONG.encode("utf-16")])
@pytest.mark.parametrize("path", ["2.out", "out2.txt", "out/2.txt", "alice/2.txt"])
def test_an_output_is_found_whatever_it_holds(path, content):
    found = find({"1.in": INPUT, "2.in": INPUT, "alice/1.txt": RIGHT, path: content})
    assert pairs(found) == {"1.in": ["alice/1.txt"], "2.in": [path]}


@pytest.mark.parametrize("content", ["", "Enter N: VICTORY\n", "Case #1: VICTORY\n", "1\n0\n"])
@pytest.mark.parametrize("path", ["mine/{}.txt", "mine/{}", "{}.res", "{}.txt", "{}.alice", "run/test{}.log"])
def test_outputs_are_found_even_if_all_are_garbled(path, content):
    files = {"1.in": INPUT, "1.ans": RIGHT, "2.in": INPUT, "2.ans": RIGHT}
    found = find(files | {path.format(n): content for n in (1, 2)})
    assert pairs(found) == {f"{n}.in": sorted([f"{n}.ans", path.format(n)]) for n in (1, 2)}


def test_a_garbled_output_that_fits_two_inputs_fails_the_set():
    expected, files = parsed("x/1.in x/1.ans; y/1.in y/1.ans")
    assert pairs(find(files | {"mine/1.txt": ""})) == expected | {"mine/1.txt": []}


def test_a_test_that_lacks_the_output_that_the_others_have_is_named():
    (warning,) = find(parsed("1.in 1.ans mine/1.txt; 2.in 2.ans; 3.in 3.ans mine/3.txt 3.out")[1]).messages()
    assert ("mine/1.txt" in warning.text, warning.text.endswith(" 2.in")) == (True, True)


def test_an_empty_output_is_found_by_its_number():
    found = find({"q1.txt": INPUT, "a1.txt": RIGHT, "q2.txt": INPUT, "a2.txt": ""})
    assert pairs(found) == {"q1.txt": ["a1.txt"], "q2.txt": ["a2.txt"]}


@pytest.mark.parametrize("layout", ["01 01.a", "1.txt 1.out", "in1.txt ans1.txt"])
def test_an_input_is_found_whatever_it_holds(layout):
    input, output = layout.split()
    assert pairs(find({input: "no numbers", output: RIGHT})) == {input: [output]}


@pytest.mark.parametrize(
    ("layout", "stray"), [("1.in 1.ans", "2.ans"), ("test.in test.ans", "test2.out"), ("1.in 1.ans", "old run.log")]
)
def test_the_output_of_a_test_that_is_gone_is_left_unused(layout, stray):
    expected, files = parsed(layout)
    found = find(files | {stray: WRONG})
    assert (pairs(found), found.unused) == (expected, [stray])


@pytest.mark.parametrize(
    ("layout", "orphan"),
    [
        ("sample1.in sample1.ans", "secret1.ans"),
        ("a1.in; b1.in", "c1.out"),
        ("big.in big.ans", "big-random.out"),
        ("x/1.in x/1.out; y/2.in y/2.out", "y/1.out"),
        ("group1/a.in group1/a.out", "group2/a.out"),
        ("easy/input.txt easy/output.txt", "hard/output.txt"),
        ("x/1.in x/1.ans; y/1.in y/1.ans", "mine/1.out"),
        ("1.in 1.ans; 01.in 01.ans", "001.out"),
        ("1.in 1.ans; 2.in 2.ans", "output.txt"),
    ],
)
def test_an_output_is_not_forced_on_an_input(layout, orphan):
    expected, files = parsed(layout)
    found = find(files | {orphan: WRONG})
    assert pairs(found) == expected | {orphan: []}
    with pytest.raises(InputError, match="this output was not checked"):
        next(test for test in found.tests if test.name == orphan).input.open()


def test_what_belongs_to_no_test():
    others = {"a.out": b"\x7fELF", "a.cpp": "", "a.desc": "notes", "out/a.class": "", "input_format.txt": "T, and then"}
    others |= {
        "a.png": b"\x89PNG\0",
        "a.txt": "#include <cstdio>",
        "hints/a.txt": "Think of primes",
        "a.out~": WRONG,
        "config.json": '{"input": "main.js"}',
        "package.json": "{",
        "seed.txt": "42",
        ".a.out": "",
    }
    folders = ["submissions/", "data/invalid_input/", "a.files/", ".venv/", "files/tests/checker-tests/"]
    litter = ["README", "in/README.md", "README.txt", "nohup.out", "._a.in", "__MACOSX/a.in", ".git/a.in", ".DS_Store"]
    found = find(
        {"a.in": INPUT, "a.ans": RIGHT} | others | dict.fromkeys([*litter, *(f"{f}b.in" for f in folders)], "")
    )
    assert pairs(found) == {"a.in": ["a.ans"]}
    assert sorted(found.unused) == sorted([*others, *folders])


def test_every_file_is_checked_or_named():
    chance = random.Random(0)
    parts = [["", "in/", "out/", "x/", "x/in/", "2/"], ["", "in", "ans_", "a", "A"], ["1", "01", "2", "b"]]
    parts.append([".in", ".out", ".ans", ".txt", "", ".a", ".log"])
    for _ in range(400):
        paths = {"".join(map(chance.choice, parts)) for _ in range(chance.randint(1, 12))}
        try:
            found = find({path: chance.choice([INPUT, RIGHT, "", "text"]) for path in sorted(paths)})
        except InputError as error:
            assert all(any(path in note.text for note in error.notes) for path in paths)  # noqa: PT017
            continue
        used = [file.name for test in found.tests for file in (test.input, *test.outputs)]
        assert sorted(used + found.unused) == sorted(paths)
