"""The generators must catch mistakes that nobody listed, so a right program is spoilt in every small way.

A mutant may survive only if it is no mistake: if it is also right on a far larger set of inputs, made here.
"""

import ast
import copy
import random
from functools import cache
from itertools import product

import pytest

from tests.support import gallery, oracles
from tests.support.calls import run_here, solution
from verdictpad import puzzles
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kinds_of

_ARITHMETIC = [ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.Div]
_COMPARISONS = [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE]
_WRAPPERS = ["abs(_)", "-_", "(_ + 2**31) % 2**32 - 2**31", "(_ + 2**15) % 2**16 - 2**15", "min(_, 999)"]


def _changes(node, names):
    def but(**fields):
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed

    match node:
        case ast.BinOp() | ast.AugAssign():
            yield from (but(op=op()) for op in _ARITHMETIC if not isinstance(node.op, op))
        case ast.Compare():
            yield from (but(ops=[op()]) for op in _COMPARISONS if not isinstance(node.ops[0], op))
        case ast.BoolOp():
            yield from (but(op=ast.Or()), *node.values)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (-1, 1))
        case ast.Name(ctx=ast.Load()) if node.id in names:
            yield from (ast.Name(name, ast.Load()) for name in sorted(names - {node.id}))
            yield from (ast.parse(wrapper.replace("_", node.id)).body[0].value for wrapper in _WRAPPERS)
        case ast.While():
            yield ast.If(node.test, node.body, [])
        case ast.If():
            yield from (but(test=ast.Constant(value)) for value in (True, False))


class _Swap(ast.NodeTransformer):
    def __init__(self, position, new):
        self.position, self.new = position, new

    def visit(self, node):
        return self.new if _position(node) == self.position else self.generic_visit(node)


def _position(node):
    return type(node), *(getattr(node, name, None) for name in ("lineno", "col_offset", "end_col_offset"))


def mutants(program):
    tree = ast.parse(program)
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and len(node.id) == 1} - {"_"}
    for node in ast.walk(tree):
        for new in _changes(node, names):
            yield ast.unparse(_Swap(_position(node), new).visit(ast.parse(program)))


def _wide_net(name):
    rng = random.Random(0)
    if name == "bo":
        boards = [(t, n, m) for t in (1, 2, 3, 4) for n in range(2, 1001) for m in range(2, 1001)]
        return [
            (
                [
                    b
                    for b in boards
                    if b[1] % 499 < 4
                    or b[2] % 499 < 4
                    or abs(b[1] - b[2]) < 5
                    or (b[0] == 4 and abs(max(b[1:]) / min(b[1:]) - 1.618) < 0.01)
                ],
            )
        ]
    if name == "smooth":
        near = [n + step for n in oracles.smooth_numbers(2**53) for step in (-1, 0, 1)]
        return [([(n,) for n in [*range(1, 5000), *near] if 0 < n < 2**53],)]
    cases = []
    for reach, count, _ in product((1, 3, 50, 10**4, 3 * 10**6), (1, 2, 3), range(100)):
        moves = [(rng.randint(-reach, reach), rng.randint(-reach, reach)) for _ in range(count)]
        sums = [
            (i * moves[0][0] + j * moves[-1][0], i * moves[0][1] + j * moves[-1][1])
            for i in (-1, 0, 2)
            for j in (-1, 1)
        ]
        cases.append((moves, [(x + dx, y + dy) for x, y in sums for dx, dy in ((0, 0), (1, 0), (0, -1))]))
    return cases


@cache
def _answered(name, text):
    return b"".join(solution(name, text).output()).decode()


def _passes(name, program, texts):
    code = compile(program, "mutant", "exec")
    return all(run_here(code, text, 0.1 + len(text) / 200_000).output == _answered(name, text) for text in texts)


@pytest.mark.parametrize("name", gallery.RIGHT)
def test_only_harmless_mutants_survive(name):
    puzzle = puzzles.named(name)
    kinds = [kind for kind in kinds_of(puzzle) if kind.size is Size.SMALL]
    generated = [puzzle.write(kind.cases(seed)) for seed in range(3) for kind in kinds]
    wide_net = [puzzle.write(_wide_net(name))]
    assert _passes(name, gallery.RIGHT[name], generated + wide_net)
    every = set(mutants(gallery.RIGHT[name]))
    survivors = [mutant for mutant in sorted(every) if _passes(name, mutant, generated)]
    print(f"{name}: {len(every)} mutants, {len(survivors)} survive")
    assert len(survivors) < len(every) / 2
    assert [mutant for mutant in survivors if not _passes(name, mutant, wide_net)] == []
