import ast
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

import verdictpad
from tests.support import oracles
from tests.support.calls import run_here, verdicts
from verdictpad import puzzles
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kinds_of
from verdictpad.puzzles.risk.solver import span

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
def test_bo_agrees_with_backward_induction(piece):
    boards = [(piece, n, m) for n in range(1, 61) for m in range(1, 61)]
    assert verdicts("bo", (boards,)) == ["GDB"[value] for row in oracles.bo_outcomes(piece, 60) for value in row]


def test_bo_queen_on_huge_fibonacci_pairs():
    """(1, 2), (3, 5), (8, 13)… are losing pairs; (2, 3), (5, 8)… miss by one, though their ratio is as golden."""
    a, b = 1, 2
    while a + 2 * b < 10**200:
        boards = [(4, a + 1, b + 1), (4, b + 1, a + 1), (4, b + 1, a + b + 1), (4, a + 2, b + 2)]
        assert verdicts("bo", (boards,)) == list("GGBB")
        a, b = a + b, a + 2 * b


@given(oracles.risk_cases())
@settings(max_examples=150)
def test_risk_agrees_with_the_gcd_of_minors_point_by_point_and_in_batches(case):
    moves, points = case
    expected = [oracles.risk_by_minors(moves, point) for point in points]
    assert [point in span(moves) for point in points] == expected
    assert verdicts("risk", case) == [YES if is_reachable else NO for is_reachable in expected]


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


def _solver_file(name):
    return Path(puzzles.named(name).part("solver").__file__)


def _output(name, text):
    return "".join(f"{verdict}\n" for verdict in verdictpad.solve(name, text).verdicts)


@pytest.mark.parametrize("name", oracles.PUZZLES)
def test_a_solver_runs_alone_in_place_and_elsewhere(name, tmp_path):
    sample = puzzles.named(name).sample
    for file in (_solver_file(name), Path(shutil.copy(_solver_file(name), tmp_path))):
        command = [sys.executable, "-E", "-S", file.name]  # So that only the standard library can be imported.
        done = subprocess.run(command, input=sample, capture_output=True, text=True, cwd=file.parent)
        assert (done.stdout, done.stderr) == (_output(name, sample), "")


@pytest.mark.parametrize("name", oracles.PUZZLES)
def test_a_solver_suits_an_old_judge(name):
    """Some judges have only Python 3.8, and garble what is not ASCII."""
    ast.parse(_solver_file(name).read_text("ascii"), feature_version=(3, 8))


@pytest.mark.parametrize("name", oracles.PUZZLES)
def test_a_solver_alone_prints_what_the_product_does(name):
    """For Risk, this holds the batches against the plain loop on inputs long enough to be packed."""
    puzzle, program = puzzles.named(name), _solver_file(name).read_text("ascii")
    for kind in kinds_of(puzzle):
        if kind.size is Size.SMALL:
            text = puzzle.write(kind.cases(0))
            assert run_here(program, text).output == _output(name, text), kind.name
