import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support import copies, pastes
from tests.support.calls import solution
from verdictpad import InputError
from verdictpad.packed import pack
from verdictpad.reading.document import Document
from verdictpad.reading.scanner import scan_carefully
from verdictpad.reading.source import Source

names = st.sampled_from(["risk", "bo", "smooth"])
fragments = [*"1234 \n\n\t,;()-+.#:`", "\r\n", "024", "１", "−", "\xa0", "\u200b", "&nbsp;", "Input", "Output", "😀"]
soups = st.lists(st.sampled_from(fragments), max_size=25).map("".join)
texts = [*pastes.QUIET_TEXTS.values(), *pastes.WHOLE_SAMPLES.values(), *(text for text, _ in pastes.NOTED.values())]
texts += [*copies.WITH_OUTPUT.values(), *copies.INPUT_ONLY.values()]


@st.composite
def files(draw):
    """A good input with some soup stirred in, or soup alone."""
    text = draw(st.sampled_from(["", *texts]))
    at = draw(st.integers(0, len(text)))
    text = text[:at] + draw(st.just("") | soups) + text[at:]
    return text.encode(draw(st.sampled_from(["utf-8", "utf-16", "utf-16-be", "gbk", "cp1252"])), "replace")


def everything_about(name, data, *block_size):
    try:
        solved = solution(name, data, *block_size)
    except InputError as error:
        return error.message, error.notes, error.valid_for, error.fixes
    return [solved.query(n + 1) for n in range(len(solved))], solved.messages, solved.whole_sample


@given(names, files(), st.integers(1, 9))
@settings(max_examples=300)
def test_the_result_does_not_depend_on_where_blocks_split(name, data, block_size):
    assert everything_about(name, data, block_size) == everything_about(name, data)


@pytest.mark.parametrize(
    "text",
    ["3000," + "100,200," * 1500, "3000 (" + "100,200," * 1500 + ")", "1 " + "7" * 9000, "2 1" + "\u200b" * 9000 + "2"],
    ids=["commas", "bracketed commas", "digits", "invisibles"],
)
@pytest.mark.parametrize("block_size", [7, 1000, 4099])
def test_nor_on_where_a_long_run_without_spaces_is_cut(text, block_size):
    assert everything_about("smooth", text, block_size) == everything_about("smooth", text)


@given(st.text("0123456789000- \t\n", max_size=60))
@settings(max_examples=500)
def test_the_fast_and_the_careful_path_agree(text):
    """A number too large to pack, at the end, forces the careful path all the way."""
    careful = scan_carefully(f"{text} {10**20}")
    if (fast := pack(text)) is not None:
        assert (careful.numbers, careful.obstacle) == ([*fast, 10**20], None)
    else:
        assert careful.obstacle or not text.split() or max(map(len, text.split())) >= 8


@given(names, st.binary(max_size=60) | files() | st.text(max_size=20).map(str.encode))
@example("smooth", b"\xff\xfe\x00\xd8")
@settings(max_examples=400)
def test_any_bytes_give_verdicts_or_our_own_error(name, data):
    assert everything_about(name, data)


@given(st.text("1 \n"), st.integers(1, 9))
def test_numbers_are_counted_by_line_wherever_blocks_split(text, block_size):
    expected = [len(line.split()) for line in text.strip().splitlines()]
    assert list(Document(Source.of(text), block_size).numbers_per_line()) == expected
