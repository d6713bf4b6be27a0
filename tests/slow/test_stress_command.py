import os
import pty
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sitebuild.tools import ROOT
from tests.support import gallery
from tests.support.calls import COMMAND, cli
from tests.support.problems import FORMAT, SOLVER, write_folder
from verdictpad.stress import process as stress_process
from verdictpad.stress.trial import Trial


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
        ("main.cpp", "g++ -O2 -DONLINE_JUDGE main.cpp -o main"),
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
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job passes it on as ignored.
    process = subprocess.Popen([*COMMAND, "stress", "smooth", "--", "sh", "-c", script, pids], cwd=ROOT / "pysrc")
    signal.signal(signal.SIGINT, inherited)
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


FROM_ZERO = "input(); print(max(0, *map(int, input().split())))"
AT_LEAST = """import sys
output, answer = (int(open(path).read()) for path in sys.argv[2:])
if output > answer:
    print("too large")
    sys.exit(2)
"""


def python(program):
    return [sys.executable, "-S", "-c", program]


def test_a_folder_brings_its_trusted_program_and_checker(tmp_path):
    folder = write_folder(tmp_path / "my problem", {"checker.py": AT_LEAST})
    code, output, errors = cli("stress", folder, "--", *python(FROM_ZERO))
    assert (code, output, "too large" in errors) == (1, "1\n-1\n", True)
    code, output, errors = cli("stress", folder, "--", *python("input(); print('?')"))
    assert (code, output) == (2, "")
    assert re.match(r"The checker failed.*\?.*ValueError", errors, re.DOTALL)


def test_flags_override_the_folder(tmp_path):
    folder = write_folder(tmp_path / "p", {"solver.py": "broken(", "right.py": SOLVER, "big.txt": "3 -5 -6 -7"})
    assert cli("stress", folder, "--", *python(FROM_ZERO))[:2] == (2, "")
    generator = shlex.join(python("import sys; print(2, -9, -int(sys.argv[1]))"))
    inputs = {("--from", folder / "big.txt"): "1\n-1\n", ("--generator", generator, "--seed", 5): "2\n-9 -5\n"}
    for flags, input in inputs.items():
        found = cli("stress", folder, "--trusted", folder / "right.py", *flags, "--", *python(FROM_ZERO))
        assert found[:2] == (1, input)


@pytest.mark.parametrize("command", ["", "'open", "./nowhere"])
def test_a_helper_that_cannot_be_run_is_bad_usage(command, tmp_path):
    code, output, errors = cli("stress", write_folder(tmp_path / "p"), "--trusted", command, "--", "true")
    assert (code, output, "--trusted" in errors) == (2, "", True)


def test_a_packs_answers_come_from_the_trusted_program(tmp_path):
    folder = write_folder(tmp_path / "p")
    assert cli("pack", folder, tmp_path / "tests.zip") == (0, "", "")
    code, table, _ = cli("run", folder / "format.txt", tmp_path / "tests.zip", "--", *python(SOLVER))
    assert (code, {line.split()[1] for line in table.splitlines()[:-1]}) == (0, {"match"})


def test_time_spent_waiting_for_a_processor_does_not_count(monkeypatch):
    sleep = python("import time; time.sleep(0.3)")
    assert stress_process.run_command(sleep, Trial("yours", "", 0.1, 99)).ending == "time-out"
    monkeypatch.setattr(stress_process, "_time_queued", lambda _: 600)
    assert stress_process.run_command(sleep, Trial("yours", "", 0.1, 99)).ending == "finished"


def test_a_program_gets_a_judges_stack(tmp_path):
    source = "int down(int n) { volatile char frame[100] = {0}; return n ? down(n - 1) + frame[0] : 0; }\n"
    (tmp_path / "deep.c").write_text(source + "int main() { return down(1000000); }")
    subprocess.run(["gcc", "-O0", "deep.c", "-o", "deep"], cwd=tmp_path, check=True)
    assert stress_process.run_command([str(tmp_path / "deep")], Trial("yours", "", 60, 10)).ending == "finished"


def test_standard_error_that_is_cut_says_so():
    run = stress_process.run_command([sys.executable, "-c", "exit('x' * 9999)"], Trial("yours", "", 60, 10))
    assert run.errors.startswith("(Only the end")


def test_an_interruption_while_shrinking_reports_the_failure(tmp_path):
    mark = tmp_path / "shrinking"
    script = 'read n; [ "$n" = 10 ] && exit 3; touch "$0"; sleep 300'
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    command = [*COMMAND, "stress", "smooth", "--time-limit", "300", "--", "sh", "-c", script, mark]
    process = subprocess.Popen(command, cwd=ROOT / "pysrc", stdout=subprocess.PIPE, text=True)
    signal.signal(signal.SIGINT, inherited)
    _wait_until(mark.exists)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[0].split()[0], process.returncode) == ("10", 1)


def _python(program):
    return shlex.join([sys.executable, "-S", "-c", program])


@pytest.mark.parametrize("has_folder", [False, True])
def test_a_generator_needs_no_format_and_a_validator_filters_it(has_folder, tmp_path):
    problem = write_folder(tmp_path / "it", {"format.txt": None}) if has_folder else "any"
    generator = _python("import sys; print(1); print(-10 - int(sys.argv[1]) % 4)")
    validator = _python("input(); raise SystemExit(43 if int(input()) % 5 < 3 else 42)")
    flags = ["--generator", generator, "--validator", validator, "--trusted", _python(SOLVER)]
    if has_folder:
        (problem / "1.in").write_text("1\n4\n")
        (problem / "1.ans").write_text("4\n")
    code, output, _ = cli(
        "stress", problem, *flags, "--", sys.executable, "-S", "-c", "input(); print(abs(int(input())))"
    )
    assert (code, output) == (1, "1\n-11\n")


@pytest.mark.parametrize(
    ("extra", "files", "code", "opening"),
    [("# check: not used: No a is negative.", {}, 1, "Unconfirmed"), ("", {"solver.py": None}, 0, "No crash")],
)
def test_unconfirmed_and_unchecked_in_a_terminal(extra, files, code, opening, tmp_path):
    folder = write_folder(tmp_path / "it", {"format.txt": FORMAT + extra, **files})
    program = "input(); print(max(0, *map(int, input().split())))"
    result = cli("stress", folder, "--budget", 600 if code else 1, "--", sys.executable, "-S", "-c", program)
    assert (result[0], result[1], result[2].startswith(opening)) == (code, "1\n-1\n" * code, True)
