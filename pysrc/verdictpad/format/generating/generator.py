"""Makes a valid input: draws each name in turn, redraws the rows that break a condition, and checks the whole."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from operator import itemgetter, ne
from typing import Any

from verdictpad.format.generating.drawing import Drawer, Wish
from verdictpad.format.generating.fitting import Fitter
from verdictpad.format.generating.graphs import make_edges
from verdictpad.format.generating.limits import limits_of
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.generating.sizes import MOST_LETTERS, SMALL, words_per_row
from verdictpad.format.generating.styles import STYLES
from verdictpad.format.generating.targets import aim
from verdictpad.format.model import (
    MOST_WORDS,
    Condition,
    Format,
    Name,
    Origin,
    Scope,
    Trait,
)
from verdictpad.format.validating.validity import Listing, first_breach, trait_breaches
from verdictpad.format.values import Values
from verdictpad.format.writer import write
from verdictpad.generating.dice import Dice

_FRESH_STARTS = 60
_REDRAWS = 8
"""Of one name, before the names before it in the same rows are drawn again too."""
_STEP = 50
"""Work is counted in values handled, and each step costs as much as this many."""
_WORK_TO_START = 200 * _STEP
_WORK_PER_VALUE = 10
_MOST_WORK = 30_000_000
_MOST_WORDS_AIMED = 10_000
_UNSATISFIED = (
    "no input was found that satisfies this and the other conditions",
    "If one exists, state the bounds that follow from this condition, or use a generator of your own.",
)
_TOO_LARGE = (
    f"even the smallest input would have over {MOST_WORDS:,} words or {2 * MOST_LETTERS:,} letters",
    "Allow a smaller count or length.",
)


class _StuckError(Exception):
    def __init__(self, origin: Origin, message: tuple[str, str] = _UNSATISFIED) -> None:
        self.blame = origin, message


def generate(
    form: Format, seed: int, style: str = "random", size: int | None = None, magnitude: int | None = None
) -> str:
    """A valid input, always the same for the same arguments. Raises `FormatError` if it finds none.

    Counts and lengths are about `size`, and other numbers are within `magnitude` of their simplest value, as nearly as
    the conditions allow; a target may be a sum of such numbers. Without them, each goes up to its own bounds.
    """
    return write(form, generate_values(form, seed, Wish(STYLES[style], size, magnitude)))


def generate_values(form: Format, seed: int, wish: Wish, most_work: int = _MOST_WORK) -> Values:
    dice = Dice(f"{wish.style.catches} {wish.size} {wish.magnitude}", seed)
    blamed: Counter[tuple[Origin, tuple[str, str]]] = Counter()
    work = 0
    for start in range(_FRESH_STARTS):
        attempt = _Attempt(form, dice, wish)
        try:
            values = attempt.values()
            if attempt.words <= _MOST_WORDS_AIMED and dice.pick(wish.style.aims_at_sums):
                aim(form, dice, values)
            return values
        except _StuckError as stuck:
            blamed[stuck.blame] += 1
        if (work := work + attempt.work) > most_work:
            break
        # Conditions that are hard to meet are easier in a short input, unless they need a longer one, or larger values.
        if wish.size is None or wish.size > SMALL:
            if attempt.work > _WORK_TO_START * 10 or start % 3 == 2:
                wish = replace(wish, size=max(SMALL, min(wish.size or MOST_WORDS, attempt.words) // 5))
        elif start % 4 == 3:
            wish = Wish(STYLES["random"], dice.between(1, min(start, SMALL)), wish.magnitude and wish.magnitude * 8)
    origin, message = blamed.most_common(1)[0][0]
    raise origin.error(*message)


class _Attempt:
    def __init__(self, form: Format, dice: Dice, wish: Wish) -> None:
        self._form = form
        self._plan = plan_of(form)
        self._dice = dice
        self._shapes = wish.style.shapes
        self._values = Values()
        self._drawer = Drawer(form, self._values, dice, wish)
        self._blamed = form.root.origin
        self._allowed_work = _WORK_TO_START
        self.words = 0
        self.work = 0

    def values(self) -> Values:
        for scope in self._form.scopes:
            self._fill(scope)
        if breach := first_breach(self._form, self._values):
            raise _StuckError(breach.origin)
        return self._values

    def _fill(self, scope: Scope) -> None:
        size, names = self._values.size(scope), self._plan.order[scope]
        self.words += size * max(1, words_per_row(self._form, scope))
        if self.words > MOST_WORDS:
            raise _StuckError(scope.origin, _TOO_LARGE)
        self._allowed_work += _WORK_PER_VALUE * size * len(names)
        rows: Sequence[int] = range(size)
        for name in names if not size else ():
            self._values[name] = []
        first_attempt = 0
        while rows:
            broken: set[int] = set()
            for name in names:
                before = list(self._values.columns.get(name, ())) if len(rows) < size else []
                broken.update(self._settle(name, rows, first_attempt))
                if before:  # Fitting a sum or an order may change other rows, whose later names must then follow.
                    rows = sorted({*rows, *compress(range(size), map(ne, before, self._values[name]))})
            rows, first_attempt = sorted(broken), first_attempt + 2

    def _settle(self, name: Name, rows: Sequence[int], first_attempt: int) -> Sequence[int]:
        """Draws a name in some rows, and again in those that fail. Returns those that still do."""
        rule, size = self._plan.rules[name], self._values.size(name.scope)
        graph = next((t for t in self._form.traits if "graph" in t.kinds and any(name in v for v in t.variants)), None)
        if graph and graph not in rule.traits:
            return []  # Both ends of an edge are drawn with the later one.
        is_whole = bool(rule.totals or rule.chains or rule.traits)
        for attempt in range(first_attempt, first_attempt + _REDRAWS):
            self._spend(size * (4 if rule.chains else 1) if is_whole else max(len(rows), size // 20))
            if graph:
                rows = self._draw_graph(name, graph, attempt)
            else:
                self._draw(name, rows, attempt)
                unfit = Fitter(self._form, self._dice, self._values, name).fit()
                self._blamed = unfit[0][1].origin if unfit else self._blamed
                rows = sorted({*(row for row, _ in unfit), *self._failing(name, None if is_whole else rows)})
            if not rows:
                break
        return rows

    def _spend(self, values: int) -> None:
        self.work += _STEP + values
        if self.work > self._allowed_work:
            raise _StuckError(self._blamed)

    def _draw(self, name: Name, rows: Sequence[int], attempt: int) -> None:
        values, scope = self._values, name.scope
        drawn: list[Any]
        if name.length:
            lengths = values.evaluate(name.length, scope, rows)
            if sum(lengths) > 2 * MOST_LETTERS:
                raise _StuckError(name.origin, _TOO_LARGE)
            drawn = self._drawer.words(name, [max(1, length) for length in lengths], attempt)
        else:
            limits = limits_of(self._form, values, name, rows)
            if attempt:
                drawn = self._drawer.other_numbers(name, limits, values.evaluate(name, scope, rows), attempt)
            else:
                drawn = self._drawer.numbers(name, limits, list(map(len, values.groups(scope, scope.listing.outer))))
            drawn = limits.confined(drawn) if limits.rounded else drawn
        if len(rows) < values.size(scope):
            for row, value in zip(rows, drawn, strict=True):
                values[name][row] = value
        else:
            values[name] = drawn

    def _draw_graph(self, name: Name, trait: Trait, attempt: int) -> Sequence[int]:
        """All its edges are drawn together, so if one fails, then all do."""
        values, listing = self._values, Listing(self._values, trait)
        together = [each for each in self._form.traits if set(each.variants[0]) <= set(trait.variants[0])]
        kinds = frozenset().union(*(each.kinds for each in together))
        kinds |= {"simple"} if "distinct" in kinds and attempt % 2 else set()
        if any("simple" in each.kinds and "directed" not in each.kinds for each in together) and "acyclic" not in kinds:
            kinds -= {"directed"}
        sorted_by = max((each.variants[0] for each in together if "sorted" in each.kinds), key=len, default=())
        names = next(names for names in trait.variants if name in names)
        if attempt or name not in values.columns:
            us: list[int] = []
            vs: list[int] = []
            ends = (values.evaluate(end, trait.scope) for end in (trait.first, trait.last))
            for rows, first, last in zip(listing.groups, *ends, strict=True):
                shape = self._dice.pick(self._shapes)
                firsts, seconds = make_edges(self._dice, range(first, last + 1), len(rows), kinds, shape, attempt)
                if len(firsts) < len(rows):
                    raise _StuckError(trait.origin)
                if order := [trait.variants[0].index(each) for each in sorted_by]:
                    edges = sorted(zip(firsts, seconds, strict=True), key=itemgetter(*order))
                    firsts, seconds = [u for u, _ in edges], [v for _, v in edges]
                us += firsts
                vs += seconds
            listing.deal(us, vs)
        is_broken = any(self._failing(each, None) for each in names)
        is_broken = is_broken or (len(together) > 1 and any(any(trait_breaches(values, each)) for each in together))
        return range(values.size(name.scope) if is_broken else 0)

    def _failing(self, name: Name, rows: Sequence[int] | None) -> set[int]:
        """The rows of the name to draw again, because a condition that it completes does not hold."""
        failing: set[int] = set()
        for condition in self._plan.rules[name].tests:
            among = rows if condition.scope is name.scope and not isinstance(rows, range) else None
            if broken := self._values.breaking(condition, among):
                self._blamed = condition.origin
                failing.update(self._rows_behind(condition, broken, name.scope))
        return failing

    def _rows_behind(self, condition: Condition, broken: list[int], scope: Scope) -> list[int]:
        """For each broken row of the condition, its own row of `scope`, or any one that it sums."""
        common = next(each for each in scope.path if each in condition.scope.path)
        owners, starts = self._values.owners(condition.scope, common), self._values.starts(scope, common)
        groups = [range(starts[owner], starts[owner + 1]) for owner in sorted({owners[row] for row in broken})]
        if not all(groups):
            raise _StuckError(condition.origin)
        return [self._dice.pick(group) for group in groups]
