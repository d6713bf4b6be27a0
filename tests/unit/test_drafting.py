"""Drafting a format. The statements are written for these tests, in the ways that judges' pages get copied."""

import random

import pytest

from tests.support.calls import cli
from verdictpad import InputError
from verdictpad.drafting.draft import LONGEST_STATEMENT, Sample, draft
from verdictpad.drafting.notation import sentences_of
from verdictpad.format.generating.generator import generate
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import validate


def statement(description, sample, story="Solve it.", output="Print the answer."):
    return f"Title\n{story}\nInput\n{description}\nOutput\n{output}\nExample\nInput\n{sample}\nOutput\n1\n"


def lines_of(drafted):
    return [line.strip() for line in drafted.format.splitlines() if line and not line.startswith("#")]


def checks_of(drafted):
    return " ".join(parse(drafted.format).settings.checks)


@pytest.mark.parametrize(
    ("copied", "tidied"),
    [
        (r"$1 \le n \le 2 \cdot 10^{5}$", "1 <= n <= 2 * 10^5"),
        ("1≤n≤2⋅105", "1 <= n <= 2*10^5"),
        ("1≤ai≤1091≤ai≤109", "1 <= a_{i} <= 10^9"),
        ("(1≤𝑛≤1000\n)", "(1 <= n <= 1000)"),
        ("1≤A \ni\n\u200b\n ≤10 \n18\n ", "1 <= A_{i} <= 10^18"),
        ("1\n≤\nN\n≤\n1\n0\n5\n1≤N≤10 \n5\n ", "1 <= N <= 10^5"),
        ("−10⁹ ≤ x ≤ 200 000", "-10^9 <= x <= 200000"),
        ("n ≤ 105 and m ≤ 10^6", "n <= 105 and m <= 10^6"),
        ("x<998,244,353 and 1≤n≤100,200≤m", "x < 998244353 and 1 <= n <= 100,200 <= m"),
        ("p2,p3,…,pn", "p[2..n]"),
        (r"a_0, a_1, \ldots, a_{N-1}", "a[0..N-1]"),
    ],
)
def test_damaged_mathematics_is_repaired(copied, tidied):
    assert sentences_of(copied, copied) == [tidied]


# The description of the input, a sample, and the lines of the format.
DRAFTS = {
    "cases": (
        "The first line has the number of test cases t (1≤t≤104).\nEach case starts with n (1≤n≤105).\n"
        "The next line has n integers a1,a2,…,an (0≤ai≤109). All ai are distinct.\n"
        "The sum of n over all test cases does not exceed 2⋅105.",
        "2\n2\n5 6\n1\n7",
        "t; repeat t:; n; a[n]; 1 <= t <= 10^4; 1 <= n <= 10^5; 0 <= a <= 10^9; sum(n) <= 2 * 10^5; a is distinct",
    ),
    "two counts that are equal in the sample": (
        "N Q\nA_1 ... A_N\nL_1 R_1\n:\nL_Q R_Q\nConstraints\n1 ≤ N, Q ≤ 50\n|A_i| ≤ 9\n1 ≤ L_i ≤ R_i ≤ N",
        "2 2\n1 2\n1 1\n1 2",
        "N Q; A[N]; repeat Q:; L R; 1 <= N, Q <= 50; |A| <= 9; 1 <= L <= R <= N",
    ),
    "queries whose count is the number of rows in the sample": (
        "N Q\nA_1 B_1\n:\nA_N B_N\nQuery_1\n:\nQuery_Q\n0 x\n1 x y\nConstraints\n1 ≤ N, Q, A_i, B_i, x, y ≤ 9",
        "2 2\n1 2\n3 4\n0 5\n1 6 7",
        'N Q; repeat N:; A B; repeat Q:; one of:; "0" x; "1" x y; 1 <= N, Q, A, B, x, y <= 9',
    ),
    "a tree": (
        "One line with an integer n (2 ≤ n ≤ 99), the number of huts.\n"
        "n − 1 lines, each with two integers u and v (0 ≤ u, v < n). The paths form a tree.",
        "3\n0 1\n1 2",
        "n; repeat n - 1:; u v; 2 <= n <= 99; 0 <= u, v < n; u v is a tree on 0..n-1",
    ),
    "a graph that need not be connected": (
        "The first line has n and m (2≤n≤9, 1≤m≤20). Then m lines have u and v (1≤u,v≤n, u≠v).\n"
        "There are no multiple edges. The graph is not necessarily connected.",
        "3 2\n1 2\n2 3",
        "n m; repeat m:; u v; 2 <= n <= 9; 1 <= m <= 20; 1 <= u, v <= n; u != v; u v is a simple graph on n",
    ),
    "a square grid of digits": (
        "The first line has h and w (1≤h,w≤9). Then h lines have w characters each, all '0' or '1'.",
        "3 3\n101\n110\n111",
        "h w; repeat h:; s; 1 <= h, w <= 9; s is [01]{w}",
    ),
    "an alternative that the sample lacks": (
        'The first line has q (1≤q≤9). Each of the next q lines is "1 x", "2 l r" or "3 x" (1≤x≤5, 1≤l≤r≤5).',
        "2\n1 4\n2 1 3",
        'q; repeat q:; one of:; "1" x; "2" l r; "3" x; 1 <= q <= 9; 1 <= x <= 5; 1 <= l <= r <= 5',
    ),
    "parents": (
        "The first line has n (2≤n≤9). The second has n−1 integers p2,…,pn (1≤pi<i).",
        "4\n1 1 3",
        "n; p[n - 1]; 2 <= n <= 9; 1 <= p < (index(p) + 1)",
    ),
    "either of two conditions": (
        "The only line has x and y (0≤x,y≤9).\nIt is guaranteed that x≠0 or y≠0.",
        "1 2",
        "x y; 0 <= x, y <= 9; x != 0 or y != 0",
    ),
    "a length that is not in the input": (
        "The only line has a string of length n, of characters a–z.\nConstraints\n2 ≤ n ≤ 50",
        "abc",
        "s; s is [a-z]{2,50}",
    ),
}


@pytest.mark.parametrize("name", DRAFTS)
def test_a_clear_statement_needs_no_check(name):
    description, sample, expected = DRAFTS[name]
    drafted = draft(statement(description, sample))
    assert ("; ".join(lines_of(drafted)), checks_of(drafted)) == (expected, "")
    assert drafted.samples == [Sample(f"{sample}\n", "1\n")]


ARRAY = "The first line has n (1≤n≤9). The second has n integers a1,…,an (1≤ai≤9). "


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (statement(ARRAY + "It is guaranteed that a route exists.", "2\n4 5"), "a route exists"),
        (statement(ARRAY + "Exactly one of them is prime.", "2\n4 5"), "prime"),
        (statement(ARRAY + "It holds that a1=4.", "2\n4 5"), "a1 = 4"),
        (statement(ARRAY + "All ai are distinct.", "2\n4 4"), "distinct"),
        (statement(ARRAY + "If n is small, then ai≤5.", "2\n4 5"), "<= 5"),
        (statement(ARRAY, "2\n4 50"), "<= 9"),
        (statement(ARRAY, "2\n4 5", story="No two trees are equally tall."), "No two trees"),
        (
            statement(ARRAY, "2\n4 5", output="If there are several answers, print any."),
            "several answers may be right: If",
        ),
        (statement("The first line has n. The second has n integers.", "2\n4 5"), "1 <= n <= 10"),
    ],
    ids=range(9),
)
def test_whatever_is_assumed_or_unused_gets_a_check(text, doubt):
    drafted = draft(text)
    assert doubt in checks_of(drafted)
    assert validate(parse(drafted.format), drafted.samples[0].input)


@pytest.mark.parametrize(
    "samples",
    [
        "Sample Input 1\nCopy\n2\n4 5\nSample Output 1\nCopy\n9\nThe sum of the two is 9.\n",
        "Examples\nInputCopy\n2\n4 5\nOutputCopy\n9\nNote\n7\n",
        "Sample Input 1\tSample Output 1\n2\n4 5\n\n9\n",
        "Sample Input\tSample Output\n2\n4 5\t9\n",
        "Sample Input 1 Sample Output 1\r\n2\r\n4 5\r\n9\r\nSome Contest 2020, Problem A\r\n",
        "## Example\n\n**Input:**\n```\n2\n4 5\n```\n**Output:**\n```\n9\n```\n",
    ],
)
def test_samples_are_found(samples):
    assert draft(f"Sum\nInput\n{ARRAY}\nOutput\nPrint the sum.\n{samples}").samples == [Sample("2\n4 5\n", "9\n")]


def test_a_pdfs_sample_is_divided_where_its_counts_run_out():
    description = "One line with n (1 ≤ n ≤ 9).\nn lines, each with a and b (1 ≤ a, b ≤ 9)."
    drafted = draft(f"Input\n{description}\nOutput\nA pair.\nSample Input 1 Sample Output 1\n2\n1 2\n3 4\n5 6\n")
    assert drafted.samples == [Sample("2\n1 2\n3 4\n", "5 6\n")]


def test_a_closing_line_is_not_taken_for_data():
    drafted = draft(statement("Each line has n (1≤n≤9). The end of the input is a line with a zero.", "3\n4\n0"))
    assert (drafted.format, len(drafted.samples)) == ("", 1)


def test_limits_are_found():
    text = statement(ARRAY, "2\n4 5", "Time limit: 1500 ms", "The absolute error may be at most 10−4.")
    form = parse(draft(text).format)
    assert (form.settings.time_limit, form.settings.tolerance) == (1.5, 1e-4)


@pytest.mark.parametrize(
    ("inputs", "layout"),
    [
        (["3\n5 -1 7\n"], ["n", "a[n]"]),
        (["4 2\n1 2\n3 4\n", "3 1\n1 3\n"], ["n m", "repeat m:", "x y"]),
        (["2\n3\n5 6 7\n4\n9 8 9 8\n"], ["n", "repeat n:", "m", "a[m]"]),
    ],
)
def test_samples_alone_give_a_layout_with_assumed_bounds(inputs, layout):
    drafted = draft("", list(map(Sample, inputs)))
    assert (lines_of(drafted)[: len(layout)], "assumed" in checks_of(drafted)) == (layout, True)


def test_there_is_no_layout_for_an_interactive_problem_or_without_a_sample():
    interactive, bare = draft(statement(ARRAY, "2\n4 5", "This is an interactive problem.")), draft(ARRAY)
    assert interactive.format == bare.format == ""
    assert "interactive" in interactive.reason
    assert "sample" in bare.reason


@pytest.mark.parametrize("text", [" ", "x" * (LONGEST_STATEMENT + 1)], ids=["empty", "too long"])
def test_refused(text):
    with pytest.raises(InputError):
        draft(text)


def test_a_draft_of_a_damaged_statement_still_reads_its_samples():
    dice, with_layout = random.Random(0), 0
    for _ in range(20):
        text = statement(*dice.choice(list(DRAFTS.values()))[:2])
        for _ in range(3):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(["", "\n", " 0 ", "≤", "_", "(", "|", '"', "#", "]"]) + text[at + 1 :]
        if (drafted := draft(text)).format:
            with_layout += 1
            assert all(validate(parse(drafted.format), sample.input) for sample in drafted.samples)
    assert with_layout > 10


def test_the_command(tmp_path):
    text = statement(ARRAY, "2\n4 5")
    (tmp_path / "statement.txt").write_text(text, "utf-8-sig", newline="\r\n")
    (tmp_path / "1.in").write_text("3\n1 2 3\n", "utf-16")
    code, output, _ = cli("draft", tmp_path / "statement.txt", "--sample", tmp_path / "1.in")
    assert (code, output) == (0, cli("draft", stdin=text.encode())[1])
    assert generate(parse(output), 0).count("\n") == 2
    assert "a[n]" in cli("draft", "--sample", tmp_path / "1.in")[1]
    assert cli("draft", stdin=ARRAY.encode())[:2] == cli("draft", stdin=text.encode("utf-16"))[:2] == (2, "")


def test_any_letter_case_is_drafted_only_where_it_is_allowed():
    assert "letter case: any" in draft(statement(ARRAY, "2\n4 5", output="Print Yes, in any case.")).format
    assert "letter case" not in draft(statement(ARRAY, "2\n4 5", output="Print Yes.")).format
