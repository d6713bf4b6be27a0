"""Every proof is checked by plain arithmetic. Life Winner Bo's are played out in slow/test_strategies.py."""

import math
import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verdictpad
from tests.support import oracles
from tests.support.calls import solution
from tests.support.proofs import proofs
from verdictpad import puzzles
from verdictpad.proving.explainer import Explainer


def check_risk(moves, query, proof):
    x, y = query.row
    if query.verdict == "kerkerknight rules":
        steps = [(step["times"], tuple(step["move"])) for step in proof.data["steps"]]
        assert all(times and move in moves for times, move in steps)
        assert (sum(k * mx for k, (mx, _) in steps), sum(k * my for k, (_, my) in steps)) == (x, y)
        return steps
    p, q, m = (proof.data["rule"][key] for key in ("x", "y", "mod"))
    remainders = [(p * a + q * b) % m if m else p * a + q * b for a, b in [*moves, (x, y)]]
    assert not any(remainders[:-1])
    assert remainders[-1]
    assert math.gcd(p, q, m) == 1
    return p, q, m


def _points(text):
    return [(int(x), int(y)) for x, y in re.findall(r"\((-?\d+), (-?\d+)\)", text)]


def check_risk_basis(moves, target, text):
    """The stated basis spans just what the moves do, and the stated sum is the destination."""
    if "basis" not in text or "digits" in text:
        return
    named, total, rest = re.search(r"basis (.*\)), .* is (.*?)(?: with (.*) left over)?\.$", text).groups()
    basis = _points(named)
    assert all(oracles.risk_by_minors(basis, move) for move in moves)
    assert all(oracles.risk_by_minors(moves, vector) for vector in basis)
    terms = re.findall(r"(-?)(\d*)([uv])", total.replace(" ", ""))
    parts = [(int(sign + (times or "1")), basis["uv".index(name)]) for sign, times, name in terms]
    parts += [(1, left_over) for left_over in _points(rest or "")]
    assert tuple(sum(times * vector[axis] for times, vector in parts) for axis in (0, 1)) == target
    assert bool(_points(rest or "")) != oracles.risk_by_minors(moves, target)


def check_risk_picture(moves, target, figure):
    """The destination is on a dot just when it is reachable, and a cell's corners are reachable points around it."""
    marked = {marks.label: marks.runs for marks in figure.marks}
    assert (marked["destination"][0] in marked["reachable"]) == oracles.risk_by_minors(moves, target)
    if figure.notes and "digits" not in figure.description:
        *corners, _ = _points(figure.description)
        assert all(oracles.risk_by_minors(moves, corner) for corner in corners)
        if len(corners) == 4:
            for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
                assert (x1 - x0) * (target[1] - y0) >= (y1 - y0) * (target[0] - x0)


@given(oracles.risk_cases())
@settings(max_examples=60)
def test_risk_proofs_hold(case):
    for query, proof in proofs("risk", case):
        check_risk(case[0], query, proof)
        check_risk_picture(case[0], query.row, proof.scene([]).figures[0])
        check_risk_basis(case[0], query.row, proof.text)


def test_risk_proofs_at_a_thousand_digits():
    rng = random.Random(0)
    u, v, w = ((2 * rng.getrandbits(3300), rng.getrandbits(3300)) for _ in range(3))
    for moves in ([u], [u, v], [u, v, w]):
        for query, proof in proofs("risk", (moves, [(2, 0), (1, 1), (-3 * u[0], -3 * u[1]), w])):
            check_risk(moves, query, proof)
            assert len(proof.text) < 900


def test_risk_proofs_are_small_on_small_inputs():
    rng = random.Random(0)
    for _ in range(30):
        points = [(rng.randint(-30, 30), rng.randint(-30, 30)) for _ in range(rng.choice([2, 3, 3, 4, 8]) + 4)]
        moves = points[4:]
        for query, proof in proofs("risk", (moves, points[:4])):
            found = check_risk(moves, query, proof)
            if "steps" in proof.data:
                assert len(found) <= 4
                assert all(abs(times) <= 9999 for times, _ in found)


@given(oracles.risk_cases(reaches=(2, 4)))
@settings(max_examples=40)
def test_no_rule_is_simpler(case):
    moves = case[0]
    for query, proof in proofs("risk", case):
        p, q, m = check_risk(moves, query, proof) if "rule" in proof.data else (0, 0, 0)
        if 0 < m <= 30:
            x, y = query.row
            weights = [(i, j) for i in range(m) for j in range(-m, m)]
            rules = [
                (n, abs(i) + abs(j))
                for n in range(2, m + 1)
                for i, j in weights
                if (i * x + j * y) % n and not any((i * a + j * b) % n for a, b in moves)
            ]
            assert (m, abs(p) + abs(q)) == min(rules)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("risk", "1 2 1 2 2 1 1 7 -7", "(7, -7) = -7 × (1, 2) + 7 × (2, 1)."),
        ("risk", "1 2 1 2 2 1 1 100 0", "Every move keeps x + y a multiple of 3, and 100 + 0 = 100 is not."),
        ("risk", "1 1 4 6 1 1 -1", "Every move keeps 3x - 2y equal to 0, and 3 × 1 - 2 × (-1) = 5 is not."),
        ("risk", "1 3 1 0 0 1 500 700 1 -500 -700", "(-500, -700) = -1 × (500, 700)."),
        ("risk", "1 2 1 2 2 1 1 100 0", "u = (1, 2), v = (0, 3), and the destination is 100u - 67v with (0, 1)"),
        ("smooth", f"1 {9 * 10**15}", "9000000000000000 = 2¹⁵ · 3² · 5¹⁵ has no prime factor but"),
        ("smooth", f"1 {9 * 10**15}", "294912 bananas (15 turns) → 32768 oranges (2 turns) → 1 apple (15 turns) →"),
        ("smooth", "1 140", "140 = 2² · 5 · 7, and no turn removes the factor 7"),
        ("bo", "1 3 9 5", "Bo keeps the draw by moving to (2, 3)."),
        ("smooth", "1 15", "15 → 3 bananas → 1 orange → 1 watermelon."),
        ("smooth", "1 7", "there is no first turn: it leaves 1 over in 2s, 1 over in 3s and 2 over in 5s."),
        ("bo", "1 2 3 3", "Every move loses. The rook has 2 down and 2 across to go. They are equal."),
    ],
)
def test_wording(name, text, words):
    assert words in verdictpad.explain(name, text, 1)["text"]


def test_a_small_input_keeps_only_the_moves_that_matter():
    moves = [(2 * k, 0) for k in range(500, 0, -1)] + [(0, 5), (4, 10)]
    solved = solution("risk", puzzles.named("risk").write([(moves, [(6, 0), (1, 1)])]))
    small = [Explainer(solved).small_input(solved.query(number)) for number in (1, 2)]
    assert small == ["1\n1\n2 0\n1\n6 0\n", "1\n2\n2 0\n0 5\n1\n1 1\n"]


@given(
    st.integers(0, 2000)
    | st.integers(0, 10**30)
    | st.builds(lambda k, n: 30**k * n, st.integers(0, 600), st.integers(1, 9))
)
@settings(max_examples=60)
def test_smooth_proofs_hold(fruit):
    ((query, proof),) = proofs("smooth", ([(fruit,)],))
    bundles, left = proof.data["bundles"], proof.data["left"]
    assert set(bundles) <= {2, 3, 5}
    assert math.prod(bundles) * left == fruit
    assert left == 0 or math.gcd(left, 30) == 1
    assert (left == 1) == (query.verdict == "VICTORY")
    assert len(proof.text) < 400


def test_smooth_draws_every_piece_of_a_short_game():
    for query, proof in proofs("smooth", ([(fruit,) for fruit in range(1, 16)],)):
        (figure,) = proof.scene([]).figures
        drawn = Counter()
        for marks in figure.marks:
            drawn.update({row: count for _, row, count in marks.runs})
        assert drawn == {row: int(label.split()[0]) for row, label in figure.row_labels}
        assert ("left over" in [marks.label for marks in figure.marks]) == (query.verdict == "DEFEAT")
