"""Life Winner Bo's proofs and pictures, played out against backward induction."""

import re
from functools import cache
from itertools import product
from math import floor, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import oracles
from tests.support.oracles import DRAW, KING, KNIGHT, LOSS, QUEEN, ROOK, WIN
from tests.support.proofs import assert_drawable, proof_of, proofs

SIDE = 16
HOME = (0, 0)
OTHER = {"Bo": "G", "G": "Bo"}
PAIRS = [(floor(k * (1 + sqrt(5)) / 2), floor(k * (1 + sqrt(5)) / 2) + k) for k in range(SIDE)]


@cache
def moves(piece, at):
    """Where the piece can go. A position is how far it still has to go, down and across."""
    squares = product(range(at[0] + 1), range(at[1] + 1))
    return [(a, b) for a, b in squares if oracles.is_chess_move(piece, at[0] - a, at[1] - b)]


def _less(at, step):
    return at[0] - step[0], at[1] - step[1]


def stated_strategy(piece, text):
    """The player whom a proof gives a strategy, and its move from a position and the other player's last step."""
    if found := re.search(r"(Bo|G) repeats that move", text):
        return found[1], _less
    if found := re.search(r"(Bo|G) shortens the other to match", text):
        return found[1], lambda at, step: (min(at), min(at))
    if found := re.search(r"(Bo|G) makes the other", text):
        return found[1], lambda at, step: _less(at, step[::-1])
    if found := re.search(r"(Bo|G) can move back to one", text):
        return found[1], lambda at, step: next(to for to in moves(piece, at) if tuple(sorted(to)) in PAIRS)
    if found := re.search(r"(Bo|G) keeps choosing the scarcer jump, \((\d), (\d)\)", text):
        return found[1], lambda at, step: _less(at, (int(found[2]), int(found[3])))
    assert re.search("at once|already home|It is stuck|never gets home", text), text
    return None, None


def endings(piece, start, first_move, strategist, strategy):
    """Every verdict that can come about if Bo opens as told, one player keeps to a strategy, and the rest is free."""

    @cache
    def can_get_home(at):
        return at == HOME or any(map(can_get_home, moves(piece, at)))

    @cache
    def play(at, mover, last_step):
        if at == HOME:
            return {OTHER[mover][0]}
        if not can_get_home(at):
            return {"D"}
        options = moves(piece, at)
        if at == start and first_move:
            options = [first_move]
        elif mover == strategist:
            options = [strategy(at, last_step)]
        assert set(options) <= set(moves(piece, at))
        return set().union(*(play(to, OTHER[mover], _less(at, to)) for to in options))

    return play(start, "Bo", None)


@pytest.mark.parametrize("piece", [KING, ROOK, KNIGHT, QUEEN])
def test_following_the_stated_strategy_reaches_the_stated_result(piece):
    for query, proof in proofs("bo", ([(piece, n, m) for n, m in product(range(1, SIDE + 1), repeat=2)],)):
        _, n, m = query.row
        start, square = (n - 1, m - 1), proof.data["move"]
        first_move = square and (n - square[0], m - square[1])
        assert (square is None) == (query.verdict == "G" or not moves(piece, start))
        assert square is None or f"to ({square[0]}, {square[1]})" in proof.text
        assert first_move is None or first_move in moves(piece, start)
        strategist, strategy = stated_strategy(piece, proof.text)
        if strategist == "Bo" and query.verdict == "D":  # His opening move is the strategy's first.
            assert strategy(start, None) == first_move
        assert endings(piece, start, first_move, strategist, strategy) == {query.verdict}, proof.text


@given(st.integers(1, 10**60), st.integers(1, 10**60))
@settings(max_examples=50)
def test_the_queen_on_huge_boards_moves_to_a_losing_pair(n, m):
    ((query, proof),) = proofs("bo", ([(QUEEN, n, m)],))
    row, column = proof.data["move"] or (1, 1)
    assert oracles.is_chess_move(QUEEN, row - 1, column - 1) == (query.verdict == "B")
    near, far = sorted((n - row, m - column))
    k = far - near
    assert near >= 0
    assert (2 * near - k) ** 2 <= 5 * k * k < (2 * near + 2 - k) ** 2  # near ≤ k·φ < near + 1


def _distances(side, count, gaps, labels):
    """Each drawn line's distance from home, worked out as a reader would: by counting from a label or an edge."""
    known = {0: 1, count - 1: side} | {place: int(text) for place, text in labels}
    found = {}
    for place in set(range(count)) - set(gaps):
        reachable = (at for at in known if not any(min(at, place) <= gap <= max(at, place) for gap in gaps))
        if (anchor := next(reachable, None)) is not None:
            found[place] = side - (known[anchor] + place - anchor)
    return found


def squares_of(figure, n, m):
    """The position of each cell of a board."""
    rows = _distances(n, figure.rows, figure.row_gaps, figure.row_labels)
    columns = _distances(m, figure.columns, figure.column_gaps, figure.column_labels)
    assert (len(rows), len(columns)) == (figure.rows - len(figure.row_gaps), figure.columns - len(figure.column_gaps))
    return {(column, row): (a, b) for row, a in rows.items() for column, b in columns.items()}


def _outcomes_shown(figure, cells):
    values = {"draws": DRAW, "wins": WIN, "loses": LOSS}
    shown = dict.fromkeys(cells, values[figure.blank_label.split()[-1]])
    for marks in figure.marks[:2]:
        shown |= {(column, row): values[marks.label.split()[-1]] for column, row, _ in marks.runs}
    return shown


@given(st.integers(1, 4), st.integers(1, 70), st.integers(1, 70), st.booleans(), st.randoms(use_true_random=False))
@settings(max_examples=150)
def test_a_game_shows_true_squares_and_the_opponent_never_slips(piece, n, m, opponent_starts, rng):
    table = oracles.bo_outcomes(piece, 70)
    proof = proof_of("bo", f"1 {piece} {n} {m}")
    scene, actions, best = proof.scene([]), [], table[n - 1][m - 1]
    if opponent_starts and scene.choices:
        actions, best = [scene.choices[-1].action], WIN - best
    while (scene := proof.scene(actions)).directions:
        assert_drawable(scene)
        board = scene.figures[-1]
        squares = squares_of(board, n, m)
        assert _outcomes_shown(board, squares) == {cell: table[a][b] for cell, (a, b) in squares.items()}
        at = squares[board.marks[-1].runs[0][:2]]
        assert table[at[0]][at[1]] <= best
        assert {squares[pick.cell] for pick in board.picks} == set(moves(piece, at)) & set(squares.values())
        offered = {}
        for direction in scene.directions:
            down, across = map(int, direction.action.split())
            for times in range(1, int(direction.furthest) + 1):
                offered[f"{direction.action} {times}"] = _less(at, (times * down, times * across))
        assert sorted(offered.values()) == moves(piece, at)
        offered |= {pick.action: squares[pick.cell] for pick in board.picks}
        actions.append(rng.choice(list(offered)))
        a, b = offered[actions[-1]]
        best = WIN - table[a][b]
    if actions:
        assert scene.status.endswith(("You lose.", "a draw.", "You win!")[best])


@pytest.mark.parametrize("piece", [KING, ROOK, KNIGHT, QUEEN])
@pytest.mark.parametrize(("n", "m"), [(1000, 1000), (999, 999), (2, 1000), (1000, 3), (378, 611), (10**30, 10**29)])
def test_a_large_board_is_folded_to_squares_that_can_be_seen(piece, n, m):
    *overviews, board = proof_of("bo", f"1 {piece} {n} {m}").scene([]).figures
    assert max(board.rows, board.columns) <= 20
    assert [len(marks.runs) for marks in board.marks[-2:]] == [1, 1]  # Home, and the piece.
    assert any(arrows.legs for arrows in board.arrows)
    assert bool(overviews) == (piece in (ROOK, QUEEN) and 3 < min(n, m) <= 1000)
