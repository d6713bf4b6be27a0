"""Formats to test with: examples that have validators of their own, and random ones."""

import itertools
from fractions import Fraction
from math import isqrt
from random import Random

from verdictpad.format.generating.generator import generate
from verdictpad.format.generating.reach import ends_of, reaching
from verdictpad.format.generating.styles import styles
from verdictpad.format.model import FormatError
from verdictpad.format.parsing.parser import parse
from verdictpad.format.shape import shape
from verdictpad.format.shrinking.shrinker import shrink
from verdictpad.format.validating.reader import validate
from verdictpad.format.writer import write


def _within(low, high, *values):
    return all(low <= value <= high for value in values)


def _connects(vertices, edges):
    reached = set(list(vertices)[:1])
    for _ in vertices:
        reached |= {end for edge in edges if reached & set(edge) for end in edge}
    return reached == set(vertices)


def _is_acyclic(edges):
    while edges and (fewer := [(u, v) for u, v in edges if any(u == end for _, end in edges)]) != edges:
        edges = fewer
    return not edges


def _cases(lines):
    [t], *rest = lines
    sizes, arrays = [n for [n] in rest[::2]], rest[1::2]
    fits = [len(a) for a in arrays] == sizes and all(_within(-(10**9), 10**9, *a) for a in arrays)
    return fits and len(sizes) == t and _within(1, 300, t, sum(sizes), *sizes)


def _queries(lines):
    [n, q], a, *rows = lines
    rules = {"set": lambda i, x: 1 <= i <= n and abs(x) <= 50, "sum": lambda i, j: 1 <= i < j <= n}
    return len(a) == n and len(rows) == q >= 1 and _within(-50, 50, *a) and all(rules[op](*row) for op, *row in rows)


def _events(lines):
    [n], *rows = lines
    times = [row[1] for row in rows if row[0] != "?"]
    return len(rows) == n and times == sorted(set(times)) and _within(1, 1000, *times)


def _tree(lines):
    [n], *edges = lines
    return len(edges) == n - 1 and _connects(range(n), edges)


def _roads(lines):
    [n, m], *rows, [s, f] = lines
    edges = [(u, v) for u, v, _ in rows]
    is_simple = len(set(edges)) == m == len(rows) and all(u < v for u, v in edges)
    return is_simple and _connects(range(1, n + 1), edges) and s != f and _within(1, n, s, f)


def _dag(lines):
    [n, m], *edges = lines
    return len(edges) == m and _is_acyclic(edges) and all(_within(1, n, *edge) for edge in edges)


def _maze(lines):
    [r, c], *rows = lines
    cells = "".join(row for [row] in rows)
    is_grid = [len(row) for [row] in rows] == [c] * r and set(cells) <= set(".#SE") and r * c <= 400
    return is_grid and cells.count("S") == cells.count("E") == 1


def _points(lines):
    sets = 0
    while lines:
        n, sets = lines[0][0], sets + 1
        points, lines = [tuple(map(Fraction, row)) for row in lines[1 : n + 1]], lines[n + 1 :]
        is_exact = all((100 * value).denominator == 1 and abs(value) <= 2.5 for point in points for value in point)
        if n < 2 or len(set(points)) != n or not is_exact:
            return False
    return 1 <= sets <= 5


def _twins(lines):
    [n, s], a, b = lines
    return len(a) == len(b) == n and sum(a) == s and all(1 <= x <= y <= 99 for x, y in zip(a, b, strict=True))


def _derangement(lines):
    [n], p = lines
    return sorted(p) == list(range(1, n + 1)) and all(value != place for place, value in enumerate(p, 1))


def _lists(lines):
    [n], *rows = lines
    return len(rows) == n and all(k == len(set(b)) == len(b) and _within(1, n, *b) for k, *b in rows)


def _parents(lines):
    [n], a, p = lines
    return len(a) == n == len(p) + 1 and all(1 <= boss <= place for place, boss in enumerate(p, 1))


def _scalars(lines):
    [x, y, k], [c] = lines
    return x != y and (x + y) % 2 == 0 and k % 1000 == 7 and k > 0 and c in "AB"


def _words(lines):
    [n], words = lines
    return words == sorted(set(words)) and len(words) == n and len("".join(words)) <= 200


def _list_that(holds):
    """For `n`, and then a line of values."""
    return lambda lines: len(lines) == 2 and holds(lines[0][0], lines[1])


def _rows_that(holds):
    """For a line that ends with a count, and then that many rows."""
    return lambda lines: len(lines) == lines[0][-1] + 1 and holds(lines[0][0], lines[1:])


def _steps(a):
    return [y - x for x, y in itertools.pairwise(a)]


def _is_prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def _is_balanced(s):
    while s != (s := s.replace("()", "").replace("[]", "")):
        pass
    return not s


def _closed(lines):
    *cases, closing = lines
    return closing == [0, 0] and [0, 0] not in cases[::2] and [n for n, _ in cases[::2]] == list(map(len, cases[1::2]))


def _distances(n, rows):
    return all(rows[i][j] == rows[j][i] and (rows[i][j] == 0) == (i == j) for i in range(n) for j in range(n))


_LIST = "n\na[n]\n1 <= n <= 100\n"
_PAIRS = "n m\nrepeat m:\n u v\n"

EXAMPLES = {
    "cases": ("t\nrepeat t:\n n\n a[n]\n1 <= t <= 300\n1 <= n\nsum(n) <= 300\n|a| <= 1e9", _cases),
    "queries": (
        'n q\na[n]\nrepeat q:\n one of:\n  "set" i x\n  "sum" i j\n'
        "1 <= n, q <= 200\n|a|, |x| <= 50\n1 <= i <= n\ni < j <= n",
        _queries,
    ),
    "events": (
        'n\nrepeat n:\n one of:\n  "in" t\n  "out" t\n  "?"\n1 <= n <= 100\n1 <= t <= 1000\nt is increasing',
        _events,
    ),
    "tree": ("n\nrepeat n - 1:\n u v\n1 <= n <= 60\nu v is a tree on 0..n-1", _tree),
    "roads": (
        "n m\nrepeat m:\n u v w\ns f\n2 <= n <= 40\nm <= 100\nu v is a simple connected graph on n\nu < v\n"
        "1 <= w <= 10^9\n1 <= s, f <= n\ns != f",
        _roads,
    ),
    "dag": ("n m\nrepeat m:\n a b\n1 <= n <= 30\n0 <= m <= 60\na b is an acyclic graph on n", _dag),
    "maze": (
        'r c\nrepeat r:\n s\n1 <= r, c\nr · c ≤ 400\ns is [.#SE]{c}  # a maze\ncount(s, "S") == 1\ncount(s, "E") == 1',
        _maze,
    ),
    "points": (
        "repeat until end:\n n\n repeat n:\n  x y\nindex(n) <= 5\n2 <= n <= 30\n"
        "x, y is real with 2 decimals\n|x|, |y| <= 2.5\nx y is distinct",
        _points,
    ),
    "twins": ("n s\na[n]\nb[n]\n1 <= n <= 50\n1 <= a <= b <= 99\nsum(a) == s", _twins),
    "derangement": ("n\np[n]\n1 <= n <= 100\np is a permutation\np != index(p)", _derangement),
    "lists": ("n\nrepeat n:\n k b[k]\n1 <= n <= 30\n0 <= k <= 30\n1 <= b <= n\nb is distinct", _lists),
    "parents": ("n\na[n]\np[n - 1]\n1 <= n <= 100\n1 <= a <= 10^9\n1 <= p <= index(p)", _parents),
    "scalars": (
        "x y k\nc\n|x|, |y| ≤ 10^18\n1 ≤ k ≤ 10^18\nx ≠ y and (x + y) % 2 == 0\nk % 1000 == 7\nc is [AB]",
        _scalars,
    ),
    "words": ("n\nw[n]\n1 <= n <= 50\nw is [a-c]{1,20}\nw is increasing\nsum(len(w)) <= 200", _words),
    "neighbours": (_LIST + "0 <= a <= 1\na[i] != a[i + 1]", _list_that(lambda n, a: 0 not in _steps(a))),
    "falling": (
        _LIST + "0 <= a <= 500\na[i] >= a[i + 1] + 5\na[n] == 0",
        _list_that(lambda n, a: a[0] <= 500 and a[-1] == 0 and all(step <= -5 for step in _steps(a))),
    ),
    "walk": (_LIST + "1 <= a <= 10^9\n|a[i] - a[i + 1]| == 1", _list_that(lambda n, a: set(_steps(a)) <= {1, -1})),
    "primes": (
        _LIST + "a <= 1000\na is prime\na is distinct",
        _list_that(lambda n, a: len(set(a)) == n and all(map(_is_prime, a))),
    ),
    "evens": (
        _LIST + "0 <= a <= 1000\na % 2 == 0\na is sorted\na is distinct\nn % 2 == 1",
        _list_that(lambda n, a: n % 2 and a == sorted(set(a)) and not any(x % 2 for x in a)),
    ),
    "mean": (_LIST + "1 <= a <= 10^9\nsum(a) % n == 0", _list_that(lambda n, a: sum(a) % n == 0 and min(a) > 0)),
    "thrice": (
        "n\na[3 * n]\n1 <= n <= 50\na is a permutation of 1..n with each value 3 times",
        _list_that(lambda n, a: sorted(a) == sorted([*range(1, n + 1)] * 3)),
    ),
    "brackets": (
        "n\ns\n1 <= n <= 101\ns is [()[]]{n}\ns is a bracket sequence",
        _list_that(lambda n, words: len(words[0]) == n and _is_balanced(words[0])),
    ),
    "sentence": (
        "n\ns\n1 <= n <= 100\ns is [a-z ]{n}",
        _list_that(lambda n, words: all(words) and len(" ".join(words)) == n),
    ),
    "votes": (
        'n\nrepeat n:\n w\n1 <= n <= 99\nw is "For" or "Against"\ncount(w, "For") >= 1',
        _rows_that(lambda n, rows: {"For"} <= {w for [w] in rows} <= {"For", "Against"}),
    ),
    "intervals": (
        _PAIRS + "1 <= n, m <= 100\n1 <= u <= v <= n\nv[i] < u[i + 1]",
        _rows_that(lambda n, rows: all(a[1] < b[0] <= b[1] <= n for a, b in itertools.pairwise([[0, 0], *rows]))),
    ),
    "pairs": (
        _PAIRS + "1 <= n <= 20\n0 <= m <= n * (n - 1) / 2\n1 <= u < v <= n\nu v is distinct",
        _rows_that(lambda n, rows: len({(u, v) for u, v in rows if 1 <= u < v <= n}) == len(rows)),
    ),
    "claims": (
        _PAIRS + "1 <= n <= 20\n0 <= m <= 99\nu v is a graph on n\nu v is a simple connected graph on n\n"
        "u < v\nu v is sorted\nu v is distinct",
        _rows_that(lambda n, rows: rows == sorted(rows) and _connects(range(1, n + 1), rows)),
    ),
    "distances": (
        "n\nrepeat n as i:\n d[n]\n1 <= n <= 20\n0 <= d <= 99\nd is symmetric\nd[i] == 0\nindex(d) == i or d >= 1",
        _rows_that(_distances),
    ),
    "closed": ('repeat until "0 0":\n n k\n a[n]\n0 <= n, k, a <= 9', _closed),
}
"""Each has a validator that knows nothing of formats, and is given the words of each line."""


def is_valid(example, text):
    lines = [line.split(" ") if line else [] for line in text.split("\n")[:-1]]
    return EXAMPLES[example][1]([[int(w) if w.lstrip("-").isdigit() else w for w in line] for line in lines])


def shrunk(form, text, fails, most_runs=10_000):
    """The smallest input that fails, and how many runs it took."""
    guesses, verdict = shrink(form, text), None
    for runs in range(most_runs):
        try:
            guess = guesses.send(verdict)
        except StopIteration:
            return text, runs
        if verdict := fails(guess):
            text = guess
    return text, most_runs


def at_the_ends(form):
    """An input for each end of its ranges that one was found for."""
    return [write(form, values) for end in ends_of(form) if (values := reaching(form, end, 0))]


def sweep(seed):
    """Holds all that a random format makes to the validator. Returns whether it could make anything."""
    (form, source), random = random_format(seed), Random(seed)

    def fails(text):
        assert validate(form, text) == text, source
        return random.random() < 0.3

    try:
        texts = [generate(form, seed, random.choice(list(styles(form))), size, size) for size in (1, 4, 30)]
    except FormatError:
        return False
    for text in texts:
        fails(text)
    shape(form, shrunk(form, texts[1], fails, 15)[0])
    return True


def random_format(seed):
    """A format that parses, and its text. Most can be satisfied."""
    random = Random(seed)
    while True:
        text = _RandomFormat(random).text()
        try:
            return parse(text), text
        except FormatError:
            continue


class _RandomFormat:
    def __init__(self, random):
        self.random = random
        self.names = (f"v{number}" for number in itertools.count())
        self.lines, self.conditions = [], []

    def text(self):
        if self.random.random() < 0.15:
            self.lines.append("repeat until end:")
            self.block(1, [])
        else:
            self.block(0, [])
        return "\n".join(self.lines + self.random.sample(self.conditions, len(self.conditions)))

    def maybe(self, *conditions):
        if self.random.random() < 0.5:
            self.conditions.append(self.random.choice(conditions))

    def block(self, depth, counts):
        pick, n = self.random.choice, next(self.names)
        self.lines.append(" " * depth + n)
        self.conditions.append(f"{pick([0, 1, 1, 2])} <= {n} <= {pick([3, 9, 40, *counts[-1:]])}")
        if depth:
            self.maybe(f"sum({n}) <= 60", f"{n} % 2 == 0", f"sum({n} * {n}) <= 900")
        counts = [*counts, n]
        for _ in range(self.random.randint(1, 3)):
            count = pick([n, n, n, f"{n} + 1", f"2 * {n}", "3", pick(counts)])
            pick([self.line, self.array, self.array, self.rows, self.choice, self.graph])(depth, counts, count)
        if depth < 2 and self.random.random() < 0.3:
            self.lines.append(" " * depth + f"repeat {n}:")
            self.block(depth + 1, counts)

    def value(self, counts, is_listed):
        pick, x, n = self.random.choice, next(self.names), counts[-1]
        kind = pick(["number", "number", "pointer", "real", "word"])
        if kind == "word":
            self.conditions.append(f"{x} is [{pick(['ab', 'a-z', '.#S'])}]{pick(['', '{1,6}', f'{{{n} + 1}}'])}")
            self.maybe(f'count({x}, "a") <= 5', f'{x} != "a"', f"{x} is a palindrome")
        elif kind == "real":
            self.conditions += [f"{x} is real with {pick([1, 3])} decimals", f"{pick([-7, 0.5])} < {x} <= 20"]
        elif kind == "pointer":
            self.conditions.append(pick([f"1 <= {x} <= {n} + 1", f"0 <= {x} < {n}", f"1 <= {x} <= {n}"]))
        else:
            self.conditions.append(pick([f"|{x}| <= 10^18", f"0 <= {x} <= 100", f"{n} <= {x} <= 2 * {n} + 90"]))
            self.maybe(f"{x} is prime", f"{x} % 3 == 1", f"{x} != {n}", f"{x} <= 5 or {x} >= 50", f"{x} * {x} >= {n}")
        if is_listed:
            sums = [f"sum({x}) <= 5000", f"sum({x}) >= {n}", f"count({x}, 1) <= 1", f"{x} != index({x})"]
            sums += [f"{x}[i] >= {x}[i + 1]", f"{x}[i] != {x}[i - 1]", f"{x}[1] <= {x}[{n}]", f"sum({x}) % 2 == 0"]
            self.maybe(f"{x} is distinct", f"{x} is sorted", f"{x} is increasing", *sums * (kind != "word"))
        return x

    def pair(self, counts, is_listed):
        x, y = self.value(counts, is_listed), self.value(counts, False)
        self.maybe(f"{x} <= {y}", f"{x} != {y}", f"{x} + {y} <= 150", *[f"{x} {y} is distinct"] * is_listed)
        return f"{x} {y}"

    def line(self, depth, counts, _):
        self.lines.append(" " * depth + self.pair(counts, False))

    def array(self, depth, counts, count):
        if self.random.random() < 0.2:
            self.conditions.append(f"{(name := next(self.names))} is a permutation")
        else:
            name = self.value(counts, True)
        self.lines.append(" " * depth + f"{name}[{count}]")

    def rows(self, depth, counts, count):
        self.lines += [" " * depth + f"repeat {count}:", " " * depth + " " + self.pair(counts, True)]

    def choice(self, depth, counts, count):
        shared = self.value(counts, True)
        lines = [f"repeat {count}:", " one of:", f'  "1" {shared} {self.pair(counts, False)}', '  "end"']
        lines.append(f'  "2" {self.value(counts, True)}[{counts[-1]}] {shared}')
        self.lines += [" " * depth + line for line in lines]

    def graph(self, depth, counts, _):
        pick, n, (m, u, v) = self.random.choice, counts[-1], itertools.islice(self.names, 3)
        kind = " ".join(each for each in ("simple", "connected", "directed", "acyclic") if pick([0, 1])) + " graph"
        kind, count = pick([(kind, m), (kind, m), ("tree", f"{n} - 1")])
        self.lines += [" " * depth + line for line in (m, f"repeat {count}:", f" {u} {v} {self.value(counts, False)}")]
        self.conditions += [f"0 <= {m} <= 50", f"{u} {v} is a {kind} on {pick([n, f'0..{n}-1'])}"]
        self.maybe(f"{u} < {v}", f"{u} != {v}", f"{u} {v} is distinct")
