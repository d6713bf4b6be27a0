"""The solvers against independent methods, on every small case or on very many."""

import pytest
from hypothesis import given, settings

from tests.support import oracles
from tests.support.calls import verdicts
from verdictpad.puzzles.risk.solver import REACHABLE, UNREACHABLE


@pytest.mark.parametrize("piece", [1, 2, 3, 4])
def test_bo_agrees_with_backward_induction_on_every_board(piece):
    boards = [(piece, n, m) for n in range(1, 1001) for m in range(1, 1001)]
    expected = ("GDB"[value] for row in oracles.bo_outcomes(piece, 1000) for value in row)
    results = zip(boards, verdicts("bo", (boards,)), expected, strict=True)
    assert [board for board, got, due in results if got != due] == []


@given(oracles.risk_cases())
@settings(max_examples=80)
def test_risk_agrees_with_smith_normal_form(case):
    moves, points = case
    assert verdicts("risk", case) == [REACHABLE if oracles.risk_by_sympy(moves, p) else UNREACHABLE for p in points]
