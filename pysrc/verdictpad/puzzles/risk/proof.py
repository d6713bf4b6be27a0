"""Reachable: a route. Unreachable: a rule that every move keeps and the destination breaks."""

from collections.abc import Sequence

from verdictpad.proving.proof import Proof, Prover
from verdictpad.puzzles.risk.definition import point
from verdictpad.puzzles.risk.invariant import simplest_rule
from verdictpad.puzzles.risk.picture import scene
from verdictpad.puzzles.risk.route import Moves
from verdictpad.puzzles.risk.solver import Lattice, Point
from verdictpad.puzzles.risk.vectors import ORIGIN, basis, moved
from verdictpad.rows import Rows
from verdictpad.wording import brief


def prover(rows: Rows) -> Prover:
    moves = Moves(rows)
    return lambda *target: (_reachable if target in moves.lattice else _unreachable)(moves, target)


def _reachable(moves: Moves, target: Point) -> Proof:
    route = moves.route_to(target)
    terms = _sum([(times, f"{brief(abs(times))} × {point(*move)}") for times, move in route])
    text = f"{point(*target)} = {terms}. {_in_basis(moves.lattice, target)}"
    return Proof(
        text if route else "The piece starts at (0, 0), so it need not move at all.",
        {"steps": [{"move": list(move), "times": times} for times, move in route]},
        lambda _: scene(moves, target, route),
        _context(moves, [move for _, move in route]),
    )


def _unreachable(moves: Moves, target: Point) -> Proof:
    rule = simplest_rule(moves.lattice, target)
    formula = _weighted(rule.weights, ("x", "y"), "")
    working = _weighted(rule.weights, [f"({brief(n)})" if n < 0 else brief(n) for n in target], " × ")
    total = brief(rule.total(target))
    working = total if working.strip("()") == total else f"{working} = {total}"
    kept = f"a multiple of {brief(rule.modulus)}" if rule.modulus else "equal to 0"
    return Proof(
        f"Every move keeps {formula} {kept}, and {working} is not. {_in_basis(moves.lattice, target)}",
        {"rule": {"x": rule.weights[0], "y": rule.weights[1], "mod": rule.modulus}},
        lambda _: scene(moves, target, None),
        _context(moves, moves.spanning),
    )


def _in_basis(lattice: Lattice, target: Point) -> str:
    """The solver's own working: its basis, how often each vector goes into the destination, and what is left."""
    vectors = dict(zip("uv", basis(lattice), strict=False))
    if not vectors:
        return "No move leaves the start."
    counts, rest = [], target
    for vector in vectors.values():
        axis = 0 if vector[0] else 1
        counts.append(rest[axis] // vector[axis])
        rest = moved(rest, -counts[-1], vector)
    named = ", ".join(f"{name} = {point(*vector)}" for name, vector in vectors.items())
    total = _weighted(counts, list(vectors), "") or "0u"
    if lattice == Lattice(1, 0, 1):
        return f"The moves reduce to the basis {named}, so every point is reachable: this one is {total}."
    left_over = "nothing" if rest == ORIGIN else point(*rest)
    return f"The moves reduce to the basis {named}, and the destination is {total} with {left_over} left over."


def _context(moves: Moves, that_matter: list[Point]) -> tuple[list[Point]]:
    """Where no move matters, one is kept all the same, as the judge always gives one."""
    return (that_matter or [moves.first or ORIGIN],)


def _weighted(weights: Sequence[int], values: Sequence[str], times: str) -> str:
    """Such as "3x - y", with `times` between each weight and its value."""
    pairs = zip(weights, values, strict=True)
    return _sum([(w, value if abs(w) == 1 else f"{brief(abs(w))}{times}{value}") for w, value in pairs if w])


def _sum(terms: list[tuple[int, str]]) -> str:
    """Joins terms, each written without its sign."""
    text = "".join(f" {'-' if sign < 0 else '+'} {term}" for sign, term in terms)
    return f"-{text[3:]}" if text.startswith(" -") else text[3:]
