"""What a format generates and shrinks is valid, varied and small."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.support.formats import EXAMPLES, is_valid, shrunk, sweep
from verdictpad.format.generating.generator import generate
from verdictpad.format.generating.styles import styles
from verdictpad.format.model import FormatError
from verdictpad.format.parsing.parser import parse
from verdictpad.format.shape import Graph, Grid, shape
from verdictpad.format.shrinking.pieces import pieces

FORMS = {name: parse(text) for name, (text, _) in EXAMPLES.items()}
LIST = parse("n\na[n]\n1 <= n <= 100\n0 <= a <= 1000")


def rows(text):
    return [[int(word) if word.lstrip("-").isdigit() else word for word in line.split()] for line in text.splitlines()]


def degrees(edges):
    return Counter(end for edge in edges for end in edge[:2]).values()


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_generated_input_shrunk_input_and_piece_satisfies_an_independent_validator(example):
    form, random = FORMS[example], Random(example)
    for seed, style in enumerate(styles(form)):
        for size, magnitude in [(1, 1), (3, 3), (8, None), random.choice([(40, 10), (None, None)])]:
            assert is_valid(example, generate(form, seed, style, size, magnitude))

    def fails(guess):
        assert is_valid(example, guess)
        return random.random() < 0.2

    text = generate(form, 0, size=6, magnitude=100)
    assert len(shrunk(form, text, fails, 40)[0].split()) <= len(text.split())
    assert all(is_valid(example, piece) for piece in pieces(form, generate(form, 0, size=12)))


def test_random_formats_generate_and_shrink_only_valid_inputs():
    assert sum(map(sweep, range(8))) == 8


def test_the_same_arguments_give_the_same_bytes():
    for name, (text, _) in EXAMPLES.items():
        assert generate(parse(text), 5, size=9) == generate(FORMS[name], 5, size=9)
        assert len({generate(FORMS[name], seed, size=9) for seed in range(4)}) > 1


@pytest.mark.parametrize(
    ("example", "style", "holds"),
    [
        ("parents", "equal", lambda n, a, p: len(set(a)) == 1),
        ("parents", "sorted", lambda n, a, p: a == sorted(a) != a[::-1]),
        ("parents", "reversed", lambda n, a, p: a[::-1] == sorted(a) != a),
        ("parents", "huge", lambda n, a, p: min(a) >= 9 * 10**8),
        ("parents", "small", lambda n, a, p: max(a) <= 31),
        ("parents", "ends", lambda n, a, p: {1, 10**9} <= set(a) <= {1, 2, 10**9 - 1, 10**9}),
        ("parents", "path", lambda n, a, p: p == list(range(1, n[0]))),
        ("parents", "star", lambda n, a, p: set(p) == {1}),
        ("tree", "path", lambda n, *edges: max(degrees(edges)) == 2),
        ("tree", "star", lambda n, *edges: max(degrees(edges)) == len(edges)),
        ("dag", "parallel", lambda n, *edges: 2 * len(set(map(tuple, edges))) <= len(edges)),
        ("roads", "dense", lambda n, *edges: n[1] > 3 * n[0]),
        ("dag", "rings", lambda n, *edges: len(edges) > n[0] or max(degrees(edges)) <= 4),
        ("cases", "many-cases", lambda t, *cases: t[0] >= 30),
        ("queries", "wide", lambda n, a, *rows: all(j - i > 0.8 * n[0] for op, i, j in rows if op == "sum")),
    ],
)
def test_a_style_is_what_its_name_says(example, style, holds):
    assert style in styles(FORMS[example])
    assert all(holds(*rows(generate(FORMS[example], seed, style, 40))) for seed in range(3))


def test_a_target_is_often_the_sum_of_some_of_a_list():
    form, exact = parse("x\na[4]\n1 <= x <= 10^9\n10^5 <= a <= 10^6"), 0
    for seed in range(20):
        [x], a = rows(generate(form, seed, "targets"))
        exact += any(sum(some) == x for count in range(5) for some in combinations(a, count))
    assert exact >= 4


def test_only_styles_that_mean_something_are_offered():
    assert not {"path", "many-cases", "few-letters", "wide"} & styles(LIST).keys()
    assert "parallel" not in styles(FORMS["roads"])


def test_size_and_magnitude_are_kept_to_and_the_largest_reaches_the_bounds():
    for seed in range(20):
        [n], a = rows(generate(LIST, seed, size=5, magnitude=7))
        assert n <= 5
        assert max(a) <= 7
    assert rows(generate(LIST, 0))[0] == [100]
    assert {(20, 20)} < {tuple(rows(generate(FORMS["maze"], seed))[0]) for seed in range(12)}
    assert {1, 300} <= {rows(generate(FORMS["cases"], seed))[0][0] for seed in range(20)}
    assert any(rows(generate(FORMS["pairs"], seed))[0] == [20, 190] for seed in range(8))


@pytest.mark.parametrize(
    ("text", "line"),
    [("a b\n1 <= a, b <= 1e9\na % 4 == 1 and a % 2 == 0", 3), ("repeat 10^9:\n a\na == 1", 1)],
)
def test_a_format_that_no_input_satisfies_is_told_so(text, line):
    with pytest.raises(FormatError) as refusal:
        generate(parse(text), 0, size=3)
    assert refusal.value.place.line == line


def test_n_then_n_numbers_reaches_its_minimum_in_under_85_runs_on_average():
    def fails(text):
        return max(rows(text)[1]) >= 900

    starts = filter(fails, (generate(LIST, seed, "uniform", 1 + seed * 7 % 100) for seed in range(30)))
    results = [shrunk(LIST, text, fails) for text in starts]
    assert {text for text, _ in results} == {"1\n900\n"}
    assert sum(runs for _, runs in results) / len(results) < 85


@pytest.mark.parametrize(
    ("example", "fails", "words"),
    [
        ("tree", lambda n, *edges: sum(degree >= 3 for degree in degrees(edges)) >= 2, 11),
        ("roads", lambda n, *rows: n[1] >= n[0], 13),
        ("parents", lambda n, a, p: any(p[boss - 2] > 1 for boss in p if boss > 1), 8),
        ("derangement", lambda n, p: any(a > b > c for a, b, c in zip(p, p[1:], p[2:], strict=False)), 5),
        ("twins", lambda n, a, b: any(y - x > 5 for x, y in zip(a, b, strict=True)), 4),
        ("queries", lambda n, a, *rows: any(op == "sum" and a[i - 1] > a[j - 1] for op, i, j in rows), 7),
        ("cases", lambda t, *rows: any(sum(a) > 2**31 for a in rows[1::2]), 5),
        ("lists", lambda n, *rows: any(place in row[1:] for place, row in enumerate(rows, 1)), 3),
        ("maze", lambda size, *rows: any("#.#" in row for [row] in rows), 4),
    ],
)
def test_shrinking_keeps_the_structure_that_fails(example, fails, words):
    form = FORMS[example]
    start = next(text for seed in range(99) if fails(*rows(text := generate(form, seed, "uniform", 14))))
    text, _ = shrunk(form, start, lambda guess: fails(*rows(guess)))
    assert len(text.split()) <= words


@pytest.mark.parametrize("conditions", ["1 <= a <= n", "0 <= a < n", "1 <= a <= n + 1"])
def test_distinct_values_that_fill_their_range_shrink(conditions):
    form = parse(f"n\na[n]\n1 <= n <= 200\n{conditions}\na is distinct")
    text, runs = shrunk(form, generate(form, 0, "uniform"), lambda guess: len(set(rows(guess)[1][1::2])) >= 3)
    assert len(text.split()) == 7
    assert runs < 100


def test_a_list_that_must_stay_long_does_not_hold_up_a_later_one():
    form = parse("n\na[n]\nm\nb[m]\n1 <= n, m <= 300\n0 <= a, b <= 99")
    start = f"201 {'5 ' * 201} 20 {' '.join(map(str, range(20)))}"
    text, _ = shrunk(form, start, lambda guess: rows(guess)[0] == [201] and 7 in rows(guess)[3], most_runs=25)
    assert rows(text)[3] == [7]


def test_words_and_reals_become_plain():
    form = parse("s p x\ns, p is [a-z]{1,30}\nx is real with 3 decimals\n|x| <= 100")

    def fails(text):
        s, p, x = text.split()
        return len(set(p)) > 1 and p in s and abs(float(x)) > 6.5

    assert shrunk(form, "mississippi ssip -77.125", fails)[0] in ("ab ab 7\n", "ba ba 7\n")


def test_pieces_are_each_case_alone_and_stretches_with_the_shortest_first():
    found = list(pieces(FORMS["cases"], "2 2 7 8 9 1 2 3 4 5 6 7 8 9"))
    assert found == sorted(dict.fromkeys(found), key=len)
    assert {"1\n2\n7 8\n", "1\n9\n1 2 3 4 5 6 7 8 9\n", "1\n1\n9\n"} <= set(found)


def test_a_small_input_has_a_shape_to_draw():
    assert shape(FORMS["roads"], "2 1 1 2 7 1 2") == Graph([1, 2], [(1, 2, "7")], is_directed=False, is_tree=False)
    assert shape(FORMS["parents"], "3 5 5 5 1 2") == Graph([1, 2, 3], [(1, 2, ""), (2, 3, "")], False, is_tree=True)
    assert shape(FORMS["maze"], "2 2 S# .E") == Grid(["S#", ".E"])
    assert shape(FORMS["words"], "2 ab bc") is None
    assert shape(FORMS["tree"], generate(FORMS["tree"], 0)) is None
