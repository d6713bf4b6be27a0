"""The solvers, generators and pictures, on every case of some size or on very many."""

import sys

import pytest
from hypothesis import given, settings

from tests.support import oracles
from tests.support.calls import verdicts
from tests.support.proofs import proof_of
from verdictpad import puzzles
from verdictpad.cli import main
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kinds_of
from verdictpad.puzzles.risk.solver import REACHABLE, UNREACHABLE


@pytest.mark.parametrize("piece", [1, 2, 3, 4])
def test_bo_agrees_with_backward_induction_on_every_board(piece):
    boards = [(piece, n, m) for n in range(1, 1001) for m in range(1, 1001)]
    expected = ("GDB"[value] for row in oracles.bo_outcomes(piece, 1000) for value in row)
    results = zip(boards, verdicts("bo", (boards,)), expected, strict=True)
    assert [board for board, got, due in results if got != due] == []


@pytest.mark.parametrize("piece", [2, 4])
@pytest.mark.parametrize(("n", "m"), [(1000, 1000), (378, 611), (612, 377)])
def test_the_overview_of_a_large_board_marks_every_losing_square(piece, n, m):
    table = oracles.bo_outcomes(piece, 1000)
    overview = proof_of("bo", f"1 {piece} {n} {m}").scene([]).figures[0]
    marked = {(n - 1 - row, m - 1 - column) for column, row, _ in overview.marks[0].runs}
    assert marked == {(a, b) for a in range(n) for b in range(m) if table[a][b] == oracles.LOSS}


@given(oracles.risk_cases())
@settings(max_examples=1000)
def test_risk_agrees_with_the_gcd_of_minors(case):
    moves, points = case
    assert verdicts("risk", case) == [REACHABLE if oracles.risk_by_minors(moves, p) else UNREACHABLE for p in points]


@pytest.mark.parametrize("puzzle", puzzles.every(), ids=lambda puzzle: puzzle.name)
def test_every_small_kind_is_within_the_limits_with_each_seed_of_a_search(puzzle):
    small = [kind for kind in kinds_of(puzzle) if kind.size is Size.SMALL]
    assert [(kind.name, seed) for kind in small for seed in range(25) if not puzzle.allows(kind.cases(seed))] == []


@given(oracles.risk_cases())
@settings(max_examples=80)
def test_risk_agrees_with_smith_normal_form(case):
    moves, points = case
    assert verdicts("risk", case) == [REACHABLE if oracles.risk_by_sympy(moves, p) else UNREACHABLE for p in points]


@pytest.mark.parametrize("name", oracles.PUZZLES)
def test_a_solver_passes_the_stress_search_as_it_stands(name, capsys):
    solver = puzzles.named(name).part("solver").__file__
    assert main(["stress", name, "--time-limit", "60", "--", sys.executable, "-E", "-S", solver]) == 0
    assert "No failure found" in capsys.readouterr().err
