"""Tries every kind of input on a program, small ones first, and shrinks the first that fails."""

import time
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass

from verdictpad.generating.kind import Kind, Size
from verdictpad.generating.kinds import routine_kinds
from verdictpad.puzzle import Case, Puzzle
from verdictpad.stress.shrink import Shrinker, size
from verdictpad.stress.trial import Ruling, Run, Trial
from verdictpad.wording import listed, plural

TIME_LIMIT = 5.0
BUDGET = 30.0
"""Seconds for the search, and as many again for shrinking."""
_ROUNDS = 25
_SPARE_OUTPUT = 1024**2


@dataclass(frozen=True)
class Finding:
    headline: str
    details: list[str]
    failure: Ruling | None = None


class Search:
    def __init__(self, puzzle: Puzzle, seed: int = 0, time_limit: float = TIME_LIMIT, budget: float = BUDGET) -> None:
        self._puzzle = puzzle
        self._seed = seed
        self._time_limit = time_limit
        self._budget = budget
        self._kinds = routine_kinds(puzzle)
        self._tried: Counter[str] = Counter()
        self._slowest_pass = 0.0
        self._layout = ""

    def trials(self) -> Generator[Trial, Run, Finding]:
        started = time.monotonic()
        plan = list(self._plan())
        seen = set()
        for done, (kind, seed) in enumerate(plan):
            spent = (time.monotonic() - started) / self._budget
            if spent >= 1 and done:
                break
            cases = kind.cases(seed)
            if (key := hash(repr(cases))) in seen:
                continue
            seen.add(key)
            status = f"Trying input {self._tried.total() + 1} ({kind.name})"
            ruling = yield from self._run(cases, self._time_limit, status, max(spent, done / len(plan)))
            if ruling.fault == "unsupported":
                return Finding("This program cannot be judged here.", [ruling.run.cause], ruling)
            if ruling.fault:
                return (yield from self._shrink(cases, ruling, f"the “{kind.name}” input with seed {seed}"))
            self._tried[kind.name] += 1
            self._slowest_pass = max(self._slowest_pass, ruling.run.seconds)
            if ruling.comparison.result == "layout":
                self._layout = ruling.comparison.summary()
        return self._pass()

    def _plan(self) -> Iterator[tuple[Kind, int]]:
        for round_ in range(_ROUNDS):
            yield from ((kind, self._seed + round_) for kind in self._kinds if kind.size is Size.SMALL or not round_)

    def _run(self, cases: list[Case], seconds: float, status: str, progress: float) -> Generator[Trial, Run, Ruling]:
        queries = sum(len(case[-1]) for case in cases)
        most_output = _SPARE_OUTPUT + 4 * queries * (max(map(len, self._puzzle.verdicts)) + 2)
        trial = Trial(self._puzzle.write(cases).encode(), seconds, most_output, status, progress)
        return Ruling.on(self._puzzle, trial, (yield trial))

    def _shrink(self, cases: list[Case], failure: Ruling, origin: str) -> Generator[Trial, Run, Finding]:
        patience = self._patience(failure)
        guess, smallest, finished = yield from self._smallest(cases, failure, patience)
        if smallest is not failure and patience < self._time_limit:
            # Shrinking was impatient, so its result may be merely slow: give that the full time.
            smallest = yield from self._run(guess, self._time_limit, "Confirming the smallest input", 1)
            if smallest.signature != failure.signature:
                _, smallest, finished = yield from self._smallest(cases, failure, self._time_limit)
        before, after = (len(ruling.input.split()) for ruling in (failure, smallest))
        shrunk = f"shrunk from {before:,} to {plural(after, 'number')}" if after < before else plural(after, "number")
        details = [
            self._what_happened(smallest),
            f"Found on {origin}; {shrunk}.{'' if finished else ' A smaller one may exist.'}",
        ]
        return Finding(f"{str(smallest.fault).capitalize()}.", details, smallest)

    def _patience(self, failure: Ruling) -> float:
        """Waiting out the whole limit for each guess would spend the budget on a handful of them."""
        if failure.fault == "time-out" and len(failure.input) < 50_000:
            return min(self._time_limit, max(0.5, 3 * self._slowest_pass))
        return self._time_limit

    def _smallest(
        self, cases: list[Case], failure: Ruling, seconds: float
    ) -> Generator[Trial, Run, tuple[list[Case], Ruling, bool]]:
        """The smallest input found that fails in the same way, its ruling, and whether the guesses all ran."""
        started = time.monotonic()
        shrinker = Shrinker(self._puzzle, cases)
        guesses = shrinker.guesses()
        try:
            guess = next(guesses)
            while (spent := (time.monotonic() - started) / self._budget) < 1:
                status = f"Found a {failure.fault}; shrinking it ({plural(size(shrinker.best)[0], 'number')})"
                ruling = yield from self._run(guess, seconds, status, spent)
                if still_fails := ruling.signature == failure.signature:
                    failure = ruling
                guess = guesses.send(still_fails)
        except StopIteration:
            return shrinker.best, failure, True
        return shrinker.best, failure, False

    def _what_happened(self, failure: Ruling) -> str:
        match failure.run.ending:
            case "crash":
                return f"The program ended with {failure.run.cause}."
            case "time-out":
                return f"The program was still running after {self._time_limit:g} s."
            case "runaway output":
                return "The program printed far more than the answer needs, and was stopped."
        return failure.comparison.report()

    def _pass(self) -> Finding:
        details = [
            f"Tried {listed([f'{name} × {count}' for name, count in self._tried.items()])}.",
            "That is evidence, not proof: the judge has other inputs, and its own limits of time and memory.",
        ]
        if missed := [kind.name for kind in self._kinds if kind.name not in self._tried]:
            details.insert(1, f"Time ran out before {listed(missed)}.")
        if self._layout:
            details.insert(0, self._layout)
        return Finding(f"No failure found in {plural(self._tried.total(), 'input')}.", details)
