"""C and C++ through the page's own compiler and runner, under Node."""

import re

import pytest

from tests.support import gallery_cpp, mistakes_cpp
from tests.support.idioms_cpp import IDIOMS


def in_main(runners, statements, input=""):
    return runners.run("cpp", mistakes_cpp.in_main(statements), input)


def codes(facts):
    return [(fact["code"], fact["line"]) for fact in facts]


@pytest.mark.parametrize("name", gallery_cpp.EXAMPLES)
def test_each_program_of_the_gallery_gets_its_finding(runners, name):
    example = gallery_cpp.EXAMPLES[name]
    runners.check("c" if "<stdio.h>" in example.program else "cpp", example)


@pytest.mark.parametrize("name", IDIOMS)
def test_what_gcc_accepts_runs_alike(runners, name):
    run = runners.run(*IDIOMS[name])
    assert (run["told"].strip(), run["suspects"]) == ("finished", [])
    assert codes(run["excuses"]) == [("narrow-type", None)] * name.startswith("a pointer to a size")


@pytest.mark.parametrize("statements", mistakes_cpp.MISTAKES)
def test_a_plain_mistake_is_the_visitors_and_quotes_their_own_line(runners, statements):
    run = in_main(runners, statements)
    assert (run["ending"], run["line"]) == ("uncompiled", 3)
    assert f"| int main() {{ {statements} }}\n" in run["errors"]


@pytest.mark.parametrize("statements", mistakes_cpp.MISTAKES_FURTHER_OFF)
def test_a_plain_mistake_may_show_only_in_the_linker_or_the_library(runners, statements):
    assert in_main(runners, statements)["ending"] == "uncompiled"


@pytest.mark.parametrize(
    ("language", "program"),
    [
        ("c", '#include <stdio.h>\nint main() { pritnf("VICTORY"); }'),
        ("cpp", "#include <bits/stdc++.h>\nint y1;\nint main() { slove(); }"),
    ],
)
def test_a_mistake_is_plain_in_c_and_beside_a_name_that_was_changed(runners, language, program):
    assert runners.run(language, program)["ending"] == "uncompiled"


@pytest.mark.parametrize(
    ("statements", "code"),
    [
        ("sort(1L, 2L);", "may-compile"),
        ("strrev(0);", "may-compile"),
        ("using namespace __gnu_cxx; struct Run : char_producer<int> {};", "may-compile"),
        ("fork();", "may-compile"),
        ("using namespace __gnu_cxx; crope text;", "may-compile"),
        ("vector<int> v; v | views::enumerate;", "may-compile"),
        ("} using i64 = int64_t;\nvoid f(i64) {}\nvoid f(long long) {", "may-compile"),
        ("__builtin_gcc_only();", "may-compile"),
        ("__int256 n;", "may-compile"),
        ("struct A { void f(long); void f(double); } a; a.f(1u);", "may-compile"),
        ("using i64 = int64_t; struct A {\nvoid f(i64) {}\nvoid f(long long) {} };", "may-compile"),
        ("\n#include <tr2/dynamic_bitset>\n", "no-header"),
        ("\n#include <atcoder/all>\n", "no-atcoder"),
        ("__m256i sums;", "no-x86"),
        ("thread(solve).join();", "no-threads"),
        ("int big[70000000]; cin >> big[5]; cout << big[rand()];", "no-room-for-locals"),
        ("return " + "(" * 9000 + "0" + ")" * 9000 + ";", "compiler-gave-up"),
    ],
    ids=lambda value: value[:30],
)
def test_anything_else_is_left_to_the_judge(runners, statements, code):
    run = in_main(runners, statements)
    assert (run["ending"], run["cause"]["code"]) == ("unsupported", code), run


def test_a_nested_function_is_told_from_a_missing_brace(runners):
    assert runners.run("c", "int main() { void f() {} }")["cause"]["code"] == "no-nested-functions"
    assert runners.run("c", "int main() { if (1) { }\nint f() {}")["ending"] == "uncompiled"


def test_of_thousands_of_errors_only_the_first_are_read(runners):
    run = in_main(runners, "\nint n n;" * 20_000)
    assert (run["ending"], run["line"]) == ("uncompiled", 4)
    assert max(map(int, re.findall(r"program\.cpp:(\d+)", run["errors"]))) < 30


def test_each_way_to_lose_bits_is_named_with_its_line(runners):
    lines = [
        ("misread", "int f; cin >> f;"),
        ("lost-bits", "long long big = 1LL << 40; int g = big;"),
        ("misscanned", 'sscanf("5000000000", "%d", &f);'),
        ("misprinted", 'printf("%d", big);'),
        ("signed-overflow", "vector<int> v(2, INT_MAX); cout << accumulate(v.begin(), v.end(), 0);"),
        (None, "v.clear(); int last = v.size() - 1; unsigned hash = -1; hash *= hash; cout << last + hash + (int)big;"),
    ]
    run = in_main(runners, "\n".join(text for _, text in lines), "5000000000")
    assert codes(run["suspects"]) == [(code, line) for line, (code, _) in enumerate(lines, 3) if code]
    assert run["excuses"] == []


@pytest.mark.parametrize(("statement", "is_slow"), [("cout << n / 3;", False), ("cout << int(ld(n) / 3);", True)])
def test_long_double_is_slow_only_in_a_program_that_computes_with_it(runners, statement, is_slow):
    run = in_main(runners, f"using ld = long double; int n; cin >> n; {statement}", "7")
    assert (run["output"], ("slow-long-double", None) in codes(run["slowness"])) == ("2", is_slow)


def test_what_stays_narrow_is_an_excuse_where_it_overflows(runners):
    lines = ['cout << strlen("") - 1;', "cout << (mt19937()() << 32);", "cout << vector<int>().size() - 1;"]
    run = in_main(runners, "\n".join(lines))
    assert (codes(run["excuses"]), run["suspects"]) == ([("narrow-value", 3), ("narrow-value", 4)], [])


@pytest.mark.parametrize(
    "access", ["stack<int>().top()", "vector<int>().back()", "vector<int>()[0]", "vector<int>()[2]"]
)
def test_an_access_to_an_empty_container_crashes(runners, access):
    run = in_main(runners, f"\ncout << {access};")
    assert (run["ending"], run["line"]) == ("crash", 4)


def test_what_a_judge_survives_in_an_empty_container_is_only_a_warning(runners):
    run = in_main(runners, "vector<int> v; cout << &v[0] << +string().back();")
    assert (run["ending"], codes(run["suspects"])) == ("finished", [("library-misuse", 3)] * 2)


def test_a_failed_assertion_quotes_the_visitors_text(runners):
    assert "failed: string().size() > 0 " in in_main(runners, "assert(string().size() > 0);")["errors"]


@pytest.mark.parametrize(("space", "code"), [("\u00a0", "no-break-space"), ("\u3000", "full-width-space")])
def test_a_space_that_gcc_refuses_is_pointed_out(runners, space, code):
    run = runners.run("c", f'\ufeff// a{space}b\nchar *s = "{space}";\n{space}\nint main() {{}}')
    assert (run["ending"], codes(run["notes"])) == ("finished", [(code, 3)])


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_the_order_of_arguments_is_an_excuse_only_where_their_values_differ(runners, language):
    program = """#include <stdio.h>
int in() { int n; scanf("%d", &n); return n; } int best() { return 5; } int less(int a, int b) { return a - b; }
int main() { int a = in(), b = in(); less(best(), best());
printf("%d", less(in(), in())); }"""
    assert runners.run(language, program, "1 2 3 3")["excuses"] == []
    run = runners.run(language, program, "1 2 3 4")
    assert (run["output"], codes(run["excuses"])) == ("-1", [("argument-order-matters", 4)])
    assert codes(run["suspects"]) == [("argument-order", 4)]


def test_what_only_looks_like_two_arguments_still_compiles(runners):
    assert in_main(runners, "\n#define BOTH(a, b) a; b\nBOTH(solve(), solve());")["ending"] == "finished"
