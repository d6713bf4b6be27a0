"""The page reads as the command line does."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import pastes
from tests.support.sets import INPUT, JSON_TESTS, RIGHT, WRONG, zipped


@pytest.mark.slow
def test_every_kind_of_paste(started):
    """tests/unit/test_reading.py has them all too."""
    pad = started()
    for name, text in pastes.QUIET_TEXTS.items():
        assert (name, pad.solve(text).verdicts(), pad.messages.inner_text()) == (name, pastes.VERDICTS, "")
    for text, skipped in pastes.NOTED.values():
        assert pad.solve(text).verdicts() == pastes.VERDICTS
        expect(pad.messages).to_contain_text(skipped)
    for word, (quote, hint) in pastes.REFUSED_WORDS.items():
        pad.solve(pastes.with_word(word), state="error")
        expect(pad.messages).to_contain_text(f"found “{quote}")
        expect(pad.messages).to_contain_text(hint)


@pytest.mark.firefox
def test_every_encoding(started):
    pad = started()
    for name, data in pastes.QUIET_FILES.items():
        pad.paste("")
        pad.reaches("ready").choose_files({"input.txt": data})
        assert (name, pad.reaches("done").verdicts()) == (name, pastes.VERDICTS)
    pad.choose_files({"output.txt": pastes.OUTPUT.encode("utf-16")}, "#output-file")
    expect(pad.comparison).to_have_attribute("data-result", "match")


def test_a_whole_sample_is_split_and_checked(started):
    pad = started()
    for text in pastes.WHOLE_SAMPLES.values():
        pad.paste("", "Output to check")
        pad.paste(text)
        expect(pad.comparison).to_have_attribute("data-result", "match")
        assert "kerbowen" not in pad.text()
        expect(pad.messages).to_contain_text("into “Output to check”")
    pad.paste("mine", "Output to check")
    pad.paste(text)
    expect(pad.messages).to_contain_text("replaced yours")
    pad.button("Bring it back").click()
    assert (pad.reaches("done").text(), pad.text("Output to check")) == (text, "mine")


def test_a_wrong_count_and_every_kind_of_output(started):
    pad = started("bo")
    pad.solve("1 5 5\n2 5 5\n", state="error")
    expect(pad.messages).to_contain_text("Was T left out?")
    reports = {
        "G \r\nD\r\n": "Match",
        "\ufeffG\nD": "Match",
        "G\xa0\nD": "unusual spaces",
        "G\n\nD": "blank lines",
        "Case #1: G\nD": "found “Case #1: G”",
        "G\u200b\nD": "found “G⟨U+200B⟩”",
        "G\nD\nB": "1 extra",
    }
    for output, report in reports.items():
        expect(pad.solve("2\n1 5 5\n3 5 5\n", output).comparison).to_contain_text(report)


def test_a_binary_file_is_refused_and_costs_no_text(started):
    pad = started()
    pad.solve(pastes.CLEAN)
    pad.choose_files({"photo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"})
    expect(pad.messages).to_contain_text("binary")
    pad.button("Close file").click()
    assert pad.reaches("done").text() == pastes.CLEAN


FILES = {"1.in": INPUT, "1.ans": RIGHT, "2.in": INPUT, "2.out": WRONG, "3.in": INPUT, "4.in": "x"}


def _results(pad):
    return pad.page.locator("#test-rows td:nth-child(2)")


@pytest.mark.firefox
def test_sets_of_tests(started):
    pad = started("smooth")
    for files in ({name: text.encode() for name, text in FILES.items()}, {"tests.zip": zipped(FILES)}):
        pad.choose_files(files)
        expect(_results(pad)).to_have_text(["✗ differ", "! error", "– unchecked", "✓ match"])
        pad.button("2").click()
        expect(pad.comparison).to_contain_text("query 2")
        pad.button("3").click()
        expect(pad.box("Output to check")).not_to_contain_text("VICTORY")
        pad.reaches("done").button("Close").click()
    pad.choose_files({"a.prob": json.dumps({"tests": JSON_TESTS}).encode()})
    expect(_results(pad)).to_have_text(["✗ differ", "✓ match"])
    pad.choose_files({"empty.zip": zipped({})})
    expect(pad.messages).to_contain_text("found no tests")
    expect(pad.page.locator("#tests")).to_be_hidden()


def test_a_wrong_output_beside_its_answer_is_not_passed(started):
    pad = started("smooth")
    pad.choose_files({"mine.zip": zipped({"1.in": INPUT, "1.ans": RIGHT, "1.out": "", "notes.dat": "?"})})
    expect(_results(pad)).to_have_text(["✗ differ", "✓ match"])
    expect(pad.page.locator("#tests")).to_contain_text(re.compile("mine.zip.*notes.dat.*1.out.*1.ans", re.DOTALL))
    pad.page.locator("#test-rows button").first.click()
    expect(pad.page.locator("#verdicts .given")).to_have_text(["✗ missing"] * 2)


def test_a_set_offers_its_cures(started):
    pad = started("bo")
    pad.choose_files({"set.zip": zipped({"1.in": "1 5 5\n3 5 5\n", "1.ans": "G\nD\n"})})
    pad.page.locator("#test-rows .cure").first.click()
    expect(pad.comparison).to_have_attribute("data-result", "match")
    pad.choose_files({"set.zip": zipped({"1.in": INPUT, "1.ans": RIGHT, "2.in": INPUT, "2.ans": RIGHT})})
    pad.button("Switch to Smooth!").click()
    expect(_results(pad)).to_have_text(["✓ match"] * 2)


def _drop(pad, target, *paths):
    box = pad.page.locator(target).bounding_box()
    session = pad.page.context.new_cdp_session(pad.page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 99, "y": box["y"] + 20, "data": data})


def test_dropping_files_and_folders(started, tmp_path):
    (tmp_path / "data").mkdir()
    for name, text in FILES.items():
        (tmp_path / "data" / name).write_text(text)
    pad = started("smooth")
    _drop(pad, "#input-box", tmp_path / "data/2.in")
    assert pad.reaches("done").text() == INPUT
    _drop(pad, "#output-box", tmp_path / "data/2.out")
    expect(pad.comparison).to_have_attribute("data-result", "differ")
    _drop(pad, "#input-box", tmp_path)
    expect(_results(pad)).to_have_count(4)
    pad.button("Close").click()
    pad.page.set_input_files("#folder-files", tmp_path)
    expect(_results(pad)).to_have_count(4)
