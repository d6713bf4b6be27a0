"""Programs as contestants write them: right ones in several styles, and wrong ones with realistic mistakes."""

RISK = """
import sys
from math import gcd
numbers = iter(map(int, sys.stdin.read().split()))
for _ in range(next(numbers)):
    a = b = c = 0
    for _ in range(next(numbers)):
        x, y = next(numbers), next(numbers)
        while x != 0:
            q = a // x
            a, b, x, y = x, y, a - q * x, b - q * y
        c = gcd(c, y)
        if c != 0:
            b %= c
    for _ in range(next(numbers)):
        x, y = next(numbers), next(numbers)
        if a != 0:
            x, y = x % a, y - x // a * b
        if c != 0:
            y %= c
        print("kerkerknight rules" if x == 0 and y == 0 else "kerbowen rules")
"""

BO = """
from math import isqrt
for _ in range(int(input())):
    kind, n, m = map(int, input().split())
    a, b = sorted((n - 1, m - 1))
    k = b - a
    if kind == 1:
        print("G" if a % 2 == 0 and b % 2 == 0 else "B")
    elif kind == 2:
        print("G" if k == 0 else "B")
    elif kind == 3:
        print("G" if k == 0 and a % 3 == 0 else "B" if k == 1 and a % 3 == 1 else "D")
    else:
        print("G" if a == (k + isqrt(5 * k * k)) // 2 else "B")
"""

SMOOTH = """
for _ in range(int(input())):
    f = int(input())
    for p in (2, 3, 5):
        while f % p == 0:
            f //= p
    print("VICTORY" if f == 1 else "DEFEAT")
"""

RIGHT = {"risk": RISK, "bo": BO, "smooth": SMOOTH}

_INT32 = "def int32(n):\n    return (n + 2**31) % 2**32 - 2**31\n"


def slip(program, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert program.count(old) == 1, old
        program = program.replace(old, new)
    return program


def on_seven(statement):
    """A solution to Smooth! that is right but for what it does when F is 7."""
    return slip(SMOOTH, "    for p", f"    if f == 7:\n        {statement}\n    for p")


# Each with the way it fails, and the most numbers that its shrunk input may have.
WRONG = {
    "risk": {
        "gcd per axis": (
            slip(RISK, "        while x != 0:", "        a = gcd(a, x)\n        while False:"),
            "wrong answer",
            7,
        ),
        "32-bit overflow": (_INT32 + slip(RISK, "y - x // a * b", "int32(y - x // a * b)"), "wrong answer", 9),
        "division by zero on collinear moves": (
            slip(RISK, "if c != 0:\n            y", "if True:\n            y"),
            "crash",
            7,
        ),
        "state left from the last case": ("a = b = c = 0" + slip(RISK, "    a = b = c = 0\n", ""), "wrong answer", 13),
        "only two moves count": (
            slip(RISK, "0\n    for _", "0\n    for i", "        while", "        if i > 1: continue\n        while"),
            "wrong answer",
            11,
        ),
        "moves are never subtracted": (slip(RISK, "x % a, y", "x % a or x * a < 0, y"), "wrong answer", 7),
        "floating-point slopes": (
            slip(
                RISK,
                "        if a != 0:\n",
                "        if a and x and not c and x % a == 0 and abs(y / x - b / a) < 1e-6: x = y = 0\n        if a:\n",
            ),
            "wrong answer",
            7,
        ),
    },
    "bo": {
        "1.618 for the golden ratio": (slip(BO, "(k + isqrt(5 * k * k)) // 2", "int(k * 1.618)"), "wrong answer", 4),
        "rounding for the floor": (
            slip(BO, "(k + isqrt(5 * k * k)) // 2", "round(k * (1 + 5**0.5) / 2)"),
            "wrong answer",
            4,
        ),
        "a stuck knight loses": (slip(BO, 'a % 3 == 0 else "B"', 'a % 3 == 0 or b < 2 else "B"'), "wrong answer", 4),
        "sides not sorted": (
            slip(BO, "sorted((n - 1, m - 1))", "n - 1, m - 1", "b - a", "abs(b - a)"),
            "wrong answer",
            4,
        ),
        "king by the sum's parity": (slip(BO, "a % 2 == 0 and b % 2 == 0", "(a + b) % 2 == 0"), "wrong answer", 4),
        "a table one short": ("seen = [0] * 1000" + slip(BO, "    k = b", "    seen[m]\n    k = b"), "crash", 4),
        "a cache that forgets the piece": (
            "kinds = {}" + slip(BO, "    k = b", "    kind = kinds.setdefault((n, m), kind)\n    k = b"),
            "wrong answer",
            7,
        ),
    },
    "smooth": {
        "32-bit overflow": (slip(SMOOTH, "f = int(input())", "f = int(input()) % 2**32 or 7"), "wrong answer", 2),
        "one is a defeat": (
            slip(SMOOTH, "f = int(input())", "f = g = int(input())", "f == 1", "f == 1 < g"),
            "wrong answer",
            2,
        ),
        "only 7, 11 and 13 spoil": (slip(SMOOTH, "f == 1", "f % 7 and f % 11 and f % 13"), "wrong answer", 2),
        "gives up after 40 turns": (
            slip(SMOOTH, "while f % p == 0:", "for _ in range(40):", "f //= p", "f //= p if f % p == 0 else 1"),
            "wrong answer",
            2,
        ),
        "single precision": (
            "import struct"
            + slip(SMOOTH, "f = int(input())", 'f = int(struct.unpack("f", struct.pack("f", int(input())))[0])'),
            "wrong answer",
            2,
        ),
        "a flag never reset": (
            "ok = True" + slip(SMOOTH, '    print("VICTORY" if f == 1', '    ok &= f == 1\n    print("VICTORY" if ok'),
            "wrong answer",
            3,
        ),
        "a sieve too short": (
            "sieve = [0] * 10**5" + slip(SMOOTH, "    for p", "    sieve[f]\n    for p"),
            "crash",
            2,
        ),
    },
}

_VERDICT = 'def verdict(f):\n    return "VICTORY" if 30**60 % int(f) == 0 else "DEFEAT"\n'

# Right solutions to Smooth!, by the habit that each shows.
HABITS = {
    habit: _VERDICT + program
    for habit, program in {
        "sys.stdin.buffer, sys.exit": """
import sys
for f in sys.stdin.buffer.read().split()[1:]:
    sys.stdout.buffer.write(verdict(f).encode() + b"\\n")
sys.exit()
""",
        "open(0), open(1), exit": """
_, *rows = open(0)
out = open(1, "w")
out.write("\\n".join(map(verdict, rows)))
exit(0)
""",
        "os.read with fstat, atexit": """
import atexit, io, os, sys
assert "w" in sys.stdout.mode and "r" in sys.stdin.mode
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
lines = [verdict(input()) for _ in range(int(input()))]
atexit.register(lambda: os.write(1, "\\n".join(lines).encode()))
""",
        "a thread, deep recursion, os._exit": """
import os, resource, sys, threading
resource.getrlimit(resource.RLIMIT_STACK), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
def depth(n):
    return n and 1 + depth(n - 1)
def main():
    assert depth(20_000) < 2**53 < sys.maxsize
    for _ in range(int(input())):
        print(verdict(input()), flush=True)
    os._exit(0)
if __name__ == "__main__":
    threading.Thread(target=main).start()
""",
        "/dev/stdin, ONLINE_JUDGE, much on standard error": """
import os, sys
rows = open("/dev/stdin" if "ONLINE_JUDGE" in os.environ else "input.txt").read().split()[1:]
for _ in range(70 * (rows[0] == "1" and len(rows) == 10)):
    print("x" * 2**20, file=sys.stderr)
print(*map(verdict, rows), sep="\\n")
""",
        "many modules, and state that must not leak": """
import builtins, decimal, fractions, math, os, statistics, sys
assert not hasattr(math, "seen") and not hasattr(builtins, "seen") and not hasattr(fractions, "seen")
assert decimal.getcontext().prec == 28 and sys.getrecursionlimit() == 1000 and "SEEN" not in os.environ
math.seen = builtins.seen = fractions.seen = os.environ["SEEN"] = "yes"
decimal.getcontext().prec = 5
sys.setrecursionlimit(5000)
rows = sys.stdin.read().split()[1:]
print("debugging", file=sys.stderr)
print(*map(verdict, rows), sep="\\n")
sys.stdin = builtins.input = None
""",
    }.items()
}
