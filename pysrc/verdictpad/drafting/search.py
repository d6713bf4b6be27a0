"""Finds the layout that reads every sample and agrees best with a description in prose.

This is a beam search, which adds one part at each step. A part costs a little, and more for whatever the text does not
support: a name that had to be made up, a count that it does not mention, or a name or count that is left out.
"""

import re
from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from verdictpad.drafting.clues import NUMBER_OF_CASES, Clues, Count, Direction, length_of
from verdictpad.drafting.formulas import Node, key_of, number, resolved, shifted, value_of
from verdictpad.drafting.layout import (
    NUMBER,
    Choice,
    Layout,
    Line,
    Part,
    Repeat,
    Row,
    Samples,
    Stated,
    Values,
    rows_of,
    variable,
)

_PART = 1.0
_UNNAMED = 2.1
_REUSED = 1.2
_LEFT_OUT = 3.0
_UNMENTIONED_COUNT = 2.0
_UNMENTIONED_CONSTANT = 5.0
_WRONG_TYPE = 3.0
_OUTSIDE_CASES = 4.0
_STILL_TO_PLACE = 1.0
"""An estimate of what a name will yet cost, which makes the search try the layouts that use the text first."""

_MOST_PARTS = 12
_WIDEST_ROW = 10
_MOST_COUNTS = 24
_MOST_ALTERNATIVES = 8
_WIDEST_BEAM = 20
_MOST_FITS_PER_STEP = 1500
_LINES_PER_STEP = 10_000
"""With long samples the beam is narrower, so that each step reads about this many lines for each kind of part."""

_CLOSING_LINE = re.compile(r"(?:(?:0|-1|0\.0+) ?)+|[#.*]|END")
_SIZE = re.compile(r"\b(?:number|amount|length|size) of|[个组次]数|数量|长度")
_UNTIL_END = re.compile(r"end of (?:the )?(?:file|input)|eof|data ?sets")

Places = tuple[tuple[int, Values], ...]
"""For each sample, the next line and the values so far."""


class Fit(NamedTuple):
    """The parts that read the start of each sample. With test cases, only the first case has been read."""

    cost: float
    places: Places
    head: tuple[Part, ...] = ()
    cases: Repeat | None = None
    stated: tuple[Stated, ...] = ()
    next_mention: int = 0
    guessed: tuple[Node, ...] = ()

    @property
    def parts(self) -> tuple[Part, ...]:
        return (*self.head, self.cases) if self.cases else self.head

    @property
    def keys(self) -> list[str]:
        return [each.key for each in self.stated]

    def charged(self, cost: float) -> "Fit":
        return self._replace(cost=self.cost + cost)


class _Step(NamedTuple):
    places: Places
    ranges: dict[int, tuple[float, float]]
    """The least and the greatest value of each of the part's variables. A word counts as endless."""


class _Naming(NamedTuple):
    cost: float
    stated: tuple[Stated, ...]
    next_mention: int
    length: Node | None = None
    """What the text says is the length of its array."""


class Search:
    def __init__(self, clues: Clues, samples: Samples) -> None:
        self._clues = clues
        self._given = samples
        self._samples = samples.whole + samples.undivided
        self._steps: dict[tuple[tuple[Part, ...], Part], _Step | None] = {}
        self._counts_by_keys: dict[tuple[str, ...], list[Count]] = {}
        self._wanted = clues.wanted
        last, *others = {" ".join(lines[-1]) for lines in samples.whole} or {""}
        self._closing = last if clues.has_closing_line and not others and _CLOSING_LINE.fullmatch(last) else ""

    def best(self) -> tuple[float, Layout] | None:
        width = max(2, min(_WIDEST_BEAM, _LINES_PER_STEP // sum(map(len, self._samples))))
        beam = [Fit(0, tuple((0, {}) for _ in self._samples))]
        complete: list[tuple[float, Layout]] = []
        for _ in range(_MOST_PARTS):
            starts = [start for fit in beam for start in self._starts(fit)]
            cheapest: dict[object, Fit] = {}
            longer = islice((fit for start in starts for fit in self._with_part(start)), _MOST_FITS_PER_STEP)
            for fit in sorted(longer, key=self._estimate):
                cheapest.setdefault((fit.head, fit.cases, *fit.keys), fit)
            beam = list(cheapest.values())[:width]
            complete += [self._finished(fit) for fit in beam if self._is_complete(fit)]
            beam = [fit for fit in beam if all(fit.cost + _PART < cost for cost, _ in complete)]
        return min(complete, key=lambda each: each[0], default=None)

    def _estimate(self, fit: Fit) -> float:
        return fit.cost + _STILL_TO_PLACE * len(self._wanted.difference(fit.keys))

    def _finished(self, fit: Fit) -> tuple[float, Layout]:
        counts = (each for row, around in rows_of(fit.parts) for each in (row.length, *(r.times for r in around)))
        counting = {fit.keys[int(node.text)] for each in counts if each for node in each.walk() if node.kind == "value"}
        idle = tuple(sorted(self._clues.counters.intersection(fit.keys) - counting))
        is_unclosed = self._closing and not (fit.cases and fit.cases.closing)
        left_out = len(self._wanted.difference(fit.keys)) + len(idle) + 2 * bool(is_unclosed)
        return fit.cost + _LEFT_OUT * left_out, Layout(fit.parts, fit.stated, fit.guessed, idle)

    def _is_complete(self, fit: Fit) -> bool:
        if fit.cases and fit.cases.times and len(fit.cases.body) == 1 and isinstance(fit.cases.body[0], Row):
            return False  # Cases of one line are found as a repeated row.
        return Layout(fit.parts, ()).fits(self._given)

    def _sentence(self, fit: Fit) -> int:
        """The sentence that most likely describes what comes next."""
        return self._clues.mentions[fit.next_mention - 1].sentence + 1 if fit.next_mention else 0

    def _resolved(self, fit: Fit, count: Node) -> Node | None:
        variables = {each.key: variable(n) for n, each in enumerate(fit.stated)}
        return resolved(count, lambda name: variables.get(key_of(name)))

    def _stated_counts(self, fit: Fit) -> list[Count]:
        """Those that use only the fit's names."""
        keys = tuple(fit.keys)
        if keys not in self._counts_by_keys:
            counts = ((each, self._resolved(fit, each.formula)) for each in self._clues.counts)
            self._counts_by_keys[keys] = [each._replace(formula=formula) for each, formula in counts if formula]
        return self._counts_by_keys[keys]

    def _counts(self, fit: Fit) -> list[Node]:
        """Every count that may come next, each with a value that is not negative in any sample."""
        rows = [row for row in (*fit.head, *(fit.cases.body if fit.cases else ())) if isinstance(row, Row)]
        singles = [n for row in rows for n in row.variables[: len(row.variables) - bool(row.length)]]
        counts = [each.formula for each in self._stated_counts(fit)]
        counts += [shifted(variable(n), by) for by in (0, -1) for n in singles]
        allowed = set(map(variable, singles))
        return [
            count
            for count in dict.fromkeys(counts)
            if count.integer not in (0, 1)
            and allowed.issuperset(node for node in count.walk() if node.kind == "value")
            and all((value := value_of(count, values)) is not None and value >= 0 for _, values in fit.places)
        ][:_MOST_COUNTS]

    def _with_count(self, fit: Fit, direction: Direction, count: Node | None, sentence: int) -> Fit:
        """The fit, with the cost of using this count."""
        if not count:
            return fit
        stated = [each for each in self._stated_counts(fit) if each.formula == count]
        stated = [each for each in stated if count.kind != "number" or each.direction == direction]
        if distances := [abs(each.sentence - sentence) + 2 * (each.direction != direction) for each in stated]:
            return fit.charged(min(distances) / (min(distances) + 2) + 1.5 * (count.kind == "number"))
        cost = _UNMENTIONED_CONSTANT if count.kind == "number" else _UNMENTIONED_COUNT + 2 * (count.kind != "value")
        return fit.charged(cost)._replace(guessed=fit.guessed + (count,) * (not self._is_size(fit, count)))

    def _is_size(self, fit: Fit, count: Node) -> bool:
        """Whether it is a name that the text calls the number of something."""
        sentence = fit.stated[int(count.text)].sentence if count.kind == "value" else -1
        described = self._clues.sentences[sentence : sentence + 1]
        return any(_SIZE.search(each.shape) for each in described)

    def _starts(self, fit: Fit) -> Iterator[Fit]:
        """The fit as it is, and with each way to make all the later parts one test case."""
        text = self._clues.description
        yield fit.charged(_OUTSIDE_CASES * (self._clues.starts_with_cases and len(fit.head) > 1))
        if fit.cases:
            return
        if not fit.head:
            cost = 0.5 if self._closing or _UNTIL_END.search(text) else 12
            yield fit.charged(cost)._replace(cases=Repeat((), closing=self._closing))
        for count in self._counts(fit):
            if count.kind == "value":
                longer = fit.charged(0.3)._replace(cases=Repeat((), count))
                is_stated = len(fit.stated) == 1 and re.search(NUMBER_OF_CASES, text)
                yield longer if is_stated else self._with_count(longer, "rows", count, self._sentence(fit))

    def _with_part(self, fit: Fit) -> Iterator[Fit]:
        read = (*fit.head, *(fit.cases.body if fit.cases else ()))
        for part in self._parts(fit):
            if (read, part) not in self._steps:  # Many fits differ only in their names.
                self._steps[read, part] = self._step(fit, part)
            if step := self._steps[read, part]:
                cases = fit.cases and fit.cases._replace(body=(*fit.cases.body, part))
                longer = fit._replace(places=step.places, cases=cases, head=fit.head if cases else (*fit.head, part))
                yield from self._named(longer, part, step.ranges)

    def _step(self, fit: Fit, part: Part) -> _Step | None:
        """Reads one more part of each sample, if it fits them all."""
        places = []
        ranges: dict[int, tuple[float, float]] = {}

        def record(variable: int, word: str, _: Values) -> None:
            value = float(word) if NUMBER.fullmatch(word) else inf
            low, high = ranges.get(variable, (value, value))
            ranges[variable] = min(low, value), max(high, value)

        for lines, (start, before) in zip(self._samples, fit.places, strict=True):
            values = dict(before)
            if (stop := part.read(lines, start, values, record)) is None:
                return None
            places.append((stop, values))
        return _Step(tuple(places), ranges)

    def _parts(self, fit: Fit) -> Iterator[Part]:
        """The parts that could start at the next line, judging by the sample that has most lines left."""
        remaining = [(lines, *place) for lines, place in zip(self._samples, fit.places, strict=True)]
        lines, start, values = max(remaining, key=lambda each: len(each[0]) - each[1])
        if start == len(lines):
            return
        line, size, counts = lines[start], len(fit.stated), self._counts(fit)
        rows = [Row(range(size, size + len(line)))] if len(line) <= _WIDEST_ROW else []
        lengths = dict.fromkeys([*counts, *[number(len(line))] * (len(line) > 1)])
        rows += [Row(range(size, size + 1), count) for count in lengths if value_of(count, values) in (len(line), 0)]
        for singles in range(1, min(3, len(line)) + 1):  # A line may hold its own array's length, as in "k b[k]".
            own = (position for position in range(singles) if line[position] == str(len(line) - singles))
            rows += [Row(range(size, size + singles + 1), variable(size + position)) for position in own]
        yield from rows
        for times in dict.fromkeys([*counts, *[number(len(lines) - start)] * (len(lines) - start > 1)]):
            if 0 < (value_of(times, values) or 0) <= len(lines) - start:
                yield from (Repeat((row,), times) for row in rows)
                covered = [line for each, at, known in remaining for line in each[at:][: value_of(times, known)]]
                yield from (Repeat((choice,), times) for choice in self._choice(covered, size))

    def _choice(self, lines: list[Line], size: int) -> Iterator[Choice]:
        """The alternatives, if each line's first word tells its length. The text may name some that no sample has."""
        widths = {line[0]: len(line) - 1 for line in lines}
        forms = self._clues.forms
        is_described = all(tag in forms and len(forms[tag]) == width for tag, width in widths.items())
        if is_described:
            widths |= {tag: len(keys) for tag, keys in forms.items()}
        is_counted = all(tag in (str(width), str(width // 2)) for tag, width in widths.items())
        is_plausible = is_described or (len(set(widths.values())) > 1 and (len(widths) == 2 or not is_counted))
        if is_plausible and 1 < len(widths) <= _MOST_ALTERNATIVES and max(widths.values()) <= _WIDEST_ROW:
            rows = []
            for tag, width in sorted(widths.items()):
                rows.append(Row(range(size, size := size + width), tag=tag))
            yield Choice(tuple(rows))

    def _named(self, fit: Fit, part: Part, ranges: dict[int, tuple[float, float]]) -> Iterator[Fit]:
        """The fit, with each of the best ways to name its last part."""
        rows = [row for row, _ in rows_of([part])]
        times = part.times if isinstance(part, Repeat) else None
        is_single = not (times or fit.cases)
        namings = [self._naming_of_choice(fit, rows)] if len(rows) > 1 else self._namings(fit, rows[0], is_single)
        taken = fit.keys
        for cost, stated, next_mention, length in sorted(namings, key=lambda each: each.cost)[:4]:
            for position, (key, *_) in enumerate(stated, len(taken)):
                low, high = ranges.get(position, (inf, -inf))
                least, greatest = self._clues.ranges.get(key, (-inf, inf))
                if not key:  # Statements often leave a word unnamed, or all of a line.
                    cost += (
                        _UNNAMED
                        / (2 if high == inf else 1)
                        / (4 if times and position > rows[-1].variables.start else 1)
                    )
                elif key in taken:
                    cost += _REUSED
                elif (high == inf and key in self._clues.numbers) or low < least or high > float(greatest):
                    cost += _WRONG_TYPE
            named = fit._replace(stated=fit.stated + stated, next_mention=next_mention)
            if length and rows[0].length and self._resolved(named, length) != rows[0].length:
                cost += _UNMENTIONED_COUNT
            sentence = stated[-1].sentence if stated else self._sentence(fit)
            named = self._with_count(named.charged(_PART + cost), "rows", times, sentence)
            yield self._with_count(named, "values", rows[0].length, sentence)

    def _namings(self, fit: Fit, row: Row, is_single: bool = False) -> Iterator[_Naming]:
        """One that makes the names up, and one for each later mention that could describe the row."""
        mentions, width, taken = self._clues.mentions, len(row.variables), set(fit.keys)
        unnamed = max([self._sentence(fit), *(each.sentence + 1 for each in fit.stated[-1:])])
        yield _Naming(0.9, (Stated("", unnamed),) * width, fit.next_mention)
        skipped: set[str] = set()
        for first in range(fit.next_mention, min(len(mentions), fit.next_mention + 40)):
            stated: dict[str, Stated] = {}
            # A sentence may describe one line's values one by one, so the mentions after the first may join it.
            for last, mention in enumerate(mentions[first : first + _WIDEST_ROW], first):
                for key in mention.keys:
                    if last == first or key not in taken:
                        stated.setdefault(key, Stated(key, mention.sentence))
                is_only_a_reference = width == 1 and not mention.array and not taken.isdisjoint(stated)
                if len(stated) == width and not is_only_a_reference:
                    cost = (
                        0.2 * len(skipped)
                        + 0.01 * (first - fit.next_mention)
                        + 0.3 * (last > first)
                        + 0.4 * (mention.sentence - mentions[first].sentence)
                        + 0.5 * mention.is_weak
                        + 0.5 * bool(mention.array and not row.length)
                        + 1.0 * (max(mention.indexes, bool(mention.array)) > (not is_single) and not row.length)
                        + 0.3 * len(stated.keys() - self._wanted)
                    )
                    if array := mention.array:
                        start = array.parts[0].parts[-1].integer or 0
                        stated[key_of(array)] = Stated(key_of(array), mention.sentence, start)
                    yield _Naming(cost, tuple(stated.values()), last + 1, array and length_of(array))
                elif len(stated) == width - 1 and row.length and last == first:  # As in "k, and then k integers".
                    yield _Naming(0.2 * len(skipped) + 1, (*stated.values(), Stated("", mention.sentence)), last + 1)
                if len(stated) >= width:
                    break
            skipped |= self._wanted.intersection(mentions[first].keys) - taken

    def _naming_of_choice(self, fit: Fit, rows: list[Row]) -> _Naming:
        """Each alternative is named by a form such as "1 l r", or else by the next mention of its width."""
        stated: tuple[Stated, ...] = ()
        cost, position = 0.0, fit
        for row in rows:
            form = self._clues.forms.get(row.tag)
            if form is not None and len(form) == len(row.variables):
                stated += tuple(Stated(key, self._sentence(fit)) for key in form)
                continue
            made_up, *mentioned = self._namings(position, row)
            naming = min(mentioned, key=lambda each: each.cost, default=made_up._replace(cost=0))
            stated, cost = stated + naming.stated, cost + naming.cost + 1
            position = position._replace(next_mention=naming.next_mention)
        return _Naming(cost, stated, position.next_mention)
