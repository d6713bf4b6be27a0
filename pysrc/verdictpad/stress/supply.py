"""The inputs of a search, a batch at a time, for as long as its budget lasts."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from verdictpad.messages import InputError
from verdictpad.problems.problem import LARGEST_TEXT, Input, Recipe
from verdictpad.reading.source import Source
from verdictpad.stress.finding import Shown
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Run, Trial, Trials
from verdictpad.wording import listed, plural, sentence

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 50
_MOST_CHARACTERS = 100_000
"""In one batch, unless it is a single input."""
_MOST_REFUSALS = 3
"""A stage is dropped once the format has failed this often to make its inputs."""
_MOST_UNCOMPARED = 12
"""A stage is dropped after this many inputs in a row that the trusted program cannot answer, to save time."""
_LONGEST_FIRST_TURN = 1.5
"""The first pass through the stages may take this many budgets, so that a slow program still meets the largest size."""
_MOST_SEEDS = 2000
_MOST_REPEATS = 50
"""A generator that repeats itself this often in a row is taken to have no new input left."""
_HANDFUL = 10


class Supply:
    """Gives the inputs in `first`, one at a time, and then whatever a subclass makes. None is given twice."""

    def __init__(self, first: Iterable[Input], budget: float) -> None:
        self._seen: set[int] = set()
        self._waiting = deque(filter(self._is_new, first))
        self._started = self._last_batch = time.monotonic()
        self._budget = budget
        self._batch_size = 1
        self._has_given = False
        self._end = 1.0
        """The fraction of the budget at which to stop."""

    @property
    def spent(self) -> float:
        """The fraction of the budget that has been used."""
        return (time.monotonic() - self._started) / self._budget

    @property
    def progress(self) -> float:
        return self.spent

    def take(self) -> Trials[list[Input]]:
        """The next batch, which is empty at the end."""
        if self._has_given and self.spent >= self._end:
            return []
        self._has_given = True
        if self._waiting:
            return [self._waiting.popleft()]
        # A batch grows while the programs are quick, since each costs the page a round trip.
        now = time.monotonic()
        fitting = int(self._batch_size * _BATCH_SECONDS / max(now - self._last_batch, 1e-6))
        self._batch_size, self._last_batch = max(1, min(fitting, 2 * self._batch_size, _LARGEST_BATCH)), now
        return (yield from self._make())

    def put_back(self, inputs: Iterable[Input]) -> None:
        self._waiting.extend(inputs)

    def shortfalls(self) -> list[str]:
        """What was meant to be tried and was not, a sentence each."""
        return []

    def require_variety(self) -> None:
        """Raises `HelperError` if the inputs were too few for a pass to mean anything."""

    def _make(self) -> Trials[list[Input]]:
        yield from ()
        return []

    def _is_new(self, input: Input) -> bool:
        is_new = hash(input.text) not in self._seen
        self._seen.add(hash(input.text))
        return is_new


class Planned(Supply):
    """The inputs of a problem's own plan."""

    def __init__(self, first: Iterable[Input], budget: float, judge: Judge, seed: int) -> None:
        super().__init__(first, budget)
        self._judge = judge
        stages = judge.problem.plan(seed)
        self._stages = [(stage.share, deque(stage.recipes)) for stage in stages]
        self._total = sum(len(stage.recipes) for stage in stages)
        self._kinds = dict.fromkeys((recipe.kind for stage in stages for recipe in stage.recipes), False)
        """Whether each has been tried."""
        self._refusal: InputError | None = None
        self._batches = self._in_turn()
        if len(stages) > 1:
            self._end = _LONGEST_FIRST_TURN

    @property
    def progress(self) -> float:
        return max(self.spent, 1 - sum(len(recipes) for _, recipes in self._stages) / max(self._total, 1))

    def _make(self) -> Trials[list[Input]]:
        yield from ()
        batch = next(self._batches, [])
        if self._refusal and not batch and not any(self._kinds.values()):
            raise self._refusal
        return batch

    def _in_turn(self) -> Iterator[list[Input]]:
        """Each stage gets its share of the time that is left. Those that were cut short then get another turn."""
        while self.spent < self._end and (stages := [stage for stage in self._stages if stage[1]]):
            for position, (share, recipes) in enumerate(stages):
                until = self.spent + (1 - self.spent) * share / sum(later for later, _ in stages[position:])
                self._batch_size = 1  # A brute force may be far slower at the next size.
                yield from self._batches_of(recipes, until)
            self._end = 1

    def _batches_of(self, recipes: deque[Recipe], until: float) -> Iterator[list[Input]]:
        batch: list[Input] = []
        refusals = uncompared = 0
        while recipes and refusals < _MOST_REFUSALS and uncompared < _MOST_UNCOMPARED:
            recipe = recipes.popleft()
            try:
                input = recipe.make()
            except InputError as refusal:
                self._refusal, refusals = refusal, refusals + 1
                continue
            self._kinds[recipe.kind] = True
            uncompared = uncompared + 1 if self._judge.is_out_of_reach(input) else 0
            batch += filter(self._is_new, [input])
            if len(batch) >= self._batch_size or sum(len(each.text) for each in batch) > _MOST_CHARACTERS:
                yield batch
                batch = []
            if not batch and self.spent >= until:
                return
        recipes.clear()
        if batch:
            yield batch

    def shortfalls(self) -> list[str]:
        if self._refusal:
            return [f"Some inputs could not be made: {self._refusal}."]
        missed = [kind for kind, was_tried in self._kinds.items() if not was_tried and kind != "sample"]
        return [f"Time ran out before {listed(missed)}."] if missed else []


class Generated(Supply):
    """The inputs that the visitor's own generator prints, for one seed after another."""

    def __init__(self, first: Iterable[Input], budget: float, judge: Judge, seed: int) -> None:
        super().__init__(first, budget)
        self._judge = judge
        self._seeds = deque(range(seed, seed + _MOST_SEEDS))
        self._made = self._runs = self._repeats = 0

    def _make(self) -> Trials[list[Input]]:
        batch: list[Input] = []
        while not batch and self._seeds and self._repeats < _MOST_REPEATS and self.spent < 1:
            seeds = [self._seeds.popleft() for _ in range(min(self._batch_size, len(self._seeds)))]
            limit = self._judge.programs["generator"].time_limit
            runs = yield [Trial("generator", "", limit, LARGEST_TEXT, arguments=(str(seed),)) for seed in seeds]
            inputs = [self._input_of(run, seed) for run, seed in zip(runs, seeds, strict=True) if run]
            batch = list(filter(self._is_new, inputs))
            self._runs += len(seeds)
            self._repeats = 0 if batch else self._repeats + len(seeds)
        self._made += len(batch)
        return batch

    def _input_of(self, run: Run, seed: int) -> Input:
        if run.ending != "finished":
            raise HelperError.of_run("generator", run, f"seed {seed}", "It gets the seed as its only argument.")
        if not run.output.strip():
            raise HelperError("generator", f"printed nothing for seed {seed}", [], run)
        try:
            input = self._judge.problem.read(Source.of(run.output))
        except InputError as error:
            input = Input(run.output, breach=sentence(str(error)))
        if input.breach:
            lead = [f"The format refuses it. {input.breach}", "Either the generator or the format is wrong."]
            raise HelperError(
                "generator", f"made an invalid input from seed {seed}", lead, run, Shown(run.output, None, "", 0)
            )
        origin = f"the generator's input with seed {seed}"
        scale = len(input.text.split()), len(input.text)
        return replace(input, kind="generator", origin=origin, scale=scale, standing="valid")

    def require_variety(self) -> None:
        """A generator that is seeded by the clock makes one new input a second, so a few dozen at most."""
        made, runs = self._made, self._runs
        if (made < _HANDFUL and runs > 2 * made) or (made < _HANDFUL**2 and runs >= _HANDFUL * made > 0):
            lead = [
                "Nothing failed, but so few inputs are no evidence.",
                "Seed its random numbers with its argument, and not with the clock: srand(atoi(argv[1])).",
            ]
            raise HelperError(
                "generator", f"made only {plural(made, 'new input')} in {runs:,} runs", lead, Run("finished")
            )
