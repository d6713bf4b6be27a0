import os
import pty
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sitebuild.tools import ROOT
from tests.support import gallery
from tests.support.calls import COMMAND, cli


def stress(program, *options):
    return cli("stress", "smooth", *options, "--", sys.executable, "-S", "-c", program)


def test_stress_passes_a_right_program():
    code, output, errors = stress(gallery.HABITS["/dev/stdin, ONLINE_JUDGE, much on standard error"], "--budget", 1)
    assert (code, output) == (0, "")
    assert "No failure found" in errors


@pytest.mark.parametrize(
    ("slip", "report"),
    [
        ("f = 1", "The right verdict of query 1 is “DEFEAT”:"),
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os.abort()", "signal 6"),
        ("print('so far'); exec('while True: pass')", "after 2 s.*Its output:.*so far"),
        ("while True: print('x' * 999)", "Runaway output"),
    ],
)
def test_stress_reports_each_kind_of_failure(slip, report):
    code, output, errors = stress(gallery.on_seven(slip), "--time-limit", 2)
    assert (code, output) == (1, "1\n7\n")
    assert re.search(report, errors, re.DOTALL)
    assert ("The right verdict" in errors) == errors.startswith("Wrong answer")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["-c", "print 'x'"], "SyntaxError"),
        (["-c", "import maths"], "No module named 'maths'"),
        (["-c", "open('input.txt')"], "input.txt"),
        (["mian.py"], "can't open file"),
        (["-c", "def main(): pass"], "without printing anything"),
    ],
)
def test_a_program_that_does_not_start_is_given_no_input(words, reason):
    code, output, errors = cli("stress", "smooth", "--", sys.executable, "-S", *words)
    assert (code, output) == (1, "")
    assert errors.startswith("The program did not start.")
    assert reason in errors


def test_a_crash_after_reading_dev_stdin_is_blamed_on_the_input():
    code, output, _ = stress("assert '7' not in open('/dev/stdin').read().split()[1:]; input(); print('?')")
    assert (code, output) == (1, "1\n7\n")


def test_a_program_that_reads_dev_stdin_has_started_even_if_it_always_fails(tmp_path):
    (probe := tmp_path / "probe").write_text("x")
    os.utime(probe, (0, 0))
    if probe.read_text() and not probe.stat().st_atime:
        pytest.skip("this file system does not record reads")
    code, _, errors = stress("open('/dev/stdin').read(); pirnt()")
    assert code == 1
    assert re.match("Crash.*It failed on every input.*NameError", errors, re.DOTALL)


@pytest.mark.parametrize(
    ("command", "cure"),
    [
        ("python3 main.py", "each word stands alone: -- python3 main.py"),
        ("main.py", "-- python3 main.py"),
        ("main.cpp", "g++ -O2 main.cpp -o main"),
        ("make && ./a.out", "-- sh -c 'make && ./a.out'"),
        ("verdictpad/py.typed", "chmod +x"),
    ],
)
def test_a_command_that_cannot_be_run_gets_its_cure(command, cure):
    code, output, errors = cli("stress", "smooth", "--", command)
    assert (code, output) == (2, "")
    assert cure in errors


def _wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def _is_gone(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state[:1] in ("", "Z")


@pytest.mark.parametrize("interruption", [None, signal.SIGINT, signal.SIGTERM])
def test_stress_leaves_no_process_behind(interruption, tmp_path):
    pids = Path(tmp_path, "pids")
    script = f'sleep 300 & echo $! >> "$0"; {"wait" if interruption else "exit 1"}'
    process = subprocess.Popen([*COMMAND, "stress", "smooth", "--", "sh", "-c", script, pids], cwd=ROOT / "pysrc")
    _wait_until(lambda: pids.exists() and pids.read_text())
    if interruption:
        process.send_signal(interruption)
    assert process.wait() == (128 + interruption if interruption else 1)
    _wait_until(lambda: all(map(_is_gone, pids.read_text().split())))


def test_progress_shows_in_a_terminal():
    screen, terminal = pty.openpty()
    command = [
        *COMMAND,
        "stress",
        "smooth",
        "--budget",
        "1.5",
        "--",
        sys.executable,
        "-c",
        "import time; time.sleep(0.2)" + gallery.SMOOTH,
    ]
    subprocess.run(
        command,
        cwd=ROOT / "pysrc",
        stderr=terminal,
        env=os.environ | {"TQDM_NCOLS": "80", "TQDM_NROWS": "24"},
        check=True,
    )
    assert b"% |" in os.read(screen, 4096)
