"""Python programs, each with what "Find my bug" must say of it."""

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

EXAMPLES = {
    "a right program": Example(
        "smooth", HABITS["/dev/stdin, ONLINE_JUDGE, much on standard error"], "pass", "not proof"
    ),
    "deep recursion, and an exception": Example(
        "smooth", _DEEP + on_seven("1 // 0"), "bug", r"(?=.*at line 11\.).*line 11, in <module>\n +1 // 0", "1 7"
    ),
    "a hoard": Example("smooth", on_seven("hoard = [bytearray(10**8) for _ in range(9)]"), "bug", "512 MB", "1 7"),
    "Python 2": Example("smooth", "print 'hello'", "unstarted", "line 1.*Python 2"),
    "input.txt": Example("smooth", "open('input.txt')" + SMOOTH, "unstarted", "“input.txt”"),
    "recursion through map": Example(
        "smooth", _THROUGH_MAP + slip(SMOOTH, "for _", "down(50000)\nfor _"), "unjudged", "browser's stack.*map", ""
    ),
    "a byte order mark": Example("smooth", "\ufeff" + on_seven("1 // 0").lstrip(), "bug", "ZeroDivisionError", "1 7"),
    "a failure that hash() could explain": Example(
        "smooth", on_seven("f = hash((1,)) * 0 + 1"), "unjudged", "32 bits", "1 7"
    ),
}

# These depend on the browser's own stack or memory. The rest run only under Node.
IN_THE_PAGE = {
    name: EXAMPLES[name] for name in ("deep recursion, and an exception", "a hoard", "recursion through map")
}
