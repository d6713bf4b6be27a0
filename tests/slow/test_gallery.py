"""The gallery's programs under their own languages' tools, so that what the page must say of them is known to be so."""

import shutil
import subprocess
import sys

import pytest

from tests.support import gallery, gallery_cpp, gallery_js
from tests.support.calls import cli

HEADLINES = {"pass": "No failure found", "unstarted": "The program did not start"}


@pytest.mark.skipif(not shutil.which("g++"), reason="there is no native compiler to compare with")
@pytest.mark.parametrize("name", gallery_cpp.PORTABLE)
def test_a_native_compiler_agrees_with_the_page(name, tmp_path):
    example = gallery_cpp.PORTABLE[name]
    language = ["-x", "c", "-std=gnu89"] if name == "old C" else ["-x", "c++", "-std=gnu++20", "-fpermissive"]
    command = ["g++", *language, "-w", "-DONLINE_JUDGE", "-", "-o", tmp_path / "main"]
    built = subprocess.run(command, input=example.program, text=True, capture_output=True)
    if built.returncode:
        assert example.result == "unstarted", built.stderr
        return
    budget = 2 if example.result == "pass" else 600
    code, output, errors = cli("stress", example.puzzle, "--budget", budget, "--", tmp_path / "main")
    assert (code, bool(output)) == (example.result != "pass", example.result == "bug"), errors
    assert errors.startswith(HEADLINES.get(example.result, ""))
    assert example.input is None or output.split() == example.input.split()


@pytest.mark.parametrize("habit", gallery_js.NODE_HABITS)
def test_node_agrees_with_the_page(habit, tmp_path):
    (script := tmp_path / "main.cjs").write_text(gallery_js.NODE_HABITS[habit])
    code, _, errors = cli("stress", "smooth", "--budget", 1, "--", "node", script)
    assert code == 0, errors


@pytest.mark.parametrize("name", gallery.RIGHT)
def test_a_right_program_passes(name):
    code, _, errors = cli("stress", name, "--budget", 5, "--", sys.executable, "-S", "-c", gallery.RIGHT[name])
    assert code == 0, errors
