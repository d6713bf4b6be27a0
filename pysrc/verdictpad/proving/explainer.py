"""Proves the verdicts of a solved input, one at a time."""

from functools import lru_cache
from typing import Any

from verdictpad.proving.proof import Proof, Prover
from verdictpad.solution import Query, Solution


class Explainer:
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._module = solution.puzzle.part("proof")
        self._prover = lru_cache(maxsize=1)(self._prover_for)  # Queries tend to come from one case after another.

    def _prover_for(self, case: int) -> Prover:
        assert self._module
        prover: Prover = self._module.prover(*self._solution.context(case))
        return prover

    def prove(self, query: Query) -> Proof:
        if not self._module:
            label = self._solution.puzzle.label(*query.row)
            return Proof(f"The solver gives “{query.verdict}” for {label}. This puzzle comes without proofs.", None)
        return self._prover(query.case)(*query.row)

    def explain(self, number: int) -> dict[str, Any]:
        query = self._solution.query(number)
        proof = self.prove(query)
        return {
            "query": number,
            "line": query.place.line,
            "verdict": query.verdict,
            "text": proof.text,
            "proof": proof.data,
        }

    def small_input(self, query: Query) -> str:
        """An input that holds this one query, and only as much else as its verdict rests on."""
        context = self.prove(query).context or tuple(map(list, self._solution.context(query.case)))
        return self._solution.puzzle.write([(*context, [query.row])])
