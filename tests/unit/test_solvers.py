import random

import pytest
from hypothesis import given, settings

import verdictpad
from tests.support import oracles
from tests.support.calls import verdicts
from verdictpad import puzzles

YES, NO = "kerkerknight rules", "kerbowen rules"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("risk", [YES] * 2 + [NO] * 2 + [YES] * 9),
        ("bo", list("GGDB")),
        ("smooth", ["VICTORY"] * 6 + ["DEFEAT"] + ["VICTORY"] * 3),
    ],
)
def test_sample(name, expected):
    assert verdictpad.solve(name, puzzles.named(name).sample) == verdictpad.Solved(expected, [])


@pytest.mark.parametrize("piece", [1, 2, 3, 4])
def test_bo_agrees_with_backward_induction_on_every_board(piece):
    boards = [(piece, n, m) for n in range(1, 1001) for m in range(1, 1001)]
    expected = "".join("GDB"[value] for row in oracles.bo_outcomes(piece, 1000) for value in row)
    assert [
        board for board, got, due in zip(boards, verdicts("bo", (boards,)), expected, strict=True) if got != due
    ] == []


def test_bo_queen_on_huge_fibonacci_pairs():
    """(1, 2), (3, 5), (8, 13)… are losing pairs; (2, 3), (5, 8)… miss by one, though their ratio is as golden."""
    a, b = 1, 2
    while a + 2 * b < 10**999:
        boards = [(4, a + 1, b + 1), (4, b + 1, a + 1), (4, b + 1, a + b + 1), (4, a + 2, b + 2)]
        assert verdicts("bo", (boards,)) == list("GGBB")
        a, b = a + b, a + 2 * b


@given(oracles.risk_cases())
@settings(max_examples=1000)
def test_risk_agrees_with_the_gcd_of_minors(case):
    moves, points = case
    assert verdicts("risk", case) == [YES if oracles.risk_by_minors(moves, point) else NO for point in points]


@given(oracles.risk_cases())
@settings(max_examples=80)
def test_risk_agrees_with_smith_normal_form(case):
    moves, points = case
    assert verdicts("risk", case) == [YES if oracles.risk_by_sympy(moves, point) else NO for point in points]


def test_risk_over_many_blocks_with_late_moves_that_matter():
    rng = random.Random(1)
    moves = [(64 * rng.randint(-(10**5), 10**5), 81 * rng.randint(-(10**5), 10**5)) for _ in range(30_000)]
    moves[9000], moves[20_001], moves[-1] = (32, 0), (0, 27), (16, 0)
    points = [(8 * rng.randint(-(10**6), 10**6), 9 * rng.randint(-(10**6), 10**6)) for _ in range(20_000)]
    expected = [NO if x % 16 or y % 27 else YES for x, y in points]
    assert verdicts("risk", (moves, points), ([(0, 0)], [(16, 0)])) == [*expected, NO]


def test_smooth_on_every_victory_below_2_to_the_53_and_its_neighbours():
    wins = set(oracles.smooth_numbers(2**53 + 2))
    values = sorted({n + step for n in wins for step in (-1, 0, 1) if n + step <= 2**53 + 1})
    assert verdicts("smooth", ([(n,) for n in values],)) == ["VICTORY" if n in wins else "DEFEAT" for n in values]


def test_smooth_at_a_thousand_digits():
    assert verdicts("smooth", ([(30**676,), (30**676 + 1,), (7 * 2**3000,)],)) == ["VICTORY", "DEFEAT", "DEFEAT"]
