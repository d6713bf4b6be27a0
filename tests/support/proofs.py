"""Proofs as the tests take them."""

import json

import verdictpad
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


def proof_of(name, text):
    """Of an input's first query."""
    solved = solution(name, text)
    return Explainer(solved).prove(solved.query(1))


def assert_drawable(scene):
    for figure in scene.figures:
        assert figure.description
        assert 0 < min(figure.columns, figure.rows) <= max(figure.columns, figure.rows) <= 1000
        for marks in figure.marks:
            for column, row, count in marks.runs:
                assert 0 <= row < figure.rows
                assert 0 <= column <= column + (count - 1) * marks.step < figure.columns
