"""Python programs for what only a browser can show, as each costs a new Pyodide. slow/test_harness.py has the rest."""

from tests.support.examples import Example
from tests.support.gallery import HABITS, SMOOTH, on_seven, slip

_DEEP = """import functools, sys
sys.setrecursionlimit(10**5)
@functools.cache
def down(n):
    return n and max(down(n - k) for k in [1]) + any(down(n - k) for k in [2] if k <= n)
down(3000)
"""
_THROUGH_MAP = "import sys; sys.setrecursionlimit(10**6); down = lambda n: n and max(map(down, [n - 1]))"

IN_THE_PAGE = {
    "a right program": Example(
        "smooth", HABITS["/dev/stdin, ONLINE_JUDGE, much on standard error"], "pass", "not proof"
    ),
    "deep recursion, and an exception": Example(
        "smooth", _DEEP + on_seven("1 // 0"), "bug", r"line 11\..*line 11, in <module>\n +1 // 0", "1 7"
    ),
    "runaway output": Example("smooth", on_seven("while True: print('x' * 999)"), "bug", "Runaway output", "1 7"),
    "a hoard": Example("smooth", on_seven("hoard = [bytearray(10**8) for _ in range(9)]"), "bug", "512 MB", "1 7"),
    "Python 2": Example("smooth", "print 'hello'", "unstarted", "line 1.*Python 2"),
    "input.txt": Example("smooth", "open('input.txt')" + SMOOTH, "unstarted", "“input.txt”"),
    "recursion through map": Example(
        "smooth", _THROUGH_MAP + slip(SMOOTH, "for _", "down(50000)\nfor _"), "unjudged", "browser's stack", ""
    ),
}
