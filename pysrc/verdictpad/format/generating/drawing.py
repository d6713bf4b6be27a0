"""Draws the values of one name in a style, within given limits. The caller tests its other conditions."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import isqrt

from verdictpad.format.expressions import names_in, nodes, range_of, simplest
from verdictpad.format.generating import patterns
from verdictpad.format.generating.known import Known
from verdictpad.format.generating.limits import Limits, limits_of
from verdictpad.format.generating.patterns import Pattern, Window
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.generating.sizes import caps_of
from verdictpad.format.generating.styles import ANY_LARGE_PATTERN, ANY_PATTERN, Style
from verdictpad.format.generating.targets import targets_of
from verdictpad.format.model import Format, Name, Operation
from verdictpad.format.values import Values
from verdictpad.generating.dice import Dice

_TINY = 10
"""Up to this size, a count may be anything up to the size. At a larger size, it is close to the size."""
_MOST_ROUNDED = 10_000
"""A longer list that must be rounded repeats its values, as finding a prime is slow."""
_MOST_GROUPS_STYLED = 30
"""Up to this many test cases or words each get a pattern of their own. More share one."""
_LARGEST_KNOWN_SIZE = 100


@dataclass(frozen=True)
class Wish:
    """What kind of input is wanted. See `generate`."""

    style: Style
    size: int | None
    magnitude: int | None
    known: Known | None = None


class Drawer:
    def __init__(self, form: Format, values: Values, dice: Dice, wish: Wish) -> None:
        self._values = values
        self._form = form
        self._plan = plan_of(form)
        self._dice = dice
        self._style, self._size, self._magnitude, self._known = wish.style, wish.size, wish.magnitude, wish.known
        self._caps = caps_of(form, dice, wish.size, wish.style)
        self._seen: list[int] = []
        self._alphabet = 2 if wish.magnitude == 1 else dice.pick(wish.style.alphabets)
        self._is_from_end = not dice.between(0, 7)
        """All words take their few letters from the same end of the alphabet, so that one can occur in another."""

    def numbers(self, name: Name, limits: Limits, groups: list[int]) -> list[int]:
        """`groups` are the lengths of the lists that the values go into."""
        window = self._window(name, limits, max(groups))
        if name in self._caps:
            values = _confined(self._sizes(name, window, sum(groups)), window, limits, wraps=len(groups) > 1)
        else:
            values = self._amounts(name, window, limits, groups)
        return self._with_known_numbers(name, values, limits, self._known) if self._known else values

    def _amounts(self, name: Name, window: Window, limits: Limits, groups: list[int]) -> list[int]:
        dice = self._dice
        # A real often gets fewer decimals than it may have, which makes ties as likely as among integers.
        grain = 10 ** dice.pick([0, name.decimals, dice.between(0, name.decimals)]) if name.decimals else 1
        grain = grain if window.high - window.low >= grain else 1
        seen = tuple(value // grain for value in self._seen if window.low <= value <= window.high - grain + 1)
        coarse = Window(-(-window.low // grain), window.high // grain, seen)
        pattern = self._pattern(name)
        lengths = groups if len(groups) <= _MOST_GROUPS_STYLED else [sum(groups)]
        values = [grain * value for length in lengths if length for value in pattern(dice, length, coarse)]
        if twin := self._twin(name):
            gaps = dice.many(len(twin), 0, dice.pick([0, 1, 2]))
            values = [window.clamp(value + gap) for value, gap in zip(twin, gaps, strict=True)]
        if limits.rounded and (stride := len(values) // _MOST_ROUNDED) and not self._plan.rules[name].traits:
            values = [values[row - row % stride] for row in range(len(values))]
        values = _confined(values, window, limits, wraps=pattern is patterns.uniform)
        self._seen += [dice.pick(values), dice.pick(values)]
        return values

    def _with_known_numbers(self, name: Name, values: list[int], limits: Limits, known: Known) -> list[int]:
        """A size gets one only at times, and only a small one, so that the input stays short."""
        low, high = min(limits.lows), max(limits.highs)
        if name in self._caps:
            is_taken = name.scope is self._form.root and not self._dice.between(0, 3)
            high = min(high, _LARGEST_KNOWN_SIZE) if is_taken else low - 1
        if pool := known.numbers((low, high), 10**name.decimals):
            for row in self._some(len(values)):
                values[row] = limits.nearest(row, self._dice.pick(pool))
        return values

    def _some(self, count: int) -> list[int]:
        """All the rows, or about a half or a third of them."""
        rolls = self._dice.many(count, 0, self._dice.between(0, 2))
        return [row for row, roll in enumerate(rolls) if not roll]

    def other_numbers(self, name: Name, limits: Limits, failed: list[int], attempt: int) -> list[int]:
        """Replacements for values that broke a condition. Attempts take turns, and their window keeps widening."""
        dice, count = self._dice, len(failed)
        window = self._window(name, limits, count, slack=attempt if name in self._caps else 1 << attempt // 2)
        match attempt % 4:
            case 1:  # A neighbour of the value that failed.
                values = [value + dice.pick([-2, -1, -1, 1, 1, 2]) for value in failed]
                return limits.confined(values)
            case 3:
                values = patterns.magnitudes(dice, count, window)
            case 0 if name not in self._caps:  # A limit, or a number that the conditions mention.
                tests = (node for test in self._plan.rules[name].tests for node in nodes(test.test))
                constants = [node for node in tests if isinstance(node, int)]
                values = [dice.pick([*constants, *ends]) for ends in zip(limits.lows, limits.highs, strict=True)]
                return limits.confined(values)
            case _:
                values = patterns.uniform(dice, count, window)
        return _confined(values, window, limits, wraps=True)

    def words(self, name: Name, lengths: list[int], attempt: int) -> list[str]:
        dice, letters = self._dice, self._common_letters(name)
        if not attempt and len(letters) > self._style.whole_alphabet:
            letters = letters[-self._alphabet :] if self._is_from_end else letters[: self._alphabet]
        letters += " " if " " in name.letters else ""
        pattern = patterns.uniform if attempt else dice.pick(self._style.letters)
        stretches = lengths if len(lengths) <= _MOST_GROUPS_STYLED and dice.between(0, 1) else [sum(lengths)]
        window = Window(0, len(letters) - 1)
        text = "".join("".join(map(letters.__getitem__, pattern(dice, length, window))) for length in stretches)
        words = [text[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]
        if not attempt and dice.pick(self._style.relates_words):
            words = self._related_words(name, words)
        return self._with_known_words(name, words, self._known) if self._known and not attempt else words

    def _with_known_words(self, name: Name, words: list[str], known: Known) -> list[str]:
        """Puts a known word, or one that is a letter off, in place of a word; or into it, where its length is fixed."""
        dice, pools = self._dice, known.words(name)
        if not pools or not name.length or len(words) < self._values.size(name.scope):
            return words
        lengths = limits_of(self._form, self._values, name.length)
        for row in self._some(len(words)):
            new, old, letter = dice.pick(dice.pick(pools)), words[row], dice.pick(name.letters)
            new = dice.pick([new] * 8 + [new + letter, new[:-1] + letter, new[:-1] or new, new[1:] or new])
            if lengths.lows[row] <= len(new) <= lengths.highs[row] and (len(new) > len(old) or dice.between(0, 3)):
                words[row] = new
            elif len(new) <= len(old):
                start = dice.pick([0, len(old) - len(new), dice.between(0, len(old) - len(new))])
                words[row] = old[:start] + new + old[start + len(new) :]
        return words

    def _related_words(self, name: Name, words: list[str]) -> list[str]:
        """Makes each word occur in an earlier name's word, as a search pattern does in its text.

        Either the word is copied from the text, or the text is rebuilt from the word's prefixes.
        """
        dice, values = self._dice, self._values
        earlier = [each for each in values.columns if each.letters == name.letters and each is not name]
        if not (sources := [each for each in earlier if each.scope in name.scope.path]):
            return words
        source = dice.pick(sources)
        pairs, rule = zip(words, values.evaluate(source, name.scope), strict=True), self._plan.rules[source]
        if source.scope is name.scope and not (rule.tests or rule.traits) and dice.between(0, 1):
            values[source] = ["".join(patterns.restarted(dice, word, len(text))) for word, text in pairs]
            return words
        echoes = []
        for word, text in pairs:
            start = dice.between(0, max(0, len(text) - len(word)))
            piece = text[start : start + len(word) - (not dice.between(0, 3))]
            echoes.append(piece + word[len(piece) :])
        return echoes

    def _common_letters(self, name: Name) -> str:
        """The name's letters, without those that only a few cells may have, such as a maze's start."""
        totals = [total for total in self._plan.rules[name].totals if range_of(total, self._form.ranges)[1] <= 2]
        rare = [total.term.right for total in totals if isinstance(total.term, Operation)]
        return "".join(letter for letter in name.letters if letter not in rare) or name.letters

    def _window(self, name: Name, limits: Limits, longest: int, slack: int = 0) -> Window:
        """The range to draw from: the name's limits, narrowed to the wanted size or magnitude."""
        whole = Window(min(limits.lows), max(*limits.highs, min(limits.lows)))
        if name in self._caps:
            return Window(whole.low, whole.clamp(max(self._caps[name], whole.low) + slack // 4))
        if self._magnitude is None or not name.is_written or name.choices or self._plan.is_pointer(name):
            return whole
        is_distinct = any("distinct" in trait.kinds for trait in self._plan.rules[name].traits)
        reach = max(self._magnitude, longest * is_distinct) + slack
        return whole.around(simplest(whole[:2]), reach * 10**name.decimals)

    def _sizes(self, name: Name, window: Window, count: int) -> list[int]:
        dice, (low, high, _) = self._dice, window
        if self._style.has_many_cases and name in self._plan.case_counts:
            return [high] * count
        # A size that another bounds, as a text's length bounds a pattern's, should often be well below it.
        if any(isinstance(bound, Name) for bound in self._plan.rules[name].highs) and dice.between(0, 2):
            middle = window.clamp(dice.pick([isqrt(high), isqrt(high), high // 2, high - 1]))
            return dice.many(count, dice.pick([low, window.clamp(middle - 1)]), window.clamp(middle + 1))
        if dice.pick(self._style.is_sparse) and (vertices := self._vertices(name)):
            return [window.clamp(number - dice.pick([0, 1, 1, 2, 3])) for number in vertices]
        if (self._size or _TINY + 1) <= _TINY or (count > 1 and dice.between(0, 1)):
            # Take the larger of two draws, because the search has already tried the smaller sizes.
            return list(map(max, dice.many(count, low, high), dice.many(count, low, high)))
        return dice.many(count, max(low, high - high // 8), high) if self._size else [high] * count

    def _twin(self, name: Name) -> list[int]:
        """An earlier list in the same rows to stay close to, if any. Greedy programs fail on prices near weights."""
        amounts = [each for lists in targets_of(self._form).values() for each in lists if each.scope is name.scope]
        earlier = [each for each in amounts if each in self._values.columns and each.decimals == name.decimals]
        if name in amounts and earlier and self._dice.pick(self._style.relates_numbers):
            return self._values[self._dice.pick(earlier)]
        return []

    def _vertices(self, edges: Name) -> list[int]:
        """If the name counts a graph's edges, about how many vertices each of its graphs has."""
        for trait in self._form.traits:
            is_drawn = all(name in self._values.columns for name in names_in(trait.last))
            counts_it = trait.variants[0][0].scope.count is edges and trait.scope is edges.scope
            if "graph" in trait.kinds and counts_it and is_drawn:
                return self._values.evaluate(trait.last, edges.scope)
        return []

    def _pattern(self, name: Name) -> Pattern:
        dice, plan, style = self._dice, self._plan, self._style
        if style.parents and plan.is_parent(name):
            return dice.pick(style.parents)
        if style.intervals and (ends := [pair.index(name) for pair in plan.intervals if name in pair]):
            return dice.pick(style.intervals)[ends[0]]
        if self._size is None and name in plan.ceilings and not name.scope.parent and dice.between(0, 3):
            return patterns.top  # As the n of `m <= n * n`, which must be large for the input to be.
        # A style is meant for the values in lists. A query's type or an index is usually better drawn evenly.
        is_type_or_index = not name.is_written or (plan.is_pointer(name) and not plan.rules[name].traits)
        if is_type_or_index and dice.between(0, 2):
            return patterns.uniform
        if len(plan.rules[name].highs) > 1 and dice.pick(style.relates_numbers):
            return patterns.uniform  # Most other patterns would make it equal to the value that bounds it.
        is_exempt = not name.scope.parent and not dice.between(0, 2)  # A single number need not follow the style.
        if style.numbers and not is_exempt:
            return dice.pick(style.numbers)
        return dice.pick(ANY_PATTERN if self._magnitude or is_type_or_index else ANY_LARGE_PATTERN)


def _confined(values: list[int], window: Window, limits: Limits, wraps: bool) -> list[int]:
    """Brings each value within its row's limits: to the nearer limit, or by wrapping round, which keeps it uniform."""
    if max(limits.lows) <= window.low and window.high <= min(limits.highs):
        return values
    if not wraps:
        return limits.confined(values)
    confined = []
    for value, low, high in zip(values, limits.lows, limits.highs, strict=True):
        if not low <= value <= high:
            low, high = max(low, min(window.low, high)), min(high, max(window.high, low))
            value = low + value % (high - low + 1) if low <= high else high
        confined.append(value)
    return confined
