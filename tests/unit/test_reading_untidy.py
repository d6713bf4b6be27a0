import random
import subprocess
import sys

import pytest

from tests.support import copies
from tests.support.calls import refusal, solution
from tests.support.tree import ROOT
from verdictpad import InputError
from verdictpad.reading.untidy import readings
from verdictpad.solution import WholeSample


def rows_of(solved):
    return [solved.query(number + 1).row for number in range(len(solved))]


ROWS = [(1, 3, 7), (3, 4, 4), (4, 2, 6)]


@pytest.mark.parametrize("name", copies.WITH_OUTPUT)
def test_a_sample_is_split_into_its_halves(name):
    solved = solution("bo", copies.WITH_OUTPUT[name])
    assert rows_of(solved) == ROWS
    assert solved.whole_sample in [WholeSample(text, copies.OUTPUT) for text in (copies.INPUT, copies.FLAT + "\n")]
    assert solved.messages


@pytest.mark.parametrize("name", copies.INPUT_ONLY)
def test_an_input_is_found_and_no_output_is_made_up(name):
    solved = solution("bo", copies.INPUT_ONLY[name])
    assert (rows_of(solved), solved.whole_sample) == (ROWS, None)
    assert solved.messages


@pytest.mark.parametrize("name", copies.WRONG_OUTPUTS)
def test_a_wrong_output_stays_wrong(name):
    text, output = copies.WRONG_OUTPUTS[name]
    assert solution("bo", text).whole_sample == WholeSample(copies.INPUT, output)


@pytest.mark.parametrize("name", copies.WITH_OUTPUT | copies.INPUT_ONLY)
@pytest.mark.parametrize(("right", "wrong"), [("4 2 6", "4 2"), ("4 2 6", "4 2 6 1 5 5"), ("3 4 4", "3 4x 4")])
def test_a_damaged_input_is_refused_in_any_wrapping(name, right, wrong):
    refusal("bo", (copies.WITH_OUTPUT | copies.INPUT_ONLY)[name].replace(right, wrong))


def test_all_that_is_skipped_is_quoted():
    text = f"Limit (1 s)\nInput\n{copies.INPUT}Output\nCopiar\n{copies.OUTPUT}Input 2\n1\n1 5 5\nOutput 2\nG\n"
    facts = [["“Limit (1 s)”, “Input”"], ["line 7", "“Output”"], ["“Copiar”, “Input 2”, “1”", "3 more"], ["2 samples"]]
    for message, its_facts in zip(solution("bo", text).messages, facts, strict=True):
        assert all(fact in str(message) for fact in its_facts), message


@pytest.mark.parametrize(
    ("after", "output"),
    [
        ("```outputD\nG\nB\n```", "D\nG\nB\n"),
        ("```textD\nG\n```", "D\nG\n"),
        ("Output\n```D\nG```", "D\nG\n"),
        ("Output\n```CMD\nD\nG\n```", "D\nG\n"),
        ("OutputCopyD\nG\nB", "D\nG\nB\n"),
        ("Output\nCase #1:\nG\nG", "Case #1:\nG\nG\n"),
        ("Output\nno way to win\nG", "no way to win\nG\n"),
        ("$ ./a.out\nCase 1: G\nCase 2: G", "Case 1: G\nCase 2: G\n"),
    ],
)
def test_an_output_keeps_its_first_line(after, output):
    assert solution("bo", f"2\n1 5 5\n2 5 5\n{after}").whole_sample.output == output


def test_a_verdict_of_two_words_may_be_wrapped():
    solved = solution("risk", "1\n1\n2 2\n2\n4 4\n1 0\nkerkerknight\nrules kerbowen\nrules")
    assert solved.whole_sample.output == "kerkerknight rules\nkerbowen rules\n"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("smooth", "3\n12\nabc\n1\n45\n", "line 3, column 1: expected the F of row 2, found “abc”"),
        ("smooth", "2\n6\n7\nabc\n8\n", "found “abc”"),
        ("smooth", "3\n6\n7\nabc\n", "found “abc”"),
        ("smooth", "3\n6\n7\n\nThanks for any help\n", "the input ends before the F of row 3"),
        ("smooth", "1\n7 million\n", "found “million”"),
        ("smooth", "2\n6\n7\n8 apples\n", "found “8”"),
        ("smooth", "2\n6\n7\n2.5\n", "found “2.5”"),
        ("smooth", "Sample Input\n2\n6\n7\n1O\nSample Output\nVICTORY\nDEFEAT\n", "found “1O”"),
        ("smooth", "2\n6\n7\n\n2.5\nVICTORY\nDEFEAT\n", "found “2.5”"),
        ("smooth", "2\n6\n7\nl2\nÇıktı 1\nVICTORY\nDEFEAT\n", "found “l2”"),
        ("bo", "1\n1 5 5\nking 5 5\nOutput\nG\n", "found “king”"),
        ("smooth", "1\n7\tmillion\n", "found “million”"),
        ("smooth", "2\n6\n7\nF = 8\n", "found “F”"),
        ("smooth", "2\n6\n7\n<b>8</b> and so on\n", "found “<b>8</b>”"),
        ("smooth", "3 rows\n1\n6\n", "found “rows”"),
        ("smooth", "3 # the count\n1\n6\n", "found “#”"),
        ("smooth", "2 input rows\n1\n6\n", "found “input”"),
        ("smooth", "There are 2 rows\n1\n6\n", "found “rows”"),
        ("smooth", "N = 3\nvalues\n1\n6\n", "found “values”"),
        ("smooth", "Enter n: 2\nInput values:\n1\n6\n", "found “Input”"),
        ("smooth", "Enter n: 3\nvalues: 1 6\n", "found “values:”"),
        ("smooth", "2\nInput\n1\n6\n", "found “Input”"),
        ("smooth", "1e1 6\nVICTORY\n", "found “1e1”"),
        ("smooth", "2^1 6\nVICTORY\n", "found “2^1”"),
        ("smooth", "<h2>Input</h2><pre>2\n1\n6\n", "found “<h2>Input</h2><pre>2”"),
        ("smooth", "Sample Input 1\n6\n", "the input ends before"),
        ("smooth", "Input 2 2 6 7 Output VICTORY DEFEAT", "found “7”"),
        ("smooth", "Input\n3\n6\nOutput\nVICTORY\nInput\n1\n6\nOutput\nVICTORY", "line 3, column 2: the input ends"),
        ("smooth", "1\n6\nand\n1\n7\n", "line 4, column 1: a second input starts here"),
        ("smooth", "1\n6\nInput\n1\n7\nOutput\nDEFEAT", "a second input starts here"),
        ("smooth", "1\n6\nVICTORY\n1\n7\nDEFEAT\n", "a second input starts here"),
        ("smooth", "2\n6\n7\n1\n2\n3\n", "found “1”"),
        ("smooth", "3\n12\nabc\n1\n45\nVICTORY", "found “abc”"),
        ("smooth", "int main() {\n  int n = 0;\n  cin >> n;\n}", "found “cin”"),
        ("bo", "3,,\n2,120,120\n4,378,611\n", "the input ends before the type of case 3"),
        ("bo", "1 3\n2 1 5 5\n3 2 5 5\n", "line 3, column 8: the input ends before the type of case 3"),
        ("risk", "1\n1\n1 2\n2 1\n3 3\n4 4\n5 5 5", "found “4”"),
        ("bo", "1\n1 5 5 B\n", "found “B”"),
        ("bo", "1\nB\n1 5 5\n", "found “B”"),
        ("bo", "1\n1 5 5\nking 5 5\n", "found “king”"),
        ("bo", "1\n1 5 5\nG\n2 5 5\nG\n", "found “G”"),
        ("bo", "2 G\n1 5 5\n2 5 5\n", "found “G”"),
        ("bo", "1 5 5\n2 5 5\n3 5 5\n4 5 5\n", "found “5”"),
        ("risk", "1\n1\n1,024\n1\n2,048\n", "found “1,024”"),
        ("risk", "1\n1\n1 2\n1\n2,345\n", "found “2,345”"),
        ("risk", '1\n1\n"1,234"\n1\n"2,345"\n', "found “1,234”"),
        ("risk", "1\n1\n1,234,5\n1\n2,345\n", "found “2,345”"),
        (
            "risk",
            "1\n1\n1 1\n1\n\xad1 1\n",
            "line 5, column 1: expected the x of destination 1 of case 1, found “⟨U+00AD⟩1”",
        ),
        ("smooth", "Input \xad1 6", "found “⟨U+00AD⟩1”"),
    ],
)
def test_what_could_be_misread_is_refused(name, text, cause):
    assert cause in str(refusal(name, text))


@pytest.mark.parametrize(
    ("name", "text", "rows"),
    [
        ("bo", "2,,\n2,120,120\n4,378,611\n", [(2, 120, 120), (4, 378, 611)]),
        ("bo", "type,n,m\r\n1\r\n2,120,120\r\n", [(2, 120, 120)]),
        ("risk", "1,\n1,\n-1,200\n1,\n2,345\n", [(2, 345)]),
        ("smooth", "1. 2\n2. 6\n3. 7\n", [(6,), (7,)]),
        ("bo", "  1 │ 1\n  2 │ 1 5 5\n", [(1, 5, 5)]),
        ("smooth", "1\xad\n6\xad\n", [(6,)]),
        ("smooth", "Input 3 2 6 7 Output 3 VICTORY DEFEAT", [(6,), (7,)]),
        ("smooth", "2\n6\n7\n1\n2\n3\nVICTORY\nDEFEAT\n", [(6,), (7,)]),
        ("smooth", "Alice, today at 10:03\n2\n6\n7", [(6,), (7,)]),
        ("smooth", "Input:`2\n6\n7`", [(6,), (7,)]),
        ("smooth", "Input [2,100,200]", [(100,), (200,)]),
    ],
)
def test_read_as_meant(name, text, rows):
    assert rows_of(solution(name, text)) == rows


def applied(text, fix):
    lines = text.splitlines(True)
    start = sum(map(len, lines[: fix.place.line - 1])) + fix.place.column - 1
    return text[:start] + fix.text + text[start + fix.place.length :]


@pytest.mark.parametrize(
    ("name", "text", "cured"),
    [
        ("smooth", "2\n6\n7\n8\n", []),
        ("smooth", "Input: 6 7\nOutput", []),
        ("bo", "Input\n(1,5,5)\n(2,5,5)\nG\nG", ["Input\n2\n(1,5,5)\n(2,5,5)\nG\nG"]),
        ("bo", "type,n,m\n1,400,400\n3,200,300\n", ["type,n,m\n2\n1,400,400\n3,200,300\n"]),
        ("bo", "9\n1 5 5\n", ["1\n1 5 5\n"]),
        ("risk", "1\n3\n1 2\n1\n3 3\n", ["1\n1\n1 2\n1\n3 3\n"]),
        ("risk", "1\n1\n1 2\n3 3\n4 4\n", ["1\n1\n1 2\n2\n3 3\n4 4\n"]),
        ("smooth", "1\n1,024\n", ["1\n1024\n"]),
        ("smooth", "2\n1,500\n", ["2\n1, 500\n"]),
        ("smooth", "1\n1O\n", ["1\n10\n"]),
        ("smooth", "1\n6.0\n", ["1\n6\n"]),
        ("smooth", "2 # the count\n6\n7\n", ["2 \n6\n7\n"]),
        ("risk", "1 1 1 1 1 \xad1 1", []),
        ("smooth", "2\n6\n7\n1\n2\n3\n", []),
        ("smooth", "1\n2.5\n", []),
        ("risk", "1\n1\n1 2\n1\n7 − 7\n", []),
        ("risk", "1\n1\n1 2\n1\n7 minus 7\n", []),
        ("risk", "1\n1\n1 2\n1\n7,000\n", []),
        ("smooth", "1\n7 million\n", []),
        ("smooth", "1\n7.000\n", []),
        ("smooth", "1\n5ll\n", []),
        ("smooth", "1\n1 000 000\n", ["1\n1000000\n"]),
        ("smooth", "3\n1\u202f000\n7\n20\xa0050\n", ["3\n1000\n7\n20050\n"]),
        ("bo", "1\n4 500 1 000\n", ["1\n4 500 1000\n"]),
        ("smooth", "1\n1 234 567\n", []),
        ("smooth", "9\n1 000 000\n", []),
        ("bo", "2\n5 5 5\n", []),
    ],
)
def test_fixes(name, text, cured):
    assert [applied(text, fix) for fix in refusal(name, text).fixes] == cured
    assert all(len(solution(name, each)) for each in cured)


def test_digits_grouped_by_spaces_are_named():
    error = refusal("smooth", "2\n7\n 1 000 000\n")
    assert (error.place.line, error.place.column, "“1 000 000”" in error.text, "N" in error.hint) == (3, 2, True, False)
    assert "“1 234 567” on line 2" in refusal("smooth", "1\n1 234 567\n").hint


@pytest.mark.parametrize(
    ("line", "damaged", "cause"),
    [(5, "-1234567\n", "line 5, column 1: move 3 of case 1 has 1 number"), (5, "", "N of case 1 on line 2 is 70000")],
)
def test_a_loss_is_found_in_a_large_input(line, damaged, cause):
    lines = ["1\n", *(["70000\n"] + ["-1234567 -7654321\n"] * 70_000) * 2]
    lines[line - 1] = damaged
    error = refusal("risk", "".join(lines))
    assert cause in f"{error} {error.hint}".replace("70,000", "70000")


def test_line_numbers_that_could_be_rows_are_named():
    assert "line numbers" in refusal("smooth", "2\n6\n7\n1\n2\n3\n").hint


def test_an_output_given_as_the_input_is_named():
    assert "looks like an output" in refusal("bo", copies.OUTPUT).hint


def test_a_count_that_could_belong_to_its_label_is_warned_of():
    assert "would also fit" in solution("smooth", "Test: 3\n2\n6\n7").messages[-1].text
    assert len(solution("smooth", "Test: 3\n5\n6\n7").messages) == 1


def test_a_whole_sample_of_another_puzzle_is_recognised():
    assert "bo" in refusal("smooth", copies.WITH_OUTPUT["a PDF's columns side by side"]).valid_for


def test_every_fix_cures_and_every_split_holds():
    dice = random.Random(1)
    texts = [*copies.WITH_OUTPUT.values(), *copies.INPUT_ONLY.values()]
    fixes = splits = 0
    for _ in range(300):
        text = dice.choice(texts)
        at = dice.randrange(len(text))
        text = text[:at] + dice.choice(["", "\n", " ", "1", "O", "\n1 5 5\n", "G"]) + text[at + dice.randrange(3) :]
        try:
            solved = solution("bo", text)
        except InputError as error:
            fixes += len([solution("bo", applied(text, fix)) for fix in error.fixes])
            continue
        if solved.whole_sample:
            splits += 1
            again = solution("bo", solved.whole_sample.input)
            assert (rows_of(again), again.whole_sample) == (rows_of(solved), None)
    assert min(fixes, splits) > 10


@pytest.mark.parametrize("before", ["", "Sample Input 1\n", "N = "])
@pytest.mark.parametrize("after", ["", "\nSample Output 1\nVICTORY\n", "Output"])
def test_a_text_too_long_to_study_may_still_have_headings(monkeypatch, before, after):
    monkeypatch.setattr(readings, "LONGEST_STUDIED", 100)
    solved = solution("smooth", f"{before}100" + "\n6" * 100 + after, 64)
    assert (len(solved), len(solved.messages)) == (100, 1 + bool(before) + bool(after))
    assert "a text this long" in refusal("smooth", f"{before}100" + "\n6" * 100 + "\nThanks").hint


def test_a_clean_input_does_not_load_the_search():
    script = "import sys, verdictpad; verdictpad.solve('smooth', '1 6'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "pysrc", text=True)
    assert "reading.reader" in modules
    assert "untidy" not in modules
