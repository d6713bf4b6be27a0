"""The solver's lattice, tested against thousands of points at once: a full-size input has twenty million.

`rules.breaking` tells which rows of a batch break a `Rule` with no loop in Python.
So being in the lattice is restated here as keeping at most two such rules.
"""

from math import gcd

from verdictpad.puzzles.risk.rules import Rule, breaking
from verdictpad.puzzles.risk.solver import REACHABLE, UNREACHABLE, Lattice
from verdictpad.rows import Rows

VERDICTS = (REACHABLE, UNREACHABLE)
"""In the order of the bytes that `solve` returns."""


def rules_of(lattice: Lattice) -> list[Rule]:
    """What a point must keep to be in the lattice."""
    a, b, c = lattice.a, lattice.b, lattice.c
    x_rule = Rule((1, 0), a)
    y_rule = Rule((-b, a), a * c) if a else Rule((0, 1), c)  # y − (x / a)·b is a multiple of c; all times a.
    # The y rule makes b·x a multiple of a. If b has no factor in common with a, that gives the x rule for free.
    rules = [y_rule] if gcd(a, b) == 1 else [x_rule, y_rule]
    return [rule for rule in rules if rule.modulus != 1]


def span(moves: Rows) -> Lattice:
    """As the solver's `span`, but skipping straight to each move that lies outside the lattice so far."""
    lattice = Lattice()
    for batch in moves.batches:
        while (outsider := breaking(batch, rules_of(lattice)).find(1)) >= 0:
            lattice = lattice.with_move(batch.row(outsider))
            batch = batch.after(outsider)
    return lattice


def solve(moves: Rows, destinations: Rows) -> bytes:
    """0 for each destination that keeps the lattice's rules, and 1 for each that breaks one."""
    rules = rules_of(span(moves))
    return b"".join(breaking(batch, rules) for batch in destinations.batches)
