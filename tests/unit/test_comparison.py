import pytest
from hypothesis import given
from hypothesis import strategies as st

import verdictpad
from tests.support import pastes
from tests.support.calls import solution
from verdictpad.checking.comparison import Comparison
from verdictpad.checking.output import STRAY, Output
from verdictpad.reading.source import Source

BOARDS = "3\n1 5 5\n3 5 5\n4 5 5\n"
YES, NO = "kerkerknight rules", "kerbowen rules"


@pytest.mark.parametrize(
    "output",
    [
        "G\nD\nB\n",
        "G \t\r\nD\r\nB",
        "G\rD\rB\r",
        "\ufeffG\nD\nB",
        "G\r\nD\r\nB\r\n".encode("utf-16"),
        "G\nD\nB".encode("utf-16-be"),
    ],
)
def test_match(output):
    assert verdictpad.check("bo", BOARDS, output).result == "match"


def test_a_string_is_never_taken_for_utf_16():
    printed = "G\nD\nB\n".encode("utf-16-le").decode()
    as_the_page_sends_it = printed.encode("utf-8-sig")
    assert verdictpad.check("bo", BOARDS, printed).result == "differ"
    assert verdictpad.check("bo", BOARDS, as_the_page_sends_it).result == "differ"


@pytest.mark.parametrize(
    ("output", "why"),
    [
        (f"{YES} {YES} {NO}", "several verdicts on one line"),
        (pastes.OUTPUT.upper(), "letter case"),
        ("\n" + pastes.OUTPUT, "blank lines"),
        (pastes.OUTPUT + "\n", "blank lines"),
        (" " + pastes.OUTPUT, "extra or unusual spaces"),
        (pastes.OUTPUT.replace(" ", "\xa0"), "extra or unusual spaces"),
        (pastes.OUTPUT.replace(" ", "\n"), "a line break inside a verdict"),
    ],
)
def test_layout(output, why):
    checked = verdictpad.check("risk", pastes.CLEAN, output)
    assert checked.result == "layout"
    assert f"layout: {why}. A strict judge may reject" in checked.report


@pytest.mark.parametrize(
    ("output", "counts", "report"),
    [
        ("G\nG\nG\n", (2, 0, 0), "query 2 (case 2, input line 3): expected “D”, found “G”"),
        ("G\n", (0, 2, 0), "query 2 (case 2, input line 3): expected “D”, but the output has ended"),
        ("", (0, 3, 0), "query 1"),
        ("G D B B G", (0, 0, 2), "goes on with “B”"),
        ("Case #1: G\nCase #2: D\nCase #3: B\n", (3, 0, 0), "found “Case #1: G”"),
        ("G\u200b\nD\nB\n", (1, 0, 0), "found “G⟨U+200B⟩”"),
        ("G\n\x1b[31mD\nB\n", (1, 0, 0), "found “⟨U+001B⟩[31mD”"),
        ("G X B", (1, 0, 0), "found “X”"),
        ("GDB", (1, 2, 0), "found “GDB”"),
        ("```\nG\nD\nB\n```", (3, 0, 2), "found “```”"),
    ],
)
def test_differ(output, counts, report):
    checked = verdictpad.check("bo", BOARDS, output)
    assert (checked.result, (checked.wrong, checked.missing, checked.extra)) == ("differ", counts)
    assert report in checked.report


@pytest.mark.parametrize("second", ["kerkerknight rule", "kerkerknight", "rules", NO])
@pytest.mark.parametrize("separator", ["\n", " "])
def test_a_spoilt_two_word_verdict_is_one_difference(second, separator):
    checked = verdictpad.check("risk", pastes.CLEAN, separator.join([YES, second, NO]))
    assert (checked.wrong, checked.missing, checked.extra, checked.first_query) == (1, 0, 0, 2)
    assert "destination 2 of case 1, input line 7" in checked.report


def test_next_difference_goes_round():
    comparison = Comparison(solution("bo", BOARDS), Source.of("B\nD\n"))
    assert [comparison.next_difference(after) for after in range(4)] == [1, 3, 3, 1]


@pytest.mark.parametrize("separator", ["\n", " ", " \r\n"])
def test_a_long_output_with_one_late_mistake(separator):
    given_verdicts = [YES] * 30_000
    given_verdicts[29_000] = NO
    checked = verdictpad.check("risk", "1 1 1 1 30000" + " 0 0" * 30_000, separator.join(given_verdicts))
    assert (checked.wrong, checked.missing, checked.extra, checked.first_query) == (1, 0, 0, 29_001)


@pytest.mark.parametrize(
    ("boards", "output", "report"),
    [
        (1, "G", "Match: the verdict is right."),
        (3, "G\nG\nG", "Match: all 3 verdicts are right."),
        (1, "G " * 10, "Differs: 9 extra verdicts after the 1 expected. The output goes on with “G”."),
        (1, "B", "Differs: 1 wrong verdict. At query 1 (case 1, input line 1): expected “G”, found “B”."),
        (2, "B G G", "Differs: 1 wrong verdict out of 2, followed by 1 extra one. They are only"),
        (3, "B", "Differs: 1 wrong verdict and 2 missing verdicts out of 3. First at query 1"),
        (1, "", "Differs: 1 missing verdict. At query 1 (case 1, input line 1): expected “G”, but the output is empty"),
    ],
)
def test_wording(boards, output, report):
    assert verdictpad.check("bo", str(boards) + " 1 5 5" * boards, output).report.startswith(report)


@pytest.mark.parametrize("filler", [" ", "\t", "\xa0", "x", "x ", "="])
@pytest.mark.parametrize("before", [0, 100, 70_000])
def test_nothing_hides_in_a_long_line(filler, before):
    output = f"G\n{filler * before} B {filler * 200_000}"
    assert verdictpad.check("bo", "1 1 5 5", output).extra == 1


@pytest.mark.parametrize("indent", range(0, 19, 3))
def test_a_long_line_has_no_line_break(indent):
    checked = verdictpad.check("risk", "1 1 1 1 8000" + " 0 0" * 8000, " " * indent + f"{YES} " * 8000)
    assert checked.result == "layout"
    assert "line break" not in checked.report


_SPACES = [" ", "  ", "\t", "\xa0", "\n", "\r\n"]
_VERDICTS = [f"{YES} ", f"{NO}\n", f"{YES} " * 4, "kerbowen\nRules "]
_STRAYS = [NO, "kerbowen", "Rules", "x", "x" * 700, "y " * 350]
_OUTPUTS = st.one_of(st.lists(st.sampled_from(_SPACES + _VERDICTS + more), min_size=4) for more in ([], _STRAYS))


@given(_OUTPUTS, st.integers(3, 40))
def test_reading_an_output_does_not_depend_on_where_blocks_split(parts, block_size):
    def read(size):
        output = Output([YES, NO], Source.of("".join(parts)), 999, size)
        layout = None if STRAY in output.codes else output.layout  # It is only reported when all verdicts are right.
        return list(map(output.text, range(output.count))), layout

    assert read(block_size) == read(10**6)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("Enter T:\nG\nD\nB\n", "without “Enter T:”, all"),
        ("G\n3\n3\nD\nB\n", "without “3” and the 1 after it"),
        ("D\nB\n", "if query 1 got no verdict"),
        ("B\n", "if queries 1 to 2 got no verdict"),
        ("debug\nG\nD\nG\n", ""),
        ("B\nG\nD\n", ""),
        ("G\nD\n", ""),
        ("G\nD\nB\nB\n", ""),
        ("x\nG\nD\nB\n" + "B\n" * 2000, ""),
    ],
    ids=lambda text: text[:20],
)
def test_a_shift_is_named_only_if_it_explains_every_wrong_verdict(output, cause):
    comparison = Comparison(solution("bo", BOARDS), Source.of(output))
    summary = comparison.summary()
    assert (comparison.result, "shifted" in summary, cause in summary) == ("differ", bool(cause), True)
