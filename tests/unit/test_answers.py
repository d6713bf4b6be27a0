import pytest

from verdictpad.format.model import Settings
from verdictpad.format.parsing.lines import settings_of
from verdictpad.messages import Place
from verdictpad.problems.answer import Answer, ComparedLines


def answer_of(text, tolerance=None, ignores_case=False):
    return Answer(text, Settings(tolerance=tolerance, ignores_case=ignores_case))


@pytest.mark.parametrize(
    ("answer", "output", "result"),
    [
        ("1 2\n3\n", "1 2  \r\n3\n\n", "match"),
        ("", "\n", "match"),
        ("1 2\n3\n", "1 2 3\n", "layout"),
        ("1 2\n", "1  2\n", "layout"),
        ("YES\n", "Yes\n", "layout"),
        ("YES\n", "Y\0E\0S\0\n", "differ"),
        ("1\n", "", "differ"),
        ("1\n", "1 1\n", "differ"),
        ("5\n", "5.0\n", "differ"),
        ("5\n", "05\n", "differ"),
        ("1000000000000000001\n", "1000000000000000000\n", "differ"),
        ("5.0\n", "5\n", "match"),
        ("0.0\n", "-0.000001\n", "match"),
        ("0.0\n", "0.0000011\n", "differ"),
        ("1e9\n", "1000000999\n", "match"),
        ("1e9\n", "1000001001\n", "differ"),
        ("0.5\n", "nan\n", "differ"),
        ("0.5\n", "0_5\n", "differ"),
        ("1e999\n", "2e999\n", "differ"),
    ],
)
def test_outputs_are_compared_word_by_word(answer, output, result):
    assert answer_of(answer).compare(output).result == result


@pytest.mark.parametrize(
    ("settings", "answer", "right", "wrong"),
    [
        ("tolerance: none", "0.5", "0.5", "0.50"),
        ("absolute tolerance: 2", "1000", "1002.0", "1003"),
        ("relative tolerance: 0.1", "0.01", "0.0105", "0.02"),
        ("absolute tolerance: 0.1\nrelative tolerance: 0.01", "100 1", "101 1.1", "100 1.2"),
        ("spacing: any", "1 2\n", "\n1\n\t2", "12"),
        ("spacing: exact\nletter case: any", "a\nb\n", "A\nB\n", "a\nb"),
    ],
)
def test_a_judges_own_rules_are_followed_exactly(settings, answer, right, wrong):
    compare = Answer(answer, settings_of(settings)).compare
    assert [compare(output, is_printed=True).result for output in (right, wrong)] == ["match", "differ"]


def test_only_a_pass_that_needed_the_default_tolerance_says_so():
    assert answer_of("0.5").compare("0.5000001").caveat
    assert not answer_of("0.5").compare("0.5").caveat
    assert (found := answer_of("0.5", 1e-2).compare("0.509")).result == "match"
    assert not found.caveat
    assert answer_of("0.5", 0).compare("0.5000001").result == "differ"


@pytest.mark.parametrize(
    ("answer", "tolerance", "output", "result"),
    [
        ("4", 1e-6, "4.0", "match"),
        ("4", 1e-6, "4.000001", "match"),
        ("4", 1e-6, "4.00001", "differ"),
        ("0", 1e-6, "-0.0", "match"),
        ("1000000000000000001", 0, "1000000000000000000", "differ"),
        ("9" * 400, 1e-6, "8" * 400, "differ"),
    ],
)
def test_a_stated_tolerance_applies_to_every_number(answer, tolerance, output, result):
    assert answer_of(answer, tolerance).compare(output).result == result


@pytest.mark.parametrize(
    ("ignores_case", "is_printed", "result"),
    [(False, True, "differ"), (False, False, "layout"), (True, True, "match"), (True, False, "match")],
)
def test_a_programs_letter_case_counts_unless_any_is_allowed(ignores_case, is_printed, result):
    assert answer_of("Yes", ignores_case=ignores_case).compare("YES", is_printed=is_printed).result == result


def test_the_first_difference_is_placed_in_both_texts():
    difference = answer_of("1 2\n30 4\n").compare("1\n2  31 5\n").difference
    assert (difference.expected, difference.output) == (Place(2, 1, 2), Place(2, 4, 2))


@pytest.mark.parametrize(
    ("output", "differing", "counts"),
    [("a\nx\nc", [2], (1, 0, 0)), ("x", [1, 2, 3], (1, 2, 0)), ("a\nb\nc\nd", [], (0, 0, 1)), ("a b c", [], (0, 0, 0))],
)
def test_a_comparison_line_by_line(output, differing, counts):
    answer = answer_of("a\nb\nc\n")
    lines = ComparedLines(answer, output, answer.compare(output))
    assert (lines.differing, (lines.wrong, lines.missing, lines.extra)) == (differing, counts)
    assert lines.next_difference(3) == next(iter(differing), None)
