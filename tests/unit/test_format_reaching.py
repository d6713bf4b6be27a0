"""A search reaches the ends of a format's ranges, the values that a problem mentions, and inputs near its samples."""

import pytest

from tests.support.formats import EXAMPLES, at_the_ends, is_valid
from verdictpad.format.generating.generator import generate
from verdictpad.format.generating.known import Known
from verdictpad.format.generating.reach import reached, unreached
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import read
from verdictpad.format.varying import vary
from verdictpad.problems.of_format import FormatProblem


@pytest.mark.parametrize("example", sorted(EXAMPLES.keys() - {"distances"}))
def test_each_end_is_reached_by_a_valid_input(example):
    form = parse(EXAMPLES[example][0])
    texts = at_the_ends(form)
    assert all(is_valid(example, text) for text in texts)
    assert unreached(form, {end for text in texts for end in reached(form, read(form, text))}) == []


@pytest.mark.parametrize(
    ("format_", "extents"),
    [
        ("n m;repeat m:; u v;1 <= n <= 40;0 <= m <= n * (n - 1) / 2;1 <= u < v <= n;u v is distinct", {"m": (0, 780)}),
        ("n m;repeat m:; u v;1 <= n <= 9;0 <= m <= 999;1 <= u, v <= n;u != v;u v is distinct", {"m": (0, 72)}),
        ("n;repeat n:; k b[k];2 <= n <= 900;1 <= k;sum(k) <= 900;1 <= b <= 9", {"n": (2, 900), "k": (1, 899)}),
        ("n;repeat n:; s;1 <= n <= 900;s is [ab]{1,900};sum(len(s)) <= 900", {"n": (1, 900), "len(s)": (1, 900)}),
        ("t;repeat t:; n; a[n];1 <= t <= 500;2 <= n;sum(n) <= 1000;|a| <= 1e9", {"t": (1, 500), "a": (-1e9, 1e9)}),
        ("n p;a[n];1 <= n <= 100;n % 2 == 1;p <= 1e9;p is prime;a == 0", {"n": (1, 99), "p": (2, 999_999_937)}),
        ("n m;repeat n:; s;1 <= n, m;n * m <= 999;s is [.#]{m}", {"n": (1, 999), "m": (1, 999)}),
    ],
)
def test_the_ends_are_the_true_ones(format_, extents):
    form = parse(format_.replace(";", "\n"))
    inputs = [read(form, text) for text in at_the_ends(form)]
    for name in form.names:
        column = [value for values in inputs for value in values[name]]
        assert extents.get(name.text) in (None, (min(column), max(column)))


def test_an_end_that_is_too_large_to_make_is_named():
    problem = FormatProblem("n\na[n]\n1 <= n <= 10^8\n0 <= a <= 1")
    made = (recipe.make() for recipe in problem.plan(0) if recipe.kind == "ends")
    assert problem.unreached({end for each in made for end in each.ends}) == ["n = 100,000,000"]


def test_known_numbers_are_read_as_programs_and_statements_write_them():
    known = Known(["MOD = 10**9 + 7; 1 << 20; 2e5; 50_000", "at most $10^{15}$, or 1,000,003"])
    assert {10**9 + 7, 2**20, 199_999, 50_001, 10**15, 1_000_003} <= set(known.numbers((0, 10**18), 1))


def test_a_search_uses_the_words_and_numbers_of_the_programs():
    problem = FormatProblem("x\nw\n1 <= x <= 10^9\nw is [a-z]{1,50}")
    recipes = problem.plan(0, ['if w == "west" or x == 7654321: print("Yes")'])
    words = {word for recipe in recipes if recipe.kind == "known-values" for word in recipe.make().text.split()}
    assert {"west", "7654321", "7654322"} <= words


def test_an_input_whose_count_is_a_known_number_has_that_size():
    """Or else a brute force that gives up on it would not be asked about small inputs again."""
    recipes = FormatProblem("n\na[n]\n1 <= n, a <= 100").plan(0, ["if n == 60:"])
    inputs = [recipe.make() for recipe in recipes if recipe.kind == "known-values"]
    counts = [int(each.text.split()[0]) for each in inputs]
    assert 60 in counts
    assert all(each.scale[0] >= count for each, count in zip(inputs, counts, strict=True))


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_varied_input_is_valid(example):
    form = parse(EXAMPLES[example][0])
    sample = generate(form, 1, "uniform", 12)
    varied = {vary(form, sample, seed) for seed in range(6)}
    assert all(is_valid(example, text) for text in varied)
    assert varied != {sample}


def test_a_varied_sudoku_is_nearly_the_same():
    form = parse("repeat 9:\n a[9]\n1 <= a <= 9")
    cells = [str((3 * row + row // 3 + column) % 9 + 1) for row in range(9) for column in range(9)]
    changes = {sum(map(str.__ne__, cells, vary(form, " ".join(cells), seed).split())) for seed in range(40)}
    assert {1, 2} <= changes <= set(range(1, 11))
