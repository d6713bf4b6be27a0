"""The inputs of a search, a batch at a time, for as long as its budget lasts."""

import time
from collections import deque
from collections.abc import Iterable

from verdictpad.problems.problem import Input
from verdictpad.stress.making import MOST_CHARACTERS, Maker
from verdictpad.stress.trial import Trials

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 50
_OVERTIME = 1.5
"""A search may take this many budgets, so that a slow program still meets the largest size."""


class Supply:
    def __init__(self, first: Iterable[Input], maker: Maker, budget: float) -> None:
        """The inputs in `first` are taken only as they are needed, since they may be a judge's large tests."""
        self.maker = maker
        self._first = iter(first)
        self._waiting: deque[Input] = deque()
        self._started = self._last_batch = time.monotonic()
        self._budget = budget
        self._batch_size = 0
        self.is_cut_short = False
        """Whether time ran out before the last of `first`."""

    @property
    def progress(self) -> float:
        return max(self._spent, self.maker.progress)

    @property
    def _spent(self) -> float:
        """The fraction of the budget that has been used."""
        return (time.monotonic() - self._started) / self._budget

    def take(self) -> Trials[list[Input]]:
        """The next batch, which is empty at the end."""
        if self._batch_size and self._spent >= _OVERTIME:
            self.is_cut_short = next(self._first, None) is not None
            return []
        if self._waiting:
            return [self._waiting.popleft()]
        # A batch grows while the programs are quick, since each costs the page a round trip.
        now = time.monotonic()
        fitting = int(self._batch_size * _BATCH_SECONDS / max(now - self._last_batch, 1e-6))
        self._batch_size, self._last_batch = max(1, min(fitting, 2 * self._batch_size, _LARGEST_BATCH)), now
        batch: list[Input] = []
        for input in self._first:
            batch.append(input)
            if len(batch) >= self._batch_size or sum(len(each.text) for each in batch) > MOST_CHARACTERS:
                break
        return batch or (yield from self.maker.make(self._batch_size, is_late=self._spent >= 1))

    def make_ahead(self) -> None:
        self.maker.make_ahead(self._batch_size)

    def put_back(self, inputs: Iterable[Input]) -> None:
        self._waiting.extend(inputs)

    def shortfalls(self) -> list[str]:
        return ["Time ran out before the last of the tests."] if self.is_cut_short else self.maker.shortfalls()
