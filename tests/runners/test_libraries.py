"""The packages that judges offer to Python, the visitor's libraries, and named files."""

import pytest

_HEADERS = {
    "kit-1.0/kit/all": '#include "kit/string"\n#include "../wide.h"\n',
    "kit-1.0/kit/string": '#pragma once\n#include <string>\ninline std::string name() { return "kit"; }\n',
    "kit-1.0/wide.h": "#pragma once\ninline long big() { return 1L << 40; }\n",
    "kit-1.0/math.h": "#error the compiler's own comes first\n",
    "twins.h": "inline int f(long) { return 1; }\ninline int f(long long) { return 2; }\n",
}

# Each doubles the number in paint.in, into paint.out, and prints something else.
NAMED = {
    "c": """#include <stdio.h>
int main() { puts("hello"); fflush(stdout); freopen("paint.in", "r", stdin); freopen("paint.out", "w", stdout);
int n = 0; scanf("%d", &n); printf("%d", 2 * n); }""",
    "cpp": """#include <fstream>
#include <iostream>
int main() { std::ifstream in("paint.in"); std::ofstream out("paint.out"), log("log.txt");
int n = 0; in >> n; out << 2 * n; log << 1; std::cout << "hello"; }""",
    "python": "n = int(open('paint.in').read()); print(2 * n, file=open('paint.out', 'w')); print('hello')",
    "javascript": """const fs = require("fs"); console.log("hello");
fs.writeFileSync("paint.out", String(2 * fs.readFileSync("paint.in", "utf8")));""",
}


def test_python_has_the_judges_packages_even_where_an_import_may_fail(runners):
    program = """
try: from sortedcontainers import SortedList
except ImportError: SortedList = None
import pypyjit; pypyjit.set_param("max_unroll_recursion=-1")
from atcoder.dsu import DSU
from more_itertools import distinct_permutations
print(SortedList([2, 1])[0], DSU(3).size(0), len(list(distinct_permutations("aab"))))
DSU(1).size(5)"""
    run = runners.run("python", program)
    assert (run["output"], run["ending"], run["line"]) == ("1 1 3\n", "crash", 8)


def test_python_imports_the_visitors_modules_afresh_for_each_run(runners):
    modules = {
        "count.py": "calls = []",
        "kit-main/kit/__init__.py": "from .maths.half import half",
        "kit-main/kit/maths/half.py": "def half(n): return n // 2",
    }
    program = "import count, kit; count.calls.append(1); print(count.calls, kit.half(8))"
    assert [runners.run("python", program, libraries=modules)["output"] for _ in range(2)] == ["[1] 4\n"] * 2
    assert runners.run("python", program)["cause"]["code"] == "no-module"


def test_javascript_requires_the_visitors_modules(runners):
    modules = {"kit/index.js": 'exports.half = require("./half")', "kit/half.js": "module.exports = (n) => n / 2"}
    assert runners.run("javascript", 'console.log(require("./kit").half(8))', libraries=modules)["output"] == "4\n"


def test_a_header_is_found_however_it_is_named_and_only_while_it_is_kept(runners):
    program = """#if __has_include(<kit/all>)
#include <kit/all>
#endif
#include "../lib/wide.h"
#include <math.h>
int main() { std::cout << name() << big(); }"""
    run = runners.run("cpp", program, libraries=_HEADERS)
    assert (run["output"], run["excuses"]) == (f"kit{2**40}", []), run
    assert runners.run("cpp", program)["cause"]["code"] == "no-header"


def test_a_header_that_cannot_be_widened_is_used_as_it_is_with_an_excuse(runners):
    run = runners.run("cpp", '#include "twins.h"\nint main() { std::cout << f(1L); }', libraries=_HEADERS)
    assert (run["output"], [excuse["code"] for excuse in run["excuses"]]) == ("2", ["narrow-type"])


@pytest.mark.parametrize("language", NAMED)
def test_named_files_serve_only_where_the_trial_allows_them(runners, language):
    run = runners.run(language, NAMED[language], "21", namedFiles=True)
    assert (run["told"].strip(), run["output"].strip(), run["hasRead"]) == ("finished", "42", True)
    assert [note["arguments"] for note in run["notes"]] == [["paint.in"], ["paint.out"]]
    assert runners.run(language, NAMED[language], "21")["missingFile"] == "paint.in"


def test_a_copy_of_the_output_in_a_file_is_not_judged(runners):
    run = runners.run("python", "print(input()); open('out.txt', 'w').write('copy')", "1", namedFiles=True)
    assert (run["output"], run["notes"]) == ("1\n", [])
