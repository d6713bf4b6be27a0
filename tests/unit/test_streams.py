"""The exit code tells the truth whatever has become of the standard streams."""

import io
import os
import subprocess
import sys
from contextlib import ExitStack
from unittest import mock

import pytest

from sitebuild.tools import ROOT
from tests.support.calls import COMMAND
from tests.support.sets import INPUT, RIGHT, WRONG, zipped
from verdictpad.cli import main
from verdictpad.reading.source import Source


def _broken_pipe():
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    return os.fdopen(writing_end, "w")


def _unwritable():
    """Fails at each write, as a full disk does."""
    return os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")


STREAMS = {"broken pipe": _broken_pipe, "unwritable": _unwritable, "closed": None}
CODES = {
    "--help": 0,
    "list": 0,
    "solve smooth in": 0,
    "explain smooth in": 0,
    "generate bo": 0,
    "check smooth in right": 0,
    "check smooth in wrong": 1,
    "check smooth wrong.zip": 1,
    "stress smooth -- echo VICTORY": 1,
    "solve smooth wrong": 2,
    "solve": 2,
}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"in": f"Input\n{INPUT}", "right": RIGHT, "wrong": WRONG}.items():
        (tmp_path / name).write_text(text)
    many = {f"{number}.{suffix}": text for number in range(99) for suffix, text in (("in", INPUT), ("out", WRONG))}
    (tmp_path / "wrong.zip").write_bytes(zipped(many))


@pytest.mark.parametrize("command", CODES)
@pytest.mark.parametrize("state", STREAMS)
@pytest.mark.parametrize("name", ["stdout", "stderr"])
def test_a_stream_that_cannot_be_written(name, state, command, capsys):
    with ExitStack() as stack:
        stack.enter_context(mock.patch("signal.signal"))
        stream = STREAMS[state] and stack.enter_context(STREAMS[state]())
        stack.enter_context(mock.patch.object(sys, name, stream))
        code = main(command.split())
    output, errors = capsys.readouterr()
    results_are_lost = name == "stdout" and state != "broken pipe" and CODES[command] != 2
    assert code == (CODES[command] or 2 * results_are_lost)
    assert ("cannot write to standard output" in errors) == results_are_lost
    assert "error:" not in output
    assert "note:" not in output


@pytest.mark.parametrize(
    ("command", "state", "code"),
    [
        ("check smooth -", "broken pipe", 1),
        ("generate risk --kind full-size", "broken pipe", 0),
        ("list", "unwritable", 2),
    ],
)
def test_python_adds_nothing_on_its_way_out(command, state, code, tmp_path):
    with STREAMS[state]() as stream, (tmp_path / "wrong.zip").open("rb") as tests:
        words = [*COMMAND, *command.split()]
        done = subprocess.run(words, cwd=ROOT / "pysrc", stdin=tests, stdout=stream, stderr=subprocess.PIPE)
    assert (done.returncode, len(done.stderr.splitlines())) == (code, code == 2)


def test_closed_standard_input(capsys):
    with mock.patch.object(sys, "stdin", None):
        assert main(["solve", "bo"]) == 2
    assert "standard input is closed" in capsys.readouterr().err


class _WindowsPipe(io.FileIO):
    """It claims to be seekable, and gives the number of bytes that are waiting as its size, but cannot go back."""

    def seekable(self):
        return True

    def tell(self):
        return 0

    def seek(self, offset, whence=io.SEEK_SET):
        return 3 if whence == io.SEEK_END else offset


def test_a_pipe_that_claims_to_be_seekable():
    reading_end, writing_end = os.pipe()
    os.write(writing_end, b"1\n3 5 5\n")
    os.close(writing_end)
    with _WindowsPipe(reading_end) as pipe:
        source = Source.of_file(pipe)
        assert [source.read(0, 99), source.read(2, 3)] == [b"1\n3 5 5\n", b"3 5"]
