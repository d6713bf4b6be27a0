"""The page's imitation of a judge's Python, under Node. One interpreter runs every program twice, so leaks show too."""

import json
import re
import subprocess

import pytest

from sitebuild import runtime
from sitebuild.tools import ROOT
from tests.support.gallery import HABITS
from verdictpad.stress.facts import Fact

INPUT, ANSWER = "3\n1\n7\n30\n", ["VICTORY", "DEFEAT", "VICTORY"]

_DOWN = "def down(n):\n    return n and down(n - 1)\n"
_DEEP = """import functools, sys
sys.setrecursionlimit(10**5)
@functools.cache
def down(n):
    return n and down(n - 1)
@functools.lru_cache(2)
def wins(n):
    return any(not wins(n - k) for k in (1, 2) if k <= n and k == 1) and max(down(n) for _ in "a") == 0
def grundy(n):
    return n and min({0, 1} - set(grundy(n - k) for k in [1]))
assert down(9000) == 0 and wins(9999) and grundy(9999) == 1 and sum(x := down(n) for n in [1]) == x
"""
_ENDLESS = "import functools, sys; sys.setrecursionlimit(10**9)\n"

# Each with a pattern for its ending, cause and errors.
ENDINGS = {
    "deep recursion through a cache and built-ins": (_DEEP, "finished"),
    "the last call that the usual limit allows": (_DOWN + "down(998)", "finished"),
    "one call more": (_DOWN + "down(999)", "crash RecursionError Traceback"),
    "a cache does not raise the limit": (_DOWN + "import functools; functools.cache(down)(5); down(999)", "crash Rec"),
    "nor does it lower it": ("from functools import cache\n@cache\n" + _DOWN + "down(990)", "finished"),
    "a limit that is no C int": ("import sys; sys.setrecursionlimit(10**10)", "crash OverflowError"),
    "endless recursion under a cache": (
        _ENDLESS + "(g := functools.cache(lambda n: g(n)))(1)",
        r"crash RecursionError \(the page allows 250,000 calls\)",
    ),
    "an exit code": ("raise SystemExit(3)", "crash exit code 3"),
    "a list of F items": ("[0] * 2**40", "crash MemoryError"),
    "a list of a range": ("list(range(2**40))", "crash MemoryError"),
    "the length of a range": ("len(range(2**40))", "unsupported .*32 bits"),
    "an array of longs": ("from array import array; a = array('l')\na.append(2**40)", "unsupported .*32 bits"),
    "Python 2's print": ("print 'hello'", "uncompiled .*Python 2"),
    "Python 2's names": ("xrange(1)", "crash NameError .*Python 2"),
    "what an older Python had": ("from fractions import gcd", r"crash ImportError .*Python 3\.\d+"),
    "a mistyped import": ("import maths", "crash .*No module named 'maths'"),
    "NumPy": ("import numpy", "unsupported .*“numpy”"),
    "a process": ("import subprocess; subprocess.run('true')", "unsupported .*starting a process"),
}
UNFLUSHED = "import os; print(1, flush=True); print(2); os._exit(0)"


@pytest.fixture(scope="module")
def runs():
    programs = [UNFLUSHED, *(program for program, _ in ENDINGS.values()), *HABITS.values()]
    command = ["node", ROOT / "tests/support/harness.mjs", runtime.whole_library()]
    job = json.dumps({"input": INPUT, "programs": programs})
    done = subprocess.run(command, input=job, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    return dict(zip(programs, json.loads(done.stdout), strict=True))


@pytest.mark.parametrize("habit", HABITS)
def test_a_right_program_prints_the_answer(runs, habit):
    for run in runs[HABITS[habit]]:
        assert (run["ending"], run["output"].split()) == ("finished", ANSWER), run


@pytest.mark.parametrize("name", ENDINGS)
def test_a_program_ends_as_on_a_judge_or_the_difference_is_named(runs, name):
    program, pattern = ENDINGS[name]
    for run in runs[program]:
        cause = Fact(**run["cause"]) if "cause" in run else ""
        assert re.match(pattern, f"{run['ending']} {cause} {run.get('errors', '')}", re.DOTALL), run


def test_a_hard_exit_loses_what_was_not_flushed(runs):
    assert runs[UNFLUSHED][0]["output"] == "1\n"
