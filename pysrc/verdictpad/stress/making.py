"""Makes the new inputs of a search, from the problem's own plan or with the visitor's generator.

The order of the inputs depends on the seed and the problem's texts. Time decides only where a search ends.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from verdictpad.messages import InputError
from verdictpad.problems.problem import LARGEST_TEXT, Input, Recipe
from verdictpad.reading.source import Source
from verdictpad.stress.finding import Shown
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Run, Trial, Trials
from verdictpad.wording import listed, plural, sentence

_MOST_CHARACTERS = 100_000
"""In one batch, unless it is a single input."""
_MOST_REFUSALS = 3
"""A size is dropped once the format has failed this often to make its inputs."""
_MOST_UNCOMPARED = 12
"""A size is dropped after this many inputs in a row that the trusted program cannot answer, to save time."""
_SMALL = 100
"""In items. An input of up to this size takes no time worth saving to make or to run."""
_MOST_ENDS_NAMED = 5
_SEEDS_A_PLAN = 1000
_MOST_SEEDS = 2000
_MOST_REPEATS = 50
"""A generator that repeats itself this often in a row is taken to have no new input left."""
_HANDFUL = 10


class Maker:
    """This class itself makes nothing. None makes the same input twice."""

    progress = 0.0
    has_more = False
    """Whether other seeds may give new inputs."""

    def __init__(self) -> None:
        self._seen: set[int] = set()

    def make(self, most: int, *, is_late: bool) -> Trials[list[Input]]:
        """The next inputs; none at the end. If the search `is_late`, only those that it must not go without."""
        yield from ()
        return []

    def make_ahead(self, most: int) -> None:
        """Uses the time while programs run."""

    def shortfalls(self) -> list[str]:
        """What was meant to be tried and was not, a sentence each."""
        return []

    def require_variety(self) -> None:
        """Raises `HelperError` if the inputs were too few for a pass to mean anything."""

    def is_new(self, input: Input) -> bool:
        is_new = hash(input.text) not in self._seen
        self._seen.add(hash(input.text))
        return is_new


class Listed(Maker):
    """Gives inputs that have been made already, and after them those of another maker, which join the list."""

    def __init__(self, inputs: list[Input], then: Maker | None = None) -> None:
        super().__init__()
        self._inputs = inputs
        self._waiting = deque(inputs)
        self._then = then or Maker()

    def make(self, most: int, *, is_late: bool) -> Trials[list[Input]]:
        if self._waiting:
            return [] if is_late else batch_of((self._waiting.popleft() for _ in range(len(self._waiting))), most)
        batch = yield from self._then.make(most, is_late=is_late)
        self._inputs += batch
        self.progress = self._then.progress
        return batch

    def shortfalls(self) -> list[str]:
        left = len(self._waiting)
        return [f"Time ran out with {plural(left, 'input')} still to try."] if left else self._then.shortfalls()

    def require_variety(self) -> None:
        self._then.require_variety()


def batch_of(inputs: Iterator[Input], most: int) -> list[Input]:
    batch: list[Input] = []
    for input in inputs:
        batch.append(input)
        if len(batch) >= most or sum(len(each.text) for each in batch) > _MOST_CHARACTERS:
            break
    return batch


def maker_for(judge: Judge, seed: int, sources: Sequence[str] = (), *, is_endless: bool = False) -> Maker:
    """`sources` are the texts of the programs and the statement, whose words and numbers are worth trying."""
    if judge.has_only_class_tests:
        return Maker()
    if "generator" in judge.programs:
        return _Generated(judge, seed, is_endless)
    return _Planned(judge, seed, sources, is_endless)


class _Planned(Maker):
    def __init__(self, judge: Judge, seed: int, sources: Sequence[str], is_endless: bool) -> None:
        super().__init__()
        self._judge = judge
        self.has_more = judge.problem.has_format
        seeds = count(seed + _SEEDS_A_PLAN, _SEEDS_A_PLAN) if is_endless else iter([seed])
        self._plans = (judge.problem.plan(each, sources) for each in seeds)
        self._recipes: deque[Recipe] = deque()
        self._is_endless = is_endless
        self._total = 0
        self._kinds: dict[str, None] = {}
        self._seen_before_plan = -1
        self._ahead: deque[Input | InputError] = deque()
        """What the first few recipes have already made."""
        self._tried: set[tuple[str, float]] = set()
        """Each kind that has been tried, with its size."""
        self._ends: set[str] = set()
        self._refusal: InputError | None = None
        self._refusals: Counter[float] = Counter()
        self._uncompared: Counter[float] = Counter()
        self._has_recipes()

    def make(self, most: int, *, is_late: bool) -> Trials[list[Input]]:
        yield from ()
        batch: list[Input] = []
        while len(batch) < most and sum(len(each.text) for each in batch) <= _MOST_CHARACTERS and self._has_recipes():
            if is_late:
                return self._of_an_untried_size()
            recipe = self._recipes[0]
            if batch and recipe.size > _SMALL:
                break  # The small inputs may fail, and then the time to make a large one is saved.
            self._recipes.popleft()
            ahead = self._ahead.popleft() if self._ahead else None
            if self._refusals[recipe.size] < _MOST_REFUSALS and self._uncompared[recipe.size] < _MOST_UNCOMPARED:
                batch += self._taken(recipe, ahead or _followed(recipe))
        self.progress = 1 - len(self._recipes) / max(self._total, 1)
        if self._refusal and not self._tried:
            raise self._refusal
        return batch

    def make_ahead(self, most: int) -> None:
        """Not a large input, as that would slow the runs, whose time is judged."""
        for recipe in list(islice(self._recipes, len(self._ahead), most)):
            if recipe.size > _SMALL:
                return
            self._ahead.append(_followed(recipe))

    def _has_recipes(self) -> bool:
        """Goes on to the next plan, unless the last one had no new input."""
        if not self._recipes and len(self._seen) == self._seen_before_plan and self._is_endless:
            self.has_more = False
        elif not self._recipes:
            self._seen_before_plan = len(self._seen)
            self._recipes += next(self._plans, [])
            self._total = len(self._recipes) or self._total
            self._kinds |= dict.fromkeys(recipe.kind for recipe in self._recipes)
            self._uncompared.clear()
        return bool(self._recipes)

    def _of_an_untried_size(self) -> list[Input]:
        """Even a slow program is run once on each of the large sizes."""
        for recipe in self._recipes:
            is_tried = self._refusals[recipe.size] or any(size == recipe.size for _, size in self._tried)
            if recipe.size > _SMALL and not is_tried and (batch := self._taken(recipe, _followed(recipe))):
                return batch
        return []

    def _taken(self, recipe: Recipe, made: Input | InputError) -> list[Input]:
        if isinstance(made, InputError):
            self._refusal = made
            self._refusals[recipe.size] += 1
            return []
        self._tried.add((recipe.kind, recipe.size))
        self._ends |= made.ends
        self._uncompared[recipe.size] = self._uncompared[recipe.size] + 1 if self._judge.is_out_of_reach(made) else 0
        return [made] if self.is_new(made) else []

    def shortfalls(self) -> list[str]:
        ends = self._judge.problem.unreached(self._ends) if self._tried else []
        more = [plural(len(ends) - _MOST_ENDS_NAMED, "other bound")] * (len(ends) > _MOST_ENDS_NAMED)
        unreached = [f"No generated input had {listed(ends[:_MOST_ENDS_NAMED] + more, 'or')}."] if ends else []
        if self._refusal:
            return [f"Some inputs could not be made: {self._refusal}.", *unreached]
        tried = {kind for kind, _ in self._tried}
        missed = [kind for kind in self._kinds if kind not in tried and kind != "sample"]
        return [f"Time ran out before {listed(missed)}.", *unreached] if missed else unreached


def _followed(recipe: Recipe) -> Input | InputError:
    try:
        return recipe.make()
    except InputError as refusal:
        return refusal


class _Generated(Maker):
    def __init__(self, judge: Judge, seed: int, is_endless: bool) -> None:
        super().__init__()
        self._judge = judge
        self._seeds = count(seed + _MOST_SEEDS) if is_endless else iter(range(seed, seed + _MOST_SEEDS))
        self._made = self._runs = self._repeats = 0

    def make(self, most: int, *, is_late: bool) -> Trials[list[Input]]:
        batch: list[Input] = []
        while not (batch or is_late) and self._repeats < _MOST_REPEATS and (seeds := list(islice(self._seeds, most))):
            limit = self._judge.programs["generator"].time_limit
            runs = yield [Trial("generator", "", limit, LARGEST_TEXT, arguments=(str(seed),)) for seed in seeds]
            inputs = [self._input_of(run, seed) for run, seed in zip(runs, seeds, strict=True) if run]
            batch = list(filter(self.is_new, inputs))
            self._runs += len(seeds)
            self._repeats = 0 if batch else self._repeats + len(seeds)
        self._made += len(batch)
        self.has_more = self._repeats < _MOST_REPEATS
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
