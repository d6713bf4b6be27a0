"""Draws the values of one name in a style, within given limits. It knows nothing of other conditions."""

from itertools import accumulate, pairwise
from math import isqrt

from verdictpad.format.expressions import names_in, nodes, range_of, simplest
from verdictpad.format.generating import patterns
from verdictpad.format.generating.limits import Limits
from verdictpad.format.generating.patterns import Pattern, Window
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.generating.sizes import caps_of
from verdictpad.format.generating.styles import ANY_LARGE_PATTERN, ANY_LETTERS, ANY_PATTERN, SPARSE, STYLES
from verdictpad.format.generating.targets import targets_of
from verdictpad.format.model import Format, Name, Operation
from verdictpad.format.values import Values
from verdictpad.generating.dice import Dice

_TINY = 10
"""Up to this size, a count is drawn anywhere up to it. Beyond, it stays close."""
_MOST_ROUNDED = 10_000
"""A longer list that must be rounded repeats its values, as finding a prime is slow."""
_MOST_GROUPS_STYLED = 30
"""Up to this many, each test case or word has a pattern of its own. More share one."""


class Drawer:
    def __init__(
        self, form: Format, values: Values, dice: Dice, style: str, size: int | None, magnitude: int | None
    ) -> None:
        self._values = values
        self._form = form
        self._plan = plan_of(form)
        self._dice = dice
        self._style = style
        self._size = size
        self._magnitude = magnitude
        self._caps = caps_of(form, dice, size, style)
        self._seen: list[int] = []
        self._alphabet = 2 if magnitude == 1 else dice.pick([2, 2, 2, 3] + [4, 1000] * (style != "few-letters"))
        self._is_from_end = not dice.between(0, 7)
        """All words use the same few letters from one end of their alphabet, so that one can occur in another."""

    def numbers(self, name: Name, limits: Limits, groups: list[int]) -> list[int]:
        """`groups` are the lengths of the lists that the values go into."""
        dice, window = self._dice, self._window(name, limits, max(groups))
        if name in self._caps:
            return _confined(self._sizes(name, window, sum(groups)), window, limits, wraps=len(groups) > 1)
        # A real often has fewer decimals than it may, which makes ties as likely as among integers.
        grain = 10 ** dice.pick([0, name.decimals, dice.between(0, name.decimals)]) if name.decimals else 1
        grain = grain if window.high - window.low >= grain else 1
        seen = tuple(value // grain for value in self._seen if window.low <= value <= window.high - grain + 1)
        coarse = Window(-(-window.low // grain), window.high // grain, seen)
        pattern = self._pattern(name)
        lengths = groups if len(groups) <= _MOST_GROUPS_STYLED else [sum(groups)]
        values = [grain * value for length in lengths if length for value in pattern(dice, length, coarse)]
        if twin := self._twin(name):
            values = [
                window.clamp(a + b) for a, b in zip(twin, dice.many(len(twin), 0, dice.pick([0, 1, 2])), strict=True)
            ]
        if limits.rounded and (stride := len(values) // _MOST_ROUNDED) and not self._plan.rules[name].traits:
            values = [values[row - row % stride] for row in range(len(values))]
        values = _confined(values, window, limits, wraps=pattern is patterns.uniform)
        self._seen += [dice.pick(values), dice.pick(values)]
        return values

    def other_numbers(self, name: Name, limits: Limits, failed: list[int], attempt: int) -> list[int]:
        """In place of values that broke a condition: near them at first, and then from an ever wider window."""
        dice, count = self._dice, len(failed)
        window = self._window(name, limits, count, slack=attempt if name in self._caps else 1 << attempt // 2)
        match attempt % 4:
            case 1:
                values = [value + dice.pick([-2, -1, -1, 1, 1, 2]) for value in failed]
                return limits.confined(values)
            case 3:
                values = patterns.magnitudes(dice, count, window)
            case 0 if name not in self._caps:
                tests = (node for test in self._plan.rules[name].tests for node in nodes(test.test))
                constants = [node for node in tests if isinstance(node, int)]
                values = [dice.pick([*constants, *ends]) for ends in zip(limits.lows, limits.highs, strict=True)]
                return limits.confined(values)
            case _:
                values = patterns.uniform(dice, count, window)
        return _confined(values, window, limits, wraps=True)

    def words(self, name: Name, lengths: list[int], attempt: int) -> list[str]:
        dice, letters = self._dice, self._common_letters(name)
        # A short alphabet, as a grid has, is there to be used whole.
        if not attempt and (len(letters) > 4 or self._style == "few-letters"):
            letters = letters[-self._alphabet :] if self._is_from_end else letters[: self._alphabet]
        letters += " " if " " in name.letters else ""
        pattern = patterns.uniform if attempt else dice.pick(STYLES[self._style].letters or ANY_LETTERS)
        stretches = lengths if len(lengths) <= _MOST_GROUPS_STYLED and dice.between(0, 1) else [sum(lengths)]
        window = Window(0, len(letters) - 1)
        text = "".join("".join(map(letters.__getitem__, pattern(dice, length, window))) for length in stretches)
        words = [text[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]
        if not attempt and self._style != "uniform" and dice.between(0, 2):
            words = self._echoing(name, words)
        return words

    def _echoing(self, name: Name, words: list[str]) -> list[str]:
        """Makes words meet an earlier name's, as a pattern meets its text: takes each from the text, or else builds
        the text anew from its prefixes."""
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
        """Without those that only a few cells may have, such as a maze's start; they are put in afterwards."""
        totals = [total for total in self._plan.rules[name].totals if range_of(total, self._form.ranges)[1] <= 2]
        rare = [total.term.right for total in totals if isinstance(total.term, Operation)]
        return "".join(letter for letter in name.letters if letter not in rare) or name.letters

    def _window(self, name: Name, limits: Limits, longest: int, slack: int = 0) -> Window:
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
        if self._style == "many-cases" and name in self._plan.case_counts:
            return [high] * count
        # A size that another bounds, as a text's length bounds a pattern's, should often be well below it.
        if any(isinstance(bound, Name) for bound in self._plan.rules[name].highs) and dice.between(0, 2):
            middle = window.clamp(dice.pick([isqrt(high), isqrt(high), high // 2, high - 1]))
            return dice.many(count, dice.pick([low, window.clamp(middle - 1)]), window.clamp(middle + 1))
        is_sparse = self._style in SPARSE or (self._style != "dense" and dice.between(0, 1))
        if is_sparse and (vertices := self._vertices(name)):
            return [window.clamp(number - dice.pick([0, 1, 1, 2, 3])) for number in vertices]
        if (self._size or _TINY + 1) <= _TINY or (count > 1 and dice.between(0, 1)):
            # The larger of two draws, as smaller sizes have had their own turn.
            return list(map(max, dice.many(count, low, high), dice.many(count, low, high)))
        return dice.many(count, max(low, high - high // 8), high) if self._size else [high] * count

    def _twin(self, name: Name) -> list[int]:
        """At times, an earlier amount of the same rows to stay close to. Prices near weights defeat greedy choices."""
        amounts = [each for lists in targets_of(self._form).values() for each in lists if each.scope is name.scope]
        earlier = [each for each in amounts if each in self._values.columns and each.decimals == name.decimals]
        if name in amounts and earlier and self._style in ("random", "targets") and self._dice.between(0, 1):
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
        dice, plan, style = self._dice, self._plan, STYLES[self._style]
        if style.parents and plan.is_parent(name):
            return dice.pick(style.parents)
        if self._style == "wide" and (ends := [pair.index(name) for pair in plan.intervals if name in pair]):
            return patterns.near_top if ends[0] else patterns.near_bottom
        # A style is about the values in lists. What steers or points at them is often better left to chance.
        is_steering = not name.is_written or (plan.is_pointer(name) and not plan.rules[name].traits)
        if is_steering and dice.between(0, 2):
            return patterns.uniform
        if self._style in ("random", "targets") and plan.rules[name].highs[1:] and dice.between(0, 1):
            return patterns.uniform  # Under another value, the other patterns mostly end up equal to it.
        is_aside = not name.scope.parent and not dice.between(0, 2)
        if style.numbers and not is_aside:
            return dice.pick(style.numbers)
        return dice.pick(ANY_PATTERN if self._magnitude or is_steering else ANY_LARGE_PATTERN)


def _confined(values: list[int], window: Window, limits: Limits, wraps: bool) -> list[int]:
    """Brings each value within its own row's limits: to the nearer one, or by wrapping, which keeps them uniform."""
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
