"""The gallery's programs under their own languages' tools, so that what the page must say of them is known to be so."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import gallery, gallery_cpp, gallery_js, mistakes_cpp
from tests.support.calls import cli
from tests.support.idioms_cpp import IDIOMS


def _is_gcc(name):
    """On macOS, `g++` is Clang, and GCC has its version in its name."""
    return shutil.which(name) and "Free Software Foundation" in subprocess.getoutput(f"{name} --version")


GCC = next(filter(_is_gcc, ["g++", *(f"g++-{version}" for version in range(20, 10, -1))]), None)
needs_gcc = pytest.mark.skipif(not GCC, reason="there is no GCC to compare with")


@needs_gcc
@pytest.mark.parametrize("name", gallery_cpp.PORTABLE)
def test_a_native_compiler_agrees_with_the_page(name, tmp_path):
    example = gallery_cpp.PORTABLE[name]
    language = ["-x", "c", "-std=gnu89"] if name == "old C" else ["-x", "c++", "-std=gnu++20", "-fpermissive"]
    command = [GCC, *language, "-w", "-DONLINE_JUDGE", "-", "-o", tmp_path / "main"]
    built = subprocess.run(command, input=example.program, text=True, capture_output=True)
    if built.returncode:
        assert example.result == "unstarted", built.stderr
        return
    budget = 2 if example.result == "pass" else 600
    code, output, errors = cli("stress", example.puzzle, "--budget", budget, "--", tmp_path / "main")
    assert (code, bool(output)) == (example.result != "pass", example.result == "bug"), errors
    assert example.input is None or output.split() == example.input.split()


@needs_gcc
@pytest.mark.parametrize("name", IDIOMS)
def test_gcc_accepts_each_idiom(name, tmp_path):
    language, program = IDIOMS[name]
    dialect = ["-x", "c", "-std=gnu99"] if language == "c" else ["-x", "c++", "-std=gnu++20"]
    subprocess.run([GCC, *dialect, "-w", "-", "-o", tmp_path / "main"], input=program, text=True, check=True)
    assert subprocess.run(tmp_path / "main").returncode == 0


@needs_gcc
@pytest.mark.parametrize("statements", mistakes_cpp.MISTAKES + mistakes_cpp.MISTAKES_FURTHER_OFF)
def test_gcc_refuses_each_mistake(statements, tmp_path):
    command = [GCC, "-x", "c++", "-std=gnu++20", "-", "-o", tmp_path / "main"]
    assert subprocess.run(command, input=mistakes_cpp.in_main(statements), text=True, capture_output=True).returncode


def _verdicts(folder, *command):
    """For Smooth! Standard input is a file, as in `stress`."""
    (folder / "in").write_text("3\n1\n7\n30\n")
    with (folder / "in").open() as stdin:
        output = subprocess.check_output(command, stdin=stdin, env=os.environ | {"ONLINE_JUDGE": "1"}, text=True)
    return output.split()


@pytest.mark.parametrize("habit", gallery_js.NODE_HABITS)
def test_node_agrees_with_the_page(habit, tmp_path):
    program = gallery_js.NODE_HABITS[habit]
    (script := tmp_path / ("main.cjs" if "require(" in program else "main.mjs")).write_text(program)
    assert _verdicts(tmp_path, "node", script) == ["VICTORY", "DEFEAT", "VICTORY"]


@pytest.mark.parametrize("habit", gallery.HABITS)
def test_python_agrees_with_the_page(habit, tmp_path):
    assert _verdicts(tmp_path, sys.executable, "-c", gallery.HABITS[habit]) == ["VICTORY", "DEFEAT", "VICTORY"]


@pytest.mark.parametrize("name", gallery.RIGHT)
def test_a_right_program_passes(name):
    code, _, errors = cli("stress", name, "--budget", 5, "--", sys.executable, "-S", "-c", gallery.RIGHT[name])
    assert code == 0, errors
