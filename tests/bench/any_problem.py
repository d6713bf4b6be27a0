"""The search on the "Any problem" tab: a C++ program beside a brute force in Python, for the best stretch of a list."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.measuring import ready_pad, row, timed_click

RUNS = 3
SHELL_INPUTS = 100

FORMAT = "n\na[n]\n\n1 <= n <= {}\n|a| <= 10^9\n"
_RIGHT = """#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    long long best = LLONG_MIN, ending = 0, a;
    while (n-- && cin >> a) best = max(best, ending = max(a, ending + a));
    cout << best << endl;
}
"""
_WRONG = _RIGHT.replace("long long best = LLONG_MIN", "int best = INT_MIN")
BRUTE = """n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j + 1]) for j in range(n) for i in range(j + 1)))
"""
_EVERY_SUBSET = """n = int(input())
a = list(map(int, input().split()))
subsets = ([i for i in range(n) if mask >> i & 1] for mask in range(1, 1 << n))
print(max(sum(a[i] for i in s) for s in subsets if all(i in s for i in range(s[0], s[-1]))))
"""
_GENERATOR = """import random, sys
random.seed(sys.argv[1])
print(n := random.randint(1, 10))
print(*(random.randint(-10**9, 10**9) for _ in range(n)))
"""
_LOOP = """for seed in $(seq "$2"); do
    "$1" -S generator.py "$seed" > in && ./main < in > out && "$1" -S brute.py < in > ans && diff out ans || exit 1
done"""


def _shell_rate(folder):
    began = time.perf_counter()
    subprocess.run(["sh", "-c", _LOOP, "sh", sys.executable, str(SHELL_INPUTS)], cwd=folder, check=True)
    return SHELL_INPUTS / (time.perf_counter() - began)


def _search(pad, program, result):
    """Each search gets a program that is new to the page, so its time includes compiling."""
    pad.paste("")
    pad.paste(f"{program}// {time.time()}\n", "Your program")
    return timed_click(pad, "Find my bug", "finding", result)


def _page_rate(pad):
    seconds = _search(pad, _RIGHT, "pass")
    return int(re.search(r"in ([\d,]+) inputs", pad.finding.inner_text())[1].replace(",", "")) / seconds


def _with_cores(pad, cores):
    pad.page.evaluate(
        "(value) => Object.defineProperty(navigator, 'hardwareConcurrency', {value, configurable: true})", cores
    )
    return _page_rate(pad)


def measure(browser):
    with ready_pad(browser) as pad, TemporaryDirectory() as folder:
        for name, text in {"main.cpp": _RIGHT, "brute.py": BRUTE, "generator.py": _GENERATOR}.items():
            Path(folder, name).write_text(text)
        subprocess.run(["g++", "-O2", "main.cpp", "-o", "main"], cwd=folder, check=True)
        pad.open("any", state=None).paste(FORMAT.format(10), "Format")
        pad.paste(BRUTE, "Trusted program")
        _page_rate(pad)  # This fetches the compiler.
        ours, shell = zip(*((_page_rate(pad), _shell_rate(folder)) for _ in range(RUNS)), strict=True)
        yield row("inputs tried a second, beside a shell loop", ours, shell, unit="a second", digits=0)
        for what, most, brute in (
            ("the same, beside one worker", 10, BRUTE),
            ("with every subset of up to 14 numbers, beside one worker", 14, _EVERY_SUBSET),
        ):
            pad.paste(FORMAT.format(most), "Format")
            pad.paste(brute, "Trusted program")
            rates = [(_with_cores(pad, os.cpu_count()), _with_cores(pad, 1)) for _ in range(RUNS)]
            yield row(what, *zip(*rates, strict=True), unit="a second", digits=0)
        pad.paste(BRUTE, "Trusted program")
        _with_cores(pad, os.cpu_count())
        pad.paste(FORMAT.format("2e5"), "Format")
        yield row("an overflow, from the click to a shrunk failure", [_search(pad, _WRONG, "bug") for _ in range(RUNS)])
        later = []
        for _ in range(RUNS):
            pad.page.reload()
            later.append(_search(pad, _WRONG, "bug"))
        yield row("the same, at once on a later visit", later)
