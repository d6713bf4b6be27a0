"""Proves the verdicts of a solved input, one at a time."""

from functools import lru_cache
from typing import Any

from verdictpad.proving.proof import Proof, Prover
from verdictpad.puzzle import Row
from verdictpad.solution import Query, Solution
from verdictpad.wording import listed, plural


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
        return self._solution.puzzle.write([(*self._context(query), [query.row])])

    def small_input_caveat(self, query: Query) -> str:
        """Rows that do not matter to the verdict may be just those that trip a program up."""
        tables = zip(
            self._solution.puzzle.tables, self._solution.context(query.case), self._context(query), strict=False
        )
        counts = {table.item: sum(map(len, rows.batches)) - len(kept) for table, rows, kept in tables}
        if not (left_out := [plural(count, item) for item, count in counts.items() if count > 0]):
            return ""
        return (
            f"The small input leaves out {listed(left_out)} that the verdict does not rest on. "
            "If your program goes wrong there, by an overflow for one, it may pass the small input."
        )

    def _context(self, query: Query) -> tuple[list[Row], ...]:
        return self.prove(query).context or tuple(map(list, self._solution.context(query.case)))
