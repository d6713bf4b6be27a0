"""Python programs that try the page's imitation of a judge. gallery.py has the plain right and wrong ones."""

from tests.support.examples import Example
from tests.support.gallery import HABITS, SMOOTH, on_seven, slip

_DEEP = """import functools, sys
sys.setrecursionlimit(10**5)
@functools.cache
def down(n):
    return n and down(n - 1)
@functools.lru_cache(2)
def wins(n):
    return any(not wins(n - k) for k in (1, 2) if k <= n < 1000 and k == 1) and max(down(n) for _ in "a") == 0
assert down(3000) == 0 and wins(999)
"""

IN_THE_PAGE = {
    "a right program": Example("smooth", HABITS["many modules, and state that must not leak"], "pass", "not proof"),
    # A pass takes 300 runs. Finding just the one bug that was planted shows as well that a habit works, in far fewer.
    **{
        habit: Example("smooth", slip(program, "30**60", "330**60"), "bug", "Wrong answer", "1 11")
        for habit, program in HABITS.items()
    },
    "deep recursion through a cache and built-ins": Example(
        "smooth", _DEEP + on_seven("f = 1"), "bug", "Wrong answer", "1 7"
    ),
    "lower case": Example("smooth", SMOOTH.lower(), "layout", r"^\W*Same verdicts, different layout"),
    "an exception": Example("smooth", on_seven("1 // 0"), "bug", r"line 5\..*line 5, in <module>\n +1 // 0", "1 7"),
    "an extra line": Example("smooth", on_seven("print('DEFEAT')"), "bug", "1 extra", "1 7"),
    "an exit code": Example("smooth", on_seven("raise SystemExit(3)"), "bug", "exit code 3", "1 7"),
    "runaway output": Example("smooth", on_seven("while True: print('x' * 999)"), "bug", "Runaway output", "1 7"),
    "a hoard": Example("smooth", on_seven("hoard = [bytearray(10**8) for _ in range(9)]"), "bug", "512 MB", "1 7"),
    "a list of F items": Example(
        "smooth", slip(SMOOTH, "    for p", "    [0] * (f > 2**40 and f)\n    for p"), "bug", "MemoryError"
    ),
    "endless recursion under a cache": Example(
        "smooth",
        "import functools, sys; sys.setrecursionlimit(10**9)" + on_seven("(g := functools.cache(lambda n: g(n)))(1)"),
        "bug",
        "RecursionError",
        "1 7",
    ),
    "Python 2": Example("smooth", "print 'hello'", "unstarted", "line 1.*Python 2"),
    "a mistyped import": Example("smooth", "import maths" + SMOOTH, "unstarted", "No module named 'maths'"),
    "input.txt": Example("smooth", "open('input.txt')" + SMOOTH, "unstarted", "“input.txt”"),
    "NumPy": Example("smooth", "import numpy" + SMOOTH, "unjudged", "“numpy”", ""),
    "a process": Example("smooth", "import subprocess; subprocess.run('true')", "unjudged", "starting a process", ""),
    "the length of a huge range": Example(
        "smooth", on_seven("len(range(2**40))"), "unjudged", "32 bits.*may fail it too", "1 7"
    ),
    "recursion through map": Example(
        "smooth",
        "import sys; sys.setrecursionlimit(10**6)\ng = lambda n: n and next(map(g, [n - 1]))\ng(50000)" + SMOOTH,
        "unjudged",
        "browser's stack",
        "",
    ),
}
