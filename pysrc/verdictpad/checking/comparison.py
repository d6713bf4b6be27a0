"""Compares an output with the right verdicts, and says how they differ."""

from typing import Literal

from verdictpad.checking.output import Output
from verdictpad.reading.source import Source
from verdictpad.solution import Solution
from verdictpad.wording import listed, plural, quoted

Result = Literal["match", "layout", "differ"]

_CHUNK = 64 * 1024
_NONZERO = bytes([0] + [1] * 255)


def _differences(right: bytearray, given: bytearray, count: int) -> bytearray:
    """A flag for each right verdict: 1 if the given one is different or missing. Only `count` were given."""
    flags = bytearray([1]) * len(right)
    length = min(len(right), count)
    for start in range(0, length, _CHUNK):
        stop = min(start + _CHUNK, length)
        # One XOR of two long integers compares a whole chunk, far faster than a loop over its bytes.
        difference = int.from_bytes(right[start:stop]) ^ int.from_bytes(given[start:stop])
        flags[start:stop] = difference.to_bytes(stop - start).translate(_NONZERO)
    return flags


class Comparison:
    def __init__(self, solution: Solution, source: Source) -> None:
        self._solution = solution
        self._output = Output(solution.puzzle.verdicts, source, len(solution))
        self._differs = _differences(solution.codes, self._output.codes, self._output.count)
        self.missing = max(0, len(solution) - self._output.count)
        self.extra = max(0, self._output.count - len(solution))
        self.wrong = self._differs.count(1) - self.missing

    @property
    def result(self) -> Result:
        if self.wrong or self.missing or self.extra:
            return "differ"
        return "layout" if self._output.layout else "match"

    def differs_at(self, number: int) -> bool:
        return bool(self._differs[number - 1])

    def given(self, number: int) -> str | None:
        """What the output has for a query, if it gets that far."""
        return self._output.text(number - 1) if number <= self._output.count else None

    def next_difference(self, after: int = 0) -> int | None:
        """The next wrong or missing query, going round to the first after the last."""
        return self._differs.find(1, after) + 1 or self._differs.find(1) + 1 or None

    def report(self) -> str:
        return f"{self.summary()} {self.first_difference()}".rstrip()

    def summary(self) -> str:
        total = len(self._solution)
        if self.result == "match":
            few = {0: "no verdict is expected, and none is given", 1: "the verdict is right"}
            return f"Match: {few.get(total, f'all {total:,} verdicts are right')}."
        if self.result == "layout":
            layout = listed(sorted(self._output.layout))
            return f"Same verdicts, different layout: {layout}. A strict judge may reject this."
        if not (self.wrong or self.missing):
            where = f"after the {total:,} expected" if total else "where none is expected"
            return f"Differs: {plural(self.extra, 'extra verdict')} {where}."
        faults = {"wrong verdict": self.wrong, "missing verdict": self.missing}
        counts = listed([plural(count, fault) for fault, count in faults.items() if count])
        out_of = f" out of {total:,}" if total > 1 else ""
        then_extra = f", followed by {plural(self.extra, 'extra one')}" if self.extra else ""
        return f"Differs: {counts}{out_of}{then_extra}. {self._shift()}".rstrip()

    def _shift(self) -> str:
        """A sentence if all the wrong verdicts come from one stretch of the output that is extra, or is left out."""
        right, given, count = self._solution.codes, memoryview(self._output.codes), self._output.count
        first = self._differs.find(1)
        if not self.wrong or count > len(given) or right[first + self.missing :] != given[first + self.extra : count]:
            return ""
        if self.extra:
            more = f" and the {self.extra - 1:,} after it" if self.extra > 1 else ""
            return f"They are only shifted: without {quoted(self._output.text(first))}{more}, all would be right."
        lost = f"queries {first + 1:,} to {first + self.missing:,}" if self.missing > 1 else f"query {first + 1:,}"
        return f"They may only be shifted: all the others are right if {lost} got no verdict."

    def first_difference(self) -> str:
        if number := self.next_difference():
            query, given = self._solution.query(number), self.given(number)
            ended = "but the output has ended" if self._output.count else "but the output is empty"
            found = ended if given is None else f"found {quoted(given)}"
            at = "At" if self.wrong + self.missing == 1 else "First at"
            where = f"query {number} ({query.name}, input line {query.place.line})"
            return f"{at} {where}: expected {quoted(query.verdict)}, {found}."
        if self.extra:
            return f"The output goes on with {quoted(self._output.text(len(self._solution)))}."
        return ""
