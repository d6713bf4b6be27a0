import io
import itertools

import pytest

import verdictpad
from tests.support import pastes
from tests.support.calls import refusal, solution
from verdictpad import InputError, puzzles
from verdictpad.reading import source
from verdictpad.reading.characters import SEPARATORS, spellings
from verdictpad.reading.source import Source
from verdictpad.solution import Solution

QUIET = pastes.QUIET_TEXTS | pastes.QUIET_FILES


@pytest.mark.parametrize("name", QUIET)
def test_read_as_the_clean_text(name):
    assert verdictpad.solve("risk", QUIET[name]) == verdictpad.Solved(pastes.VERDICTS, [])


@pytest.mark.parametrize("name", pastes.NOTED)
def test_skipped_text_is_quoted(name):
    text, skipped = pastes.NOTED[name]
    solved = verdictpad.solve("risk", text)
    assert solved.verdicts == pastes.VERDICTS
    assert skipped in solved.messages[0]


@pytest.mark.parametrize("encoding", ["gbk", "cp932", "utf-16-le"])
def test_a_colon_in_another_encoding_still_marks_data(encoding):
    assert verdictpad.solve("smooth", "入力：1\n6\n".encode(encoding)).verdicts == ["VICTORY"]


@pytest.mark.parametrize(
    ("encoding", "before", "after"),
    [
        ("gbk", "样例输入", "样例输出"),
        ("cp932", "入力例 1", "出力例 1"),
        ("cp950", "範例輸入", "範例輸出"),
        ("cp949", "예제 입력", "예제 출력"),
    ],
)
def test_a_whole_sample_in_a_double_byte_code_page(encoding, before, after):
    solved = solution("smooth", f"{before}\n1\n6\n{after}\nVICTORY".encode(encoding))
    assert solved.whole_sample.output == "VICTORY\n"
    assert before in solved.messages[0].text


def test_a_legacy_byte_beyond_the_head():
    assert verdictpad.solve("smooth", b"1" + b"\n" * 100_000 + b"\xa06").verdicts == ["VICTORY"]


@pytest.mark.parametrize("name", pastes.WHOLE_SAMPLES)
def test_whole_sample(name):
    solved = solution("risk", pastes.WHOLE_SAMPLES[name])
    assert b"".join(solved.output()).decode() == pastes.OUTPUT
    assert solved.whole_sample.output.split() == pastes.OUTPUT.split()
    assert any("the input ends at" in message.text for message in solved.messages)


def test_commas_in_brackets_separate():
    assert solution("risk", "1 1 (1,024) 1 [100,200]").query(1).row == (100, 200)


@pytest.mark.parametrize("word", pastes.REFUSED_WORDS, ids=lambda word: ascii(word[:12]))
def test_refused_with_the_text_the_place_and_a_hint(word):
    quote, hint = pastes.REFUSED_WORDS[word]
    error = refusal("risk", pastes.with_word(word))
    assert str(error).startswith(f"line 7, column 1: expected the x of destination 2 of case 1, found “{quote}")
    assert hint in error.hint


@pytest.mark.parametrize(
    ("data", "hint"),
    [
        ("<pre>\n1\n6\n</pre>", "markup"),
        ('<div class="line-1">1</div> 6', "markup"),
        (r"{\rtf1\ansi 6}", "markup"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR 1 6", "binary"),
        (b"PK\3\4\x14\0\0\0\x08\0 1 6", "binary"),
        (b"%PDF-1.7\n1 6", "binary"),
        (".1 6", "whole numbers"),
    ],
)
def test_what_is_no_heading_is_not_skipped(data, hint):
    assert hint in refusal("smooth", data).hint


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("risk", "1\n2\n1 2\n3\n", "line 4, column 2: the input ends before the y of move 2 of case 1"),
        (
            "risk",
            "1\n-2\n",
            "line 2, column 1: expected N of case 1 (the number of moves) to be at least 0, found “-2”",
        ),
        ("smooth", "1\n6  7\n", "line 2, column 4: expected the end of the input, found “7”"),
        ("smooth", " \n", "line 1, column 1: the input holds no numbers; it should start with N (the number of rows)"),
        ("bo", "1\r\n1 5 0", "line 2, column 5: expected the m of case 1 to be at least 1, found “0”"),
        (
            "bo",
            "1\n5 5 5",
            "line 2, column 1: expected the type of case 1 to be "
            "1 (king), 2 (rook), 3 (knight) or 4 (queen), found “5”",
        ),
    ],
)
def test_error_wording(name, text, message):
    assert str(refusal(name, text)) == message


@pytest.mark.parametrize(
    ("name", "text", "slip"),
    [
        ("smooth", "2\n6\n7\n8\n", "N on line 1 is 2, but 3 rows follow. Is it too small? Or was N left out?"),
        ("smooth", "5\n6\n", "N on line 1 is 5, but 1 row follows. Is it too large"),
        ("bo", "1 5 5\n2 5 5\n", "Was T left out? With 2 in front"),
        ("bo", "1\n1 5 5\n2 5 5\n", "T on line 1 is 1, but 2 cases follow. Is it too small?"),
        ("bo", "3\n1 5\n2 5 5\n", "line 2 holds 2 numbers"),
        ("risk", "2\n1 2\n2 1\n1\n3 3\n", "Was T left out? With 1 in front"),
        ("risk", "1\n1\n1 2\n9 1\n1\n3 3\n", "N of case 1 on line 2 is 1, but 2 moves follow. Is it too small?"),
        ("risk", "1\n1\n1 2\n1\n3 3\n4 4\n", "Q of case 1 on line 4 is 1, but 2 destinations follow"),
        ("risk", "1 1 1 2 1 3 3 1 1 2 1 3 3", "T on line 1 is 1, but 2 cases follow"),
        ("risk", "1 1000000000000000000 1 2", "N of case 1 on line 1 is 1000000000000000000"),
    ],
)
def test_a_count_that_does_not_fit_is_named(name, text, slip):
    assert slip in refusal(name, text).hint


@pytest.mark.parametrize(("before", "after"), [("", ""), ("Sample Input\n", "Sample Output\n")])
@pytest.mark.parametrize(
    ("name", "text", "row", "line", "length"),
    [
        ("risk", "1\n2\n1 2\n2 1\n3\n3 3\n5\n0 3\n", "destination 2 of case 1", 7, 1),
        ("risk", "2\n2\n1\n2 1\n1\n3 3\n\n1\n1 1\n1\n2 2\n", "move 1 of case 1", 3, 1),
        ("risk", "1\n2\n1 2\n2\n1\n-3 3\n", "move 2 of case 1", 4, 1),
        ("risk", "1\n1\n1 2 7\n1\n3 3\n", "move 1 of case 1", 3, 5),
        ("bo", "3\n1 5 5\n2 5\n9 5 5\n", "case 2", 3, 3),
        ("bo", "2\n1 5 5\n2 5\n", "case 2", 3, 3),
        ("smooth", "3\n6\n\n7\n", "row 2", 3, 0),
        ("smooth", "2\n6 8\n7\n", "row 1", 2, 3),
    ],
)
def test_a_row_of_the_wrong_length_is_named_and_marked(name, text, row, line, length, before, after):
    error = refusal(name, before + text + after)
    assert error.text.startswith(row)
    assert (error.place.line, error.place.column, error.place.length) == (line + bool(before), 1, length)


@pytest.mark.parametrize(("chosen", "meant"), list(itertools.permutations(["risk", "bo", "smooth"], 2)))
def test_an_input_for_another_puzzle_is_recognised(chosen, meant):
    assert {"risk", "bo", "smooth"}.intersection(refusal(chosen, puzzles.named(meant).sample).valid_for) == {meant}


def test_one_warning_for_each_broken_limit():
    solved = verdictpad.solve("risk", "2\n0\n2\n10000000 10000001\n-99999999 0\n1\n1 20000000\n0\n")
    assert [message.partition(";")[0] for message in solved.messages] == [
        "line 2, column 1: the judge's limit 1 ≤ N ≤ 100,000 is broken once by 0",
        "line 4, column 10: the judge's limit |coordinate| ≤ 10^7 is broken 3 times, first by 10000001",
        "line 8, column 1: the judge's limit 1 ≤ Q ≤ 100,000 is broken once by 0",
    ]


@pytest.mark.parametrize(
    ("name", "text", "warning"),
    [
        ("risk", "1\n3\n1 2\n2 1\n2\n1 1\n2 2\n", "line 5, column 1: the counts fit only if move 3 of case 1 runs on"),
        ("risk", "1\n1\n1 2\n2 1\n1\n3 3\n", "line 4, column 3: the counts fit only if destination 1 of case 1"),
        ("bo", "2\n1 5\n4 2 5 5\n", "line 2, column 1: the counts fit only if case 1 runs on"),
    ],
)
def test_counts_that_fit_only_across_lines_are_warned_of(name, text, warning):
    (message,) = verdictpad.solve(name, text).messages
    assert message.startswith(warning)


@pytest.mark.parametrize("per_line", [1, 5, 12, 100])
def test_lost_or_moved_line_breaks_earn_no_warning(per_line):
    numbers = puzzles.named("risk").sample.split()
    lines = (" ".join(numbers[start : start + per_line]) for start in range(0, len(numbers), per_line))
    assert verdictpad.solve("risk", "\n".join(lines)).messages == []


@pytest.mark.parametrize("separator", spellings(SEPARATORS))
def test_blocks_are_cut_at_every_separator(separator):
    solved = solution("smooth", separator.join(["900", *["1234567"] * 900]), 1001)
    assert (len(solved), solved.query(900).row) == (900, (1234567,))


@pytest.mark.parametrize("name", ["risk", "bo", "smooth"])
def test_a_count_of_zero_is_meaningful(name):
    solved = verdictpad.solve(name, "0")
    assert (solved.verdicts, len(solved.messages)) == ([], 1)


class Endless(io.RawIOBase):
    def __init__(self, pattern):
        self.pattern, self.given = pattern, 0

    def read(self, count):
        self.given += count
        return self.pattern * (count // len(self.pattern) + 1)


@pytest.mark.parametrize(("pattern", "message"), [(b"7", "found “777"), (b"1\n", "the end of the input")])
def test_an_endless_mistake_is_refused_early(pattern, message):
    stream = Endless(pattern)
    with pytest.raises(InputError, match=message):
        Solution(puzzles.named("smooth"), Source.of_file(stream))
    assert stream.given < 2 * 1024**2


def test_a_stream_past_the_size_limit(monkeypatch):
    monkeypatch.setattr(source, "LARGEST", 500_000)
    with pytest.raises(InputError, match="larger than"):
        Solution(puzzles.named("smooth"), Source.of_file(Endless(b" ")))


def test_a_file_past_2_gib_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**31 + 1)
    assert "2 GiB" in str(refusal("smooth", tmp_path / "huge"))


def test_any_query_of_a_long_input_is_traced_to_its_line():
    solved = solution("smooth", "50000\r\n" + "".join(f"{n}\r\n" for n in range(1, 50_001)))
    for number in (50_000, 1, 25_000, 10_949):
        query = solved.query(number)
        assert (query.row, query.place.line) == ((number,), number + 1)
        start, text = solved.document.text.around(query.place, 100_000)
        assert text.split("\n")[query.place.line - start.line] == str(number)
