"""Every proof is checked by plain arithmetic."""

import json
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verdictpad
from tests.support import oracles
from tests.support.calls import solution
from verdictpad import puzzles
from verdictpad.proving.explainer import Explainer


def proofs(name, case):
    """Each query with its proof. On the way, every picture must be drawable and every small input must agree."""
    solved = solution(name, puzzles.named(name).write([case]))
    explainer = Explainer(solved)
    for number in range(1, len(solved) + 1):
        query = solved.query(number)
        proof = explainer.prove(query)
        assert_drawable(proof.scene([]))
        assert verdictpad.solve(name, explainer.small_input(query)).verdicts == [query.verdict]
        assert json.dumps(proof.data)
        yield query, proof


def assert_drawable(scene):
    for figure in scene.figures:
        assert figure.description
        assert 0 < min(figure.columns, figure.rows) <= max(figure.columns, figure.rows) <= 1000
        for marks in figure.marks:
            for column, row, count in marks.runs:
                assert 0 <= row < figure.rows
                assert 0 <= column <= column + (count - 1) * marks.step < figure.columns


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


@given(oracles.risk_cases())
@settings(max_examples=300)
def test_risk_proofs_hold(case):
    for query, proof in proofs("risk", case):
        check_risk(case[0], query, proof)


def test_risk_proofs_at_a_thousand_digits():
    rng = random.Random(0)
    u, v, w = ((2 * rng.getrandbits(3300), rng.getrandbits(3300)) for _ in range(3))
    for moves in ([u], [u, v], [u, v, w]):
        for query, proof in proofs("risk", (moves, [(2, 0), (1, 1), (-3 * u[0], -3 * u[1]), w])):
            check_risk(moves, query, proof)
            assert len(proof.text) < 600


def test_risk_proofs_are_small_on_small_inputs():
    rng = random.Random(0)
    for _ in range(250):
        points = [(rng.randint(-30, 30), rng.randint(-30, 30)) for _ in range(rng.choice([2, 3, 3, 4, 8]) + 4)]
        moves = points[4:]
        for query, proof in proofs("risk", (moves, points[:4])):
            found = check_risk(moves, query, proof)
            if "steps" in proof.data:
                assert len(found) <= 4
                assert all(abs(times) <= 9999 for times, _ in found)


@given(oracles.risk_cases(reaches=(2, 4)))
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
    ("name", "text", "query", "words"),
    [
        ("risk", "1 2 1 2 2 1 1 7 -7", 1, "(7, -7) = -7 × (1, 2) + 7 × (2, 1)."),
        ("risk", "1 2 1 2 2 1 1 100 0", 1, "Every move keeps x + y a multiple of 3, and 100 + 0 = 100 is not."),
        ("risk", "1 1 4 6 1 1 -1", 1, "Every move keeps 3x - 2y equal to 0, and 3 × 1 - 2 × (-1) = 5 is not."),
        ("risk", "1 3 1 0 0 1 500 700 1 -500 -700", 1, "(-500, -700) = -1 × (500, 700)."),
        ("smooth", "1 15", 1, "15 → 3 bananas → 1 orange → 1 watermelon."),
        ("smooth", "1 7", 1, "The game sticks at 7, which leaves 1 over in 2s, 1 over in 3s and 2 over in 5s."),
        ("bo", "1 2 3 3", 1, "Every move loses. The rook has 2 down and 2 across to go. They are equal."),
    ],
)
def test_wording(name, text, query, words):
    assert verdictpad.explain(name, text, query)["text"].startswith(words)


def test_a_small_input_keeps_only_the_moves_that_matter():
    moves = [(2 * k, 0) for k in range(500, 0, -1)] + [(0, 5), (4, 10)]
    solved = solution("risk", puzzles.named("risk").write([(moves, [(6, 0), (1, 1)])]))
    small = [Explainer(solved).small_input(solved.query(number)) for number in (1, 2)]
    assert small == ["1\n1\n2 0\n1\n6 0\n", "1\n2\n2 0\n0 5\n1\n1 1\n"]


@pytest.mark.parametrize("piece", [1, 2, 3, 4])
def test_bo_moves_keep_the_value_and_boards_show_every_outcome(piece):
    table = oracles.bo_outcomes(piece, 1000)
    sizes = [(n, m) for n in range(1, 15) for m in range(1, 15)] + [(1000, 1000), (2, 999), (378, 611), (612, 377)]
    for query, proof in proofs("bo", ([(piece, n, m) for n, m in sizes],)):
        _, n, m = query.row
        value, move = table[n - 1][m - 1], proof.data["move"]
        is_stuck = piece == oracles.KNIGHT and (min(n, m) < 2 or max(n, m) < 3)
        assert (move is None) == (value == oracles.LOSS or is_stuck)
        if move:
            assert oracles.is_chess_move(piece, move[0] - 1, move[1] - 1)
            assert move[0] <= n
            assert move[1] <= m
            assert table[n - move[0]][m - move[1]] == oracles.WIN - value
        board = proof.scene([]).figures[0]
        values = {"draws": oracles.DRAW, "wins": oracles.WIN, "loses": oracles.LOSS}
        drawn = [[values[board.blank_label.split()[-1]]] * m for _ in range(n)]
        for marks in board.marks[:-2]:
            for column, row, count in marks.runs:
                drawn[row][column : column + count * marks.step : marks.step] = [
                    values[marks.label.split()[-1]]
                ] * count
        assert drawn == [table[a][:m][::-1] for a in reversed(range(n))]


@given(st.integers(1, 10**60), st.integers(1, 10**60))
def test_the_queen_on_huge_boards_moves_to_a_losing_pair(n, m):
    ((query, proof),) = proofs("bo", ([(4, n, m)],))
    row, column = proof.data["move"] or (1, 1)
    assert oracles.is_chess_move(4, row - 1, column - 1) == (query.verdict == "B")
    near, far = sorted((n - row, m - column))
    k = far - near
    assert near >= 0
    assert (2 * near - k) ** 2 <= 5 * k * k < (2 * near + 2 - k) ** 2  # near ≤ k·φ < near + 1


@given(st.integers(1, 4), st.integers(1, 20), st.integers(1, 20), st.booleans(), st.randoms(use_true_random=False))
@settings(max_examples=400)
def test_the_opponent_never_does_worse_than_the_position_allows(piece, n, m, opponent_starts, rng):
    table = oracles.bo_outcomes(piece, 20)
    ((_, proof),) = proofs("bo", ([(piece, n, m)],))
    scene, actions, best = proof.scene([]), [], table[n - 1][m - 1]
    if opponent_starts and scene.choices:
        actions, best = [scene.choices[-1].action], oracles.WIN - best
    while picks := (scene := proof.scene(actions)).figures[0].picks:
        column, row, _ = scene.figures[0].marks[-1].runs[0]
        assert table[n - 1 - row][m - 1 - column] <= best
        legal = {(c, r) for c in range(m) for r in range(n) if oracles.is_chess_move(piece, r - row, c - column)}
        assert {pick.cell for pick in picks} == legal
        pick = rng.choice(picks)
        actions.append(pick.action)
        best = oracles.WIN - table[n - 1 - pick.cell[1]][m - 1 - pick.cell[0]]
    if actions:
        assert scene.status.endswith(("You lose.", "a draw.", "You win!")[best])


@given(
    st.integers(0, 2000)
    | st.integers(0, 10**30)
    | st.builds(lambda k, n: 30**k * n, st.integers(0, 600), st.integers(1, 9))
)
def test_smooth_proofs_hold(fruit):
    ((query, proof),) = proofs("smooth", ([(fruit,)],))
    bundles, left = proof.data["bundles"], proof.data["left"]
    assert set(bundles) <= {2, 3, 5}
    assert math.prod(bundles) * left == fruit
    assert left == 0 or math.gcd(left, 30) == 1
    assert (left == 1) == (query.verdict == "VICTORY")
