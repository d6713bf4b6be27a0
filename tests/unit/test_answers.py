import pytest

from verdictpad.messages import Place
from verdictpad.problems.answer import Answer, ComparedLines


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
    assert Answer(answer).compare(output).result == result


def test_only_a_pass_that_needed_the_default_tolerance_says_so():
    assert Answer("0.5").compare("0.5000001").caveat
    assert not Answer("0.5").compare("0.5").caveat
    assert (found := Answer("0.5", 1e-2).compare("0.509")).result == "match"
    assert not found.caveat
    assert Answer("0.5", 0).compare("0.5000001").result == "differ"


def test_the_first_difference_is_placed_in_both_texts():
    difference = Answer("1 2\n30 4\n").compare("1\n2  31 5\n").difference
    assert (difference.expected, difference.output) == (Place(2, 1, 2), Place(2, 4, 2))


@pytest.mark.parametrize(
    ("output", "differing", "counts"),
    [("a\nx\nc", [2], (1, 0, 0)), ("x", [1, 2, 3], (1, 2, 0)), ("a\nb\nc\nd", [], (0, 0, 1)), ("a b c", [], (0, 0, 0))],
)
def test_a_comparison_line_by_line(output, differing, counts):
    answer = Answer("a\nb\nc\n")
    lines = ComparedLines(answer, output, answer.compare(output))
    assert (lines.differing, (lines.wrong, lines.missing, lines.extra)) == (differing, counts)
    assert lines.next_difference(3) == next(iter(differing), None)
