"""The page's imitation of a judge's Python, under Node. One interpreter runs the programs, so leaks show too."""

import inspect
import re
import subprocess
import sys

import pytest

from tests.support.examples import Example
from tests.support.gallery import HABITS
from tests.support.gallery_python import EXAMPLES
from tests.support.oracles import PUZZLES
from verdictpad import puzzles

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
    "a million calls": (_ENDLESS + _DOWN + "down(10**6)", "finished"),
    "deep recursion through a cache and built-ins": (_DEEP, "finished"),
    "the last call that the usual limit allows": (_DOWN + "down(998)", "finished"),
    "one call more": (_DOWN + "down(999)", "crash RecursionError Traceback"),
    "a cache does not raise the limit": (_DOWN + "import functools; functools.cache(down)(5); down(999)", "crash Rec"),
    "nor does it lower it": ("from functools import cache\n@cache\n" + _DOWN + "down(990)", "finished"),
    "a limit that is no C int": ("import sys; sys.setrecursionlimit(10**10)", "crash OverflowError"),
    "endless recursion under a cache": (
        _ENDLESS + "(g := functools.cache(lambda n: g(n)))(1)",
        "crash RecursionError",
    ),
    "an exit code": ("raise SystemExit(3)", "crash exit code 3"),
    "a negative exit code": ("exit(-1)", "crash exit code 255"),
    "an exit code that Linux drops": ("exit(256)", "finished"),
    "a message for an exit code": ("import sys; sys.exit('no')", "crash exit code 1 no"),
    "a hard exit that is caught": ("import os\ntry: os._exit(2)\nexcept: pass", "crash exit code 2"),
    "runaway output": ("while True: print('x' * 999)", "runaway output"),
    "an abort": ("import os; os.abort()", "unsupported .*gave up"),
    "a thread that waits": (
        "import queue, threading; threading.Thread(target=queue.Queue().get).start()",
        "unsupported .*wait for each other",
    ),
    "a pool that waits": ("from multiprocessing.pool import ThreadPool; ThreadPool(2).map(abs, [1])", "unsupported"),
    "an error in a pool's task": (
        "from concurrent.futures import *; ThreadPoolExecutor().submit(int, 'x').result()",
        "crash ValueError",
    ),
    "an endless file": ("f = open('log', 'wb')\nwhile True: f.write(bytes(2**22))", "unsupported .*MB to files"),
    "a huge empty file": ("open('log', 'w').truncate(2**30)", "unsupported .*MB to files"),
    "a null byte": ("x = 1\0", "uncompiled"),
    "a list of F items": ("[0] * 2**40", "crash no memory left"),
    "a list of a range": ("list(range(2**40))", "crash no memory left"),
    "the length of a range": ("len(range(2**40))  # not [0] * n", "unsupported .*32 bits"),
    "an array of longs": ("from array import array; a = array('l')\na.append(2**40)", "unsupported .*32 bits"),
    "Python 2's print": ("print 'hello'", "uncompiled .*Python 2"),
    "Python 2's names": ("xrange(1)", "crash NameError .*Python 2"),
    "what an older Python had": ("from fractions import gcd", r"unsupported .*Python 3\.\d+.*“gcd”"),
    "a function that the browser lacks": ("import signal; signal.alarm(1)", "unsupported .*“alarm”"),
    "a mistyped function": ("import math; math.sqr(4)", "crash AttributeError"),
    "a float that an older random took": ("import random; random.randint(1, 1e9)", "unsupported .*“random”"),
    "a bad argument to the library": ("from fractions import Fraction; Fraction(1, 0)", "crash ZeroDivisionError"),
    "an error in a module that needs a system": (
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "unsupported .*inside the module",
    ),
    "a very long integer": ("str(10**5000)", "unsupported .*4,300 digits"),
    "a mistyped import": ("import maths", "crash a failed import .*No module named 'maths'"),
    "a mistyped class": ("from collections import dequeue", "crash ImportError"),
    "a mistyped stream": ("import sys; sys.stdn", "crash AttributeError"),
    "a class that has moved": ("from collections import Iterable", "unsupported .*“Iterable”"),
    "NumPy": ("import numpy", "unsupported .*“numpy”"),
    "a process": ("import subprocess; subprocess.run('true')", "unsupported .*starting a process"),
}

# Each must print what CPython prints.
IDIOMS = {
    "a pool of threads": """
from concurrent.futures import ThreadPoolExecutor, as_completed
with ThreadPoolExecutor(2, initializer=globals().update, initargs=[{"k": 2}]) as pool:
    print(*pool.map(lambda n: n * k, range(5)), *(each.result() for each in as_completed([pool.submit(abs, -1)])))
""",
    "long ranges": """
from bisect import bisect, bisect_left
from random import choice, sample
print(bisect_left(range(10**18), 10**30, key=lambda n: n * n), bisect(range(0, 10**12, 5), 10**11), bisect([1, 2], 1))
print(bisect_left(range(9), 99, 2, 5), len(set(sample(range(10**18), 9))), choice(range(7, 10**18, 10)) % 10)
""",
    "output from a destructor": """
class Lines(list):
    def __del__(self):
        print(*self)
lines = Lines([1, 2])
print(0)
""",
    "a hard exit, which loses what was not flushed": "import os; print(1, flush=True); print(2); os._exit(0)",
    "input that is not ASCII, with no last line break": "import sys; print(ascii(sys.stdin.readlines()))",
    "heapq's private functions": "import heapq; a = [1, 3, 2]; heapq._heapify_max(a); print(heapq._heappop_max(a))",
}

_LOOK = """
import collections, decimal, gc, os, random, sys, threading, warnings
print(os.listdir(), os.path.exists("/tmp/left"), os.open("/dev/null", 0), sys.argv, gc.get_threshold(), gc.isenabled())
print(hasattr(collections.Counter, "left"), random.Random.randint.__name__, threading.Condition.wait.__name__)
print(len(warnings.filters), random.random() == random.Random(1).random(), "graphlib" in sys.modules)
print(decimal.getcontext())
"""
_LEAVE = """
import collections, decimal, gc, graphlib, os, random, sys, threading, warnings
os.makedirs("a/b"); open("a/b/c", "w").write("x"); os.rename("a/b", "d"); os.chdir("d"); os.mkdir("/tmp/left")
os.open("/dev/null", 0); gc.set_threshold(5); gc.disable(); random.seed(1); warnings.simplefilter("error")
collections.Counter.left = 1; random.Random.randint = min; threading.Thread().start(); decimal.DefaultContext.prec = 3
print("never flushed"); os.close(1)
"""


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_program_of_the_gallery_gets_its_finding(runners, name):
    runners.check("python", EXAMPLES[name])


@pytest.mark.parametrize("name", PUZZLES)
def test_the_solver_that_a_lesson_offers_passes(runners, name):
    runners.check("python", Example(name, inspect.getsource(puzzles.named(name).part("solver")), "pass"))


@pytest.mark.parametrize("habit", HABITS)
def test_a_right_program_prints_the_answer(runners, habit):
    run = runners.run("python", HABITS[habit], INPUT)
    assert (run["ending"], run["output"].split()) == ("finished", ANSWER), run


@pytest.mark.parametrize("name", ENDINGS)
def test_a_program_ends_as_on_a_judge_or_the_difference_is_named(runners, name):
    program, pattern = ENDINGS[name]
    assert re.match(pattern, runners.run("python", program)["told"], re.DOTALL)


@pytest.mark.parametrize("name", IDIOMS)
def test_a_program_prints_what_cpython_prints(runners, name):
    text = "é\r\nb"
    expected = subprocess.check_output([sys.executable, "-I", "-X", "utf8", "-c", IDIOMS[name]], input=text.encode())
    run = runners.run("python", IDIOMS[name], text)
    assert (run["told"].strip(), run["output"]) == ("finished", expected.decode())


def test_a_checker_gets_its_arguments_and_files_and_gives_its_exit_code(runners):
    checker = "import sys\nprint(*(open(name).read() for name in sys.argv[1:]))\nsys.exit(2)"
    run = runners.run("python", checker, arguments=["in", "out"], files={"in": "1", "out": "é\0"})
    assert (run["output"], run["cause"]["code"], run["cause"]["arguments"]) == ("1 é\0\n", "exit-code", ["2"])


def test_one_program_leaves_no_mark_on_the_next(runners):
    before = runners.run("python", _LOOK)
    assert runners.run("python", _LEAVE, arguments=["1"], files={"given": ""})["ending"] == "finished"
    after = runners.run("python", _LOOK)
    assert (after["told"].strip(), after["output"]) == ("finished", before["output"])


@pytest.mark.parametrize(
    ("program", "is_excused"),
    [
        ("# n <= 10**6\nMOD = 1000003\nwhile True: pass", False),
        ("seen = [0] * 10**6; input()\nwhile True: pass", False),
        ("input()\nfor i in range(10**12): pass", False),
        ("sieve = [0] * 10**6; input()\nfor i in range(10**12): sieve[i % 99] += 1", True),
        ("tree = [0] * 10**6; input()\nfor i in range(10**12):\n  while i < 9**9: i += i // 99 + 1", True),
        ("sieve = [0] * 10**6\nwhile True: sieve[0] += 1", True),
    ],
)
def test_a_time_out_has_its_line_and_is_excused_if_the_program_is_filling_a_table(runners, program, is_excused):
    run = runners.run("python", program, "1", seconds=0.5)
    assert (run["ending"], bool(run["excuses"])) == ("time-out", is_excused)
    assert run["line"] > 1


@pytest.mark.parametrize(
    ("program", "lines"),
    [
        ("# hash(x)\nhash(5)\nclass Key:\n    def __hash__(self): return hash((1, 2))\n{Key()}", []),
        ("if False: hash('a')", []),
        ("\nhash('a'), hash('b')", [2]),
    ],
)
def test_hash_is_an_excuse_only_where_the_program_took_a_narrow_one(runners, program, lines):
    assert [excuse["line"] for excuse in runners.run("python", program)["excuses"]] == lines


def test_a_full_stack_gives_the_line_and_only_the_programs_own_output(runners):
    program = "import sys; sys.setrecursionlimit(10**6); print(1, flush=True); print(2, file=sys.stderr)\n"
    run = runners.run("python", program + "down = lambda n: max(map(down, [n]))\ndown(0)")
    assert (run["ending"], run["line"], run["output"]) == ("unsupported", 2, "1\n")
    assert run["errors"].startswith("2\n")
    assert "most recent call first" not in run["errors"]
