"""Finds the layout that reads every sample and agrees best with the statement.

This is a beam search, which adds one part at each step. A part costs a little, and more for whatever the text does not
support: a name that had to be made up, a count that it does not mention, or a name or count that is left out.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from verdictpad.drafting.clues import Clues, Direction
from verdictpad.drafting.layout import FORMS_OF_COUNT, Count, Layout, Line, Part, Row, Values

_PART = 1.0
_UNNAMED = 2.1
_REUSED = 1.2
_LEFT_OUT = 3.0
_UNMENTIONED_COUNT = 2.0
_UNMENTIONED_CONSTANT = 5.0
_WRONG_TYPE = 3.0
_STILL_TO_PLACE = 1.0
"""An estimate of what a name will yet cost, which makes the search try the layouts that use the text first."""

_MOST_PARTS = 12
_WIDEST_ROW = 10
_MOST_COUNTING = 10
"""Only this many of the first single values are tried as counts."""
_MOST_ALTERNATIVES = 8
_WIDEST_BEAM = 24
_LINES_PER_STEP = 20_000
"""With long samples the beam is narrower, so that each step reads about this many lines for each kind of part."""


class Fit(NamedTuple):
    """A layout that reads the start of each sample. With test cases, only the first case has been read."""

    cost: float
    layout: Layout
    names: tuple[str, ...]
    """The statement's name for each variable, or "" if it has none."""
    places: tuple[tuple[int, Values], ...]
    """For each sample, the next line and the values so far."""
    next_mention: int = 0
    guessed: tuple[Count, ...] = ()
    """The counts that the statement does not mention."""
    idle: tuple[str, ...] = ()
    """The names that count lines in the statement, but nothing in the layout."""


class _Step(NamedTuple):
    part: Part
    places: tuple[tuple[int, Values], ...]
    words: set[int]
    """The part's variables that are not numbers."""


class _Naming(NamedTuple):
    cost: float
    names: tuple[str, ...]
    next_mention: int
    sentence: int


class Search:
    def __init__(self, clues: Clues, samples: list[list[Line]], undivided: list[list[Line]]) -> None:
        """An `undivided` sample has its output after its input, so some of its lines must be left over."""
        self._clues = clues
        self._samples = samples + undivided
        self._whole = len(samples)
        # Counts other than n and n - 1 are rare, so they are tried only if the text has one of that form.
        written = {re.sub(r"[^\W\d]", "n", text) for _, text, _ in clues.counts} | {"n", "n-1"}
        self._forms = [form for form in FORMS_OF_COUNT if re.sub("[ *]", "", Count(0, *form).text("n")) in written]
        self._steps: dict[tuple[Part, ...], list[_Step]] = {}
        self._wanted = clues.bounded & {name for mention in clues.mentions for name in mention.names}
        self._wanted |= {mention.names[-1] for mention in clues.mentions if mention.has_array}

    def best(self) -> Fit | None:
        width = max(2, min(_WIDEST_BEAM, _LINES_PER_STEP // sum(map(len, self._samples))))
        beam, complete = [Fit(0, Layout(), (), tuple((0, {}) for _ in self._samples))], []
        for _ in range(_MOST_PARTS):
            starts = [start for fit in beam for start in (fit, *self._with_cases(fit))]
            longer = sorted((fit for start in starts for fit in self._with_part(start)), key=self._estimate)
            cheapest: dict[tuple[Layout, tuple[str, ...]], Fit] = {}
            for fit in longer:
                cheapest.setdefault((fit.layout, fit.names), fit)
            beam = list(cheapest.values())[:width]
            complete += [self._finished(fit) for fit in beam if self._is_complete(fit.layout)]
            beam = [fit for fit in beam if all(fit.cost + _PART < other.cost for other in complete)]
        return min(complete, key=lambda fit: fit.cost, default=None)

    def _estimate(self, fit: Fit) -> float:
        return fit.cost + _STILL_TO_PLACE * len(self._wanted.difference(fit.names))

    def _finished(self, fit: Fit) -> Fit:
        counting = {fit.names[variable] for variable in fit.layout.counting if variable is not None}
        idle = sorted(self._clues.counters.intersection(fit.names) - counting)
        return fit._replace(
            cost=fit.cost + _LEFT_OUT * (len(self._wanted.difference(fit.names)) + len(idle)), idle=tuple(idle)
        )

    def _is_complete(self, layout: Layout) -> bool:
        if layout.cases and layout.first_of_case == len(layout.parts) - 1 and not layout.parts[-1].repeat:
            return False  # Cases of one line are found as a repeated row.
        stops = ((layout.read(lines), len(lines)) for lines in self._samples)
        return all(stop == end if n < self._whole else stop and stop < end for n, (stop, end) in enumerate(stops))

    def _sentence(self, fit: Fit) -> int:
        """The sentence that most likely describes what comes next."""
        return self._clues.mentions[fit.next_mention - 1].sentence + 1 if fit.next_mention else 0

    def _counts(self, fit: Fit, constant: int) -> list[Count]:
        """Every count that may come next, each with a value that is not negative in any sample."""
        singles = [variable for part in fit.layout.parts if not part.repeat for variable in part.rows[0].variables]
        counts = [Count(variable, *form) for variable in singles[:_MOST_COUNTING] for form in self._forms]
        constants = {constant, *(int(text) for _, text, _ in self._clues.counts if text.isdecimal() and len(text) < 5)}
        counts += [Count(None, plus=each) for each in sorted(constants) if each > 1]
        return [count for count in counts if all(count.value(values) >= 0 for _, values in fit.places)]

    def _charged(self, fit: Fit, direction: Direction, count: Count | None, sentence: int) -> Fit:
        """The fit, with the cost of using this count."""
        if not count:
            return fit
        is_named = count.variable is None or fit.names[count.variable]
        distance = self._clues.distance(direction, count.text(fit.names), sentence) if is_named else None
        if distance is not None:
            return fit._replace(cost=fit.cost + distance / (distance + 2))
        cost = (
            _UNMENTIONED_CONSTANT
            if count.variable is None
            else _UNMENTIONED_COUNT + 2 * (count != Count(count.variable))
        )
        return fit._replace(cost=fit.cost + cost, guessed=(*fit.guessed, count))

    def _with_cases(self, fit: Fit) -> Iterator[Fit]:
        """Makes all the later parts one test case."""
        layout, text = fit.layout, self._clues.text
        if layout.first_of_case is not None:
            return
        if not layout.parts:
            cost = 0.5 if re.search(r"(?i)end of (?:the )?(?:file|input)|EOF|data ?sets", text) else 12
            yield fit._replace(cost=cost, layout=Layout((), 0))
        for count in self._counts(fit, 0):
            if count.variable is not None and count == Count(count.variable):
                longer = fit._replace(cost=fit.cost + 0.3, layout=Layout(layout.parts, len(layout.parts), count))
                is_mentioned = layout.size == 1 and re.search(r"(?i)number of (?:test|case|data ?set|scenario)", text)
                yield longer if is_mentioned else self._charged(longer, "rows", count, self._sentence(fit))

    def _with_part(self, fit: Fit) -> Iterator[Fit]:
        parts = fit.layout.parts
        if parts not in self._steps:  # Many fits differ only in their names.
            self._steps[parts] = [step for part in self._parts(fit) if (step := self._step(fit, part))]
        for part, places, words in self._steps[parts]:
            yield from self._named(fit._replace(layout=fit.layout._replace(parts=(*parts, part)), places=places), words)

    def _step(self, fit: Fit, part: Part) -> _Step | None:
        """Reads one more part of each sample, if it fits them all."""
        places, words = [], set()

        def record(variable: int, word: str, _: Values) -> None:
            if not word.lstrip("-")[:1].isdecimal():
                words.add(variable)

        for lines, (start, before) in zip(self._samples, fit.places, strict=True):
            values = dict(before)
            if (stop := part.read(lines, start, values, record)) is None:
                return None
            places.append((stop, values))
        return _Step(part, tuple(places), words)

    def _parts(self, fit: Fit) -> Iterator[Part]:
        """The parts that could start at the next line, judging by the first sample that has one."""
        remaining = [
            (lines, *place) for lines, place in zip(self._samples, fit.places, strict=True) if place[0] < len(lines)
        ]
        if not remaining:
            return
        lines, start, values = max(remaining, key=lambda each: len(each[0]) - each[1])
        line, size = lines[start], fit.layout.size
        rows = [Row(range(size, size + len(line)))] if len(line) <= _WIDEST_ROW else []
        rows += [
            Row(range(size, size + 1), count)
            for count in self._counts(fit, len(line))
            if count.value(values) in (len(line), 0)
        ]
        for singles in range(1, min(3, len(line)) + 1):  # A line may hold its own array's length, as in "k b[k]".
            lengths = (position for position in range(singles) if line[position] == str(len(line) - singles))
            rows += [Row(range(size, size + singles + 1), Count(size + position)) for position in lengths]
        yield from (Part((row,)) for row in rows)
        for repeat in self._counts(fit, len(lines) - start):
            if 0 < repeat.value(values) <= len(lines) - start:
                yield from (Part((row,), repeat) for row in rows)
                covered = [line for each, at, known in remaining for line in each[at : at + repeat.value(known)]]
                yield from (Part(choice, repeat) for choice in self._choice(covered, size))

    def _choice(self, lines: list[Line], size: int) -> Iterator[tuple[Row, ...]]:
        """The alternatives, if each line's first word tells its length. The text may name some that no sample has."""
        widths = {line[0]: len(line) - 1 for line in lines}
        forms = self._clues.alternatives
        is_described = all(tag in forms and len(forms[tag]) == width for tag, width in widths.items())
        if is_described:
            is_numbered = any(map(str.isdecimal, widths))
            widths |= {tag: len(names) for tag, names in forms.items() if names and is_numbered and tag.isdecimal()}
        is_plausible = is_described or len(set(widths.values())) > 1
        if is_plausible and 1 < len(widths) <= _MOST_ALTERNATIVES and max(widths.values()) <= _WIDEST_ROW:
            rows = []
            for tag, width in sorted(widths.items()):
                rows.append(Row(range(size, size := size + width), tag=tag))
            yield tuple(rows)

    def _named(self, fit: Fit, words: set[int]) -> Iterator[Fit]:
        """The fit, with each of the best ways to name its last part."""
        part = fit.layout.parts[-1]
        namings = [self._naming_of_choice(fit, part)] if len(part.rows) > 1 else self._namings(fit, part.rows[0])
        for cost, names, next_mention, sentence in sorted(namings)[:4]:
            for variable, name in enumerate(names, len(fit.names)):
                if not name:
                    cost += _UNNAMED / 2 if variable in words else _UNNAMED  # Statements often leave a word unnamed.
                elif name in fit.names:
                    cost += _REUSED
                elif variable in words and name in self._clues.numbers:
                    cost += _WRONG_TYPE
            named = fit._replace(cost=fit.cost + _PART + cost, names=fit.names + names, next_mention=next_mention)
            named = self._charged(named, "rows", part.repeat, sentence)
            yield self._charged(named, "values", part.rows[0].length, sentence)

    def _namings(self, fit: Fit, row: Row) -> Iterator[_Naming]:
        """One that makes the names up, and one for each later mention that could describe the row."""
        mentions, width = self._clues.mentions, len(row.variables)
        yield _Naming(0.9, ("",) * width, fit.next_mention, self._sentence(fit))
        skipped: set[str] = set()
        for first in range(fit.next_mention, min(len(mentions), fit.next_mention + 40)):
            names: dict[str, None] = {}
            # A sentence may describe one line's values one by one, so the mentions after the first may join it.
            for last, mention in enumerate(mentions[first : first + _WIDEST_ROW], first):
                names |= dict.fromkeys(name for name in mention.names if last == first or name not in fit.names)
                is_only_a_reference = width == 1 and not mention.has_array and not names.keys().isdisjoint(fit.names)
                if len(names) == width and not is_only_a_reference:
                    cost = (
                        0.2 * len(skipped)
                        + 0.01 * (first - fit.next_mention)
                        + 0.3 * (last > first)
                        + 0.4 * (mention.sentence - mentions[first].sentence)
                        + 0.5 * mention.is_weak
                        + 0.5 * (mention.has_array and not row.length)
                        + 0.3 * len(names.keys() - self._wanted)
                    )
                    yield _Naming(cost, tuple(names), last + 1, mention.sentence)
                if len(names) >= width:
                    break
            skipped |= self._wanted.intersection(mentions[first].names).difference(fit.names)

    def _naming_of_choice(self, fit: Fit, part: Part) -> _Naming:
        """Each alternative is named by a form such as "1 l r", or else by the next mention of its width."""
        names: tuple[str, ...] = ()
        cost, position = 0.0, fit
        for row in part.rows:
            form = self._clues.alternatives.get(row.tag)
            if form is None or len(form) != len(row.variables):
                made_up, *mentioned = self._namings(position, row)
                naming = min(mentioned, default=made_up._replace(cost=0))
                form, cost = naming.names, cost + naming.cost + 0.5
                position = position._replace(next_mention=naming.next_mention)
            names += form
        return _Naming(cost, names, position.next_mention, self._sentence(fit))
