"""The inputs of a search, a batch at a time, for as long as its budget lasts."""

import time
from collections import deque
from collections.abc import Iterable

from verdictpad.problems.problem import Input
from verdictpad.stress.making import Maker, batch_of
from verdictpad.stress.trial import Trials

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 50
_OVERTIME = 1.5
"""A search may take this many budgets, so that a slow program still meets the largest size."""


class Supply:
    def __init__(self, first: Iterable[Input], maker: Maker, budget: float) -> None:
        """All of `first` is tried before the budget starts. It is read as needed, since it may be a judge's tests."""
        self.maker = maker
        self._first = iter(first)
        self._waiting: deque[Input] = deque()
        self._started: float | None = None
        self._last_batch = time.monotonic()
        self._budget = budget
        self._batch_size = 0

    @property
    def progress(self) -> float:
        return max(self._spent, self.maker.progress)

    @property
    def _spent(self) -> float:
        """The fraction of the budget that has been used."""
        return 0 if self._started is None else (time.monotonic() - self._started) / self._budget

    def take(self) -> Trials[list[Input]]:
        """The next batch, which is empty at the end."""
        if self._spent >= _OVERTIME:
            return []
        if self._waiting:
            return [self._waiting.popleft()]
        # A batch grows while the programs are quick, since each costs the page a round trip.
        now = time.monotonic()
        fitting = int(self._batch_size * _BATCH_SECONDS / max(now - self._last_batch, 1e-6))
        self._batch_size, self._last_batch = max(1, min(fitting, 2 * self._batch_size, _LARGEST_BATCH)), now
        if batch := batch_of(self._first, self._batch_size):
            return batch
        self._started = now if self._started is None else self._started
        return (yield from self.maker.make(self._batch_size, is_late=self._spent >= 1))

    def make_ahead(self) -> None:
        self.maker.make_ahead(self._batch_size)

    def put_back(self, inputs: Iterable[Input]) -> None:
        self._waiting.extend(inputs)
