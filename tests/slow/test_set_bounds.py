"""Huge sets of tests get an answer within 700 MB of memory."""

import json
import struct
import subprocess
import sys
import zipfile

import pytest

from sitebuild.tools import ROOT
from tests.support.calls import COMMAND
from tests.support.sets import INPUT, WRONG, zipped

MEGABYTE = 10**6


def _many_large_json_files(path):
    """One emoji makes Python hold four bytes a character, so these outputs come to 800 MB."""
    text = json.dumps([{"input": INPUT, "output": "😀" + WRONG.ljust(20 * MEGABYTE)}])
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(10):
            archive.writestr(f"{number}.json", text)


def _millions_of_members(path):
    """One member's entry in the zip's directory, two million times over."""
    data = zipped({"1.in": INPUT})
    start, end = data.index(b"PK\1\2"), data.index(b"PK\5\6")
    directory = data[start:end] * 2_000_000
    path.write_bytes(data[:start] + directory + struct.pack("<4s8xIIH", b"PK\5\6", len(directory), start, 0))


def _json(item, count):
    return lambda path: path.write_text('[{"input": "1 6"}' + f",{item}" * count + "]", encoding="utf-8")


SETS = {
    "five million numbers": (_json("0", 5_000_000), 2, "at most 500,000 values"),
    "ten million lists": (_json("[]", 10_000_000), 2, "at most 500,000 values"),
    "too many tests": (_json("{}", 200_000), 2, "at most 20,000 tests"),
    "one long string of wide characters": (_json(f'"😀{"x" * 33 * MEGABYTE}"', 1), 1, "1 error and 1 unchecked"),
    "many large JSON files": (_many_large_json_files, 1, "10 tests: 10 differ"),
    "two million members": (_millions_of_members, 2, "list of files is too long"),
}


# A process inherits the peak of the one that starts it, so a small one starts the command and reports its peak.
_MEASURE = """import resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(code)"""


@pytest.mark.parametrize("name", SETS)
def test_memory_stays_bounded(name, tmp_path):
    write, code, message = SETS[name]
    write(path := tmp_path / "tests")
    words = [sys.executable, "-c", _MEASURE, *COMMAND, "check", "smooth", path]
    done = subprocess.run(words, cwd=ROOT / "pysrc", capture_output=True, encoding="utf-8")
    path.unlink()
    assert message in done.stdout + done.stderr
    assert done.returncode == code
    assert int(done.stdout.split()[-1]) < 700 * MEGABYTE
