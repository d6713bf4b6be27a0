"""Conditions that a format does not state, but that its samples suggest.

A statement can word a promise in endless ways, and in any language, but its samples always keep it. So a property that
every sample has, and that chance would seldom give, is a hunch. The search keeps to the hunches first, and a failure
that breaks one is unconfirmed. A wrong hunch therefore hides no failure.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import factorial, log2, prod
from typing import Any, NamedTuple

from verdictpad.format.cases import case_count
from verdictpad.format.expressions import leaves
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Name
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import read
from verdictpad.format.values import Values
from verdictpad.format.writer import spell
from verdictpad.messages import InputError
from verdictpad.problems.doubt import Doubt, FormatChange

_SURPRISE = 4
"""In bits: chance gives the property at most once in 16 times."""
_ENOUGH_ITEMS = 30
"""The surprise is measured on this many items of each list, which is plenty."""


class _Hunch(NamedTuple):
    condition: str
    is_assumption: bool = False
    """Set for the range that the samples cover, where the statement gave no bounds."""


class Hunches:
    def __init__(self, text: str, form: Format, samples: Sequence[str], assumed_names: Sequence[str]) -> None:
        self._text = text
        self._hunches: list[_Hunch] = []
        self.format = form
        """With every hunch added."""
        evidence = _Evidence(form, [read(form, sample) for sample in samples])
        for hunch in evidence.candidates(assumed_names) if samples else ():
            stricter = self._with([*self._hunches, hunch])
            if stricter and all(_accepts(stricter, sample) for sample in samples):
                self._hunches.append(hunch)
                self.format = stricter

    def doubt_about(self, text: str) -> Doubt | None:
        if not (broken := self._broken_by(text)):
            return None
        condition, is_assumption = broken[0]
        if is_assumption:
            words = f"The format only assumes its bounds, and this input goes beyond the samples, where {condition}."
            return Doubt("assumption", words)
        words = f"In every sample {condition}, and not in this input. The statement may promise that."
        return Doubt("hunch", words, FormatChange("Add the condition", f"{self._text.rstrip()}\n{condition}\n"))

    def kept_by(self, text: str) -> Format | None:
        """The format with the hunches that an input keeps, so that shrinking it raises no new doubt."""
        broken = self._broken_by(text)
        return self._with(hunch for hunch in self._hunches if hunch not in broken) if broken else self.format

    def _broken_by(self, text: str) -> list[_Hunch]:
        if not self._hunches or _accepts(self.format, text):
            return []
        return [hunch for hunch in self._hunches if (form := self._with([hunch])) and not _accepts(form, text)]

    def _with(self, hunches: Iterable[_Hunch]) -> Format | None:
        try:
            return parse("\n".join([self._text, *(hunch.condition for hunch in hunches)]))
        except InputError:
            return None


def _accepts(form: Format, text: str) -> bool:
    try:
        read(form, text)
    except InputError:
        return False
    return True


class _Evidence:
    """Proposes the conditions that would be a surprise if they held. `Hunches` tests whether they do."""

    def __init__(self, form: Format, samples: list[Values]) -> None:
        self._form = form
        self._plan = plan_of(form)
        self._samples = samples
        spellings = Counter(name.text for name in form.names)
        plain = (name for name in form.names if name.is_written and not name.choices)
        self._names = [name for name in plain if spellings[name.text] == 1]

    def candidates(self, assumed_names: Sequence[str]) -> Iterator[_Hunch]:
        yield from map(_Hunch, (*self._graphs(), *self._lists(), *self._pairs(), *self._sizes()))
        for name in self._names:
            if name.text in assumed_names and (column := self._column(name)):
                yield _Hunch(_range_of(name, column), is_assumption=True)

    def _column(self, name: Name) -> list[Any]:
        return [value for sample in self._samples for value in sample[name]]

    def _groups(self, *names: Name) -> list[list[Any]]:
        """The rows of each list that these names have, in all the samples."""
        scope = names[0].scope
        return [
            [tuple(sample[name][row] for name in names) for row in group[:_ENOUGH_ITEMS]]
            for sample in self._samples
            for group in sample.groups(scope, scope.listing.outer)
        ]

    def _stated(self, name: Name) -> set[str]:
        """The traits that the format already gives a name."""
        traits = (trait for trait in self._form.traits if any(name in names for names in trait.variants))
        return {kind for trait in traits for kind in trait.kinds}

    @property
    def _listed(self) -> list[Name]:
        """The numbers that are in each row of a list. Test cases are independent, so they make no list."""
        cases = case_count(self._form)
        numbers = (name for name in self._names if not (name.letters or name.choices))
        return [name for name in numbers if name.scope.listing.parent and name.scope.listing.count is not cases]

    def _edges(self) -> Iterator[tuple[Name, Name, Name]]:
        """Two neighbours in a row that both name one of n things, and that n."""
        for u, v in zip(self._listed, self._listed[1:], strict=False):
            limits = [leaf for high in self._plan.rules[v].highs for leaf in leaves(high) if isinstance(leaf, Name)]
            outer = [limit for limit in limits if limit.scope is not v.scope]
            is_alike = abs(self._form.ranges[u][1] - self._form.ranges[v][1]) <= 1
            if u.scope is v.scope and outer and is_alike and not v.decimals:
                yield u, v, outer[0]

    def _graphs(self) -> Iterator[str]:
        """These promises are so common, and so often made in the story alone, that little evidence is enough."""
        for u, v, count in self._edges():
            stated, sizes = self._stated(u), set(self._column(count))
            on = f"on {count.text}" if self._form.ranges[u][0] else f"on 0..{count.text}-1"
            way = "directed " if "directed" in stated else ""
            edges = sum(map(len, self._groups(u, v)))
            if "connected" not in stated and max(sizes, default=0) > 2:
                yield f"{u.text} {v.text} is a connected {way}graph {on}"
            if "simple" not in stated and edges > _SURPRISE:
                yield f"{u.text} {v.text} is a simple {way}graph {on}"
            if way and "acyclic" not in stated and edges > _SURPRISE:
                yield f"{u.text} {v.text} is an acyclic graph {on}"

    def _lists(self) -> Iterator[str]:
        for name in self._listed:
            stated, groups, column = self._stated(name), self._groups(name), self._column(name)
            if name in self._plan.sizes or not column:
                continue
            if "sorted" not in stated and sum(map(_surprise_if_sorted, groups)) >= _SURPRISE:
                yield f"{name.text} is sorted"
            if "distinct" not in stated and sum(map(_surprise_if_distinct, groups)) >= _SURPRISE:
                yield f"{name.text} is distinct"

    def _pairs(self) -> Iterator[str]:
        """Two neighbours in a row that are always in order, as the ends of an interval are."""
        for first, second in zip(self._listed, self._listed[1:], strict=False):
            if first.scope is second.scope and self._form.ranges[first] == self._form.ranges[second]:
                rows = list(zip(self._column(first), self._column(second), strict=True))
                if (first, second) not in self._plan.intervals and sum(a < b for a, b in rows) > _SURPRISE + 1:
                    yield f"{first.text} <= {second.text}"

    def _sizes(self) -> Iterator[str]:
        """A count that is always odd or always even, and two that always differ by the same, as a tree's do."""
        counts = self._plan.sizes | {count for _, _, count in self._edges()}
        sizes = [name for name in self._form.names if name in counts and self._plan.is_free(name)]
        lengths = {name.length for name in self._names}
        sizes = [
            name for name in sizes if (name in self._names or name in lengths) and name is not case_count(self._form)
        ]
        for first, second in combinations(sizes, 2):
            if first.scope is second.scope and len(set(self._column(first))) > 1:
                gap = self._column(second)[0] - self._column(first)[0]
                if abs(gap) <= 1:
                    yield f"{second.text} == {first.text}{('', ' + 1', ' - 1')[gap]}"
        for name in sizes:
            if len(values := set(self._column(name))) >= _SURPRISE - 1:
                yield f"{name.text} % 2 == {values.pop() % 2}"


def _surprise_if_sorted(rows: list[Any]) -> float:
    """Only one of their orders is sorted."""
    return log2(factorial(len(rows)) // prod(map(factorial, Counter(rows).values())))


def _surprise_if_distinct(rows: list[Any]) -> float:
    """As if they were drawn from the range that they cover: people choose small numbers, whatever the bounds are."""
    choices = max(len(rows), max(rows)[0] - min(rows)[0] + 1) if rows else 0
    return sum(log2(choices / (choices - taken)) for taken in range(len(rows)))


def _range_of(name: Name, column: list[Any]) -> str:
    """The condition that keeps a name to what the samples have."""
    if not name.letters:
        return "{} <= {name} <= {}".format(*spell(name, [min(column), max(column)]), name=name.text)
    letters = re.sub(r"[][\\^-]", r"\\\g<0>", "".join(sorted(set("".join(column)))))
    return f"{name.text} is [{letters}]{{{min(map(len, column))},{max(map(len, column))}}}"
