"""Gives a tree its meaning: looks its names up, checks their types, and turns reals into integers."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from verdictpad.format.expressions import combine, combine_all, leaves, total
from verdictpad.format.model import (
    MOST_DIGITS,
    Condition,
    Expression,
    FormatError,
    Index,
    Name,
    Origin,
    Scope,
    too_large,
)
from verdictpad.format.parsing.syntax import COMPARISONS, Node, Tree
from verdictpad.wording import listed, quoted

Names = Mapping[str, list[Name]]
"""A name that alternatives share has a variant for each."""


class _Scaled(NamedTuple):
    """The exact value `units / scale`."""

    units: Expression
    scale: int = 1

    def in_units_of(self, scale: int) -> Expression:
        return self.units if scale == self.scale else combine("*", self.units, scale // self.scale)

    @property
    def is_word(self) -> bool:
        return isinstance(self.units, str) or (isinstance(self.units, Name) and bool(self.units.length))


class Binder:
    """Binds the trees of one line. `within` is the scope that they are read in, which settles any shared name."""

    def __init__(self, names: Names, origin: Origin, within: Scope) -> None:
        self._names = names
        self._origin = origin
        self.within = within

    def conditions(self, tree: Tree) -> Iterator[Condition]:
        """One for each comparison that must hold, in each alternative that has all the names of its chain."""
        if isinstance(tree, Node) and tree.symbol == "and":
            for part in tree.parts:
                yield from self.conditions(part)
            return
        parts = tree.parts if isinstance(tree, Node) and tree.symbol == "chain" else (tree,)
        for binder in self.for_each_alternative(list(self._names_of_row(tree))):
            yield from (binder.condition(binder._test(part)) for part in parts)

    def condition(self, test: Expression) -> Condition:
        return Condition(test, self.scope_of(test), self._origin)

    def integer(self, tree: Tree) -> Expression:
        value = self._number(tree)
        return combine("//", value.units, value.scale)

    def constant(self, tree: Tree) -> float:
        units, scale = self._number(tree)
        if not isinstance(units, int):
            raise self._origin.error("this must be a plain number", "Write it without names.")
        return units / scale

    def for_each_alternative(self, texts: list[str]) -> "list[Binder]":
        shared = [[name.scope.alternative for name in self._variants(text)] for text in texts]
        if not (shared := [alternatives for alternatives in shared if any(alternatives)]):
            return [Binder(self._names, self._origin, self.within.path[-1])]
        common = [each for each in shared[0] if each and all(each in alternatives for alternatives in shared)]
        if not common:
            text = f"no alternative has all of {listed(list(dict.fromkeys(texts)))}"
            raise self._origin.error(text, "Write a condition for each alternative.")
        return [Binder(self._names, self._origin, alternative) for alternative in common]

    def name(self, text: str) -> Name:
        for name in self._variants(text):
            if name.scope.alternative in (None, *self.within.path):
                return name
        raise self._origin.error(f"{text} belongs to another alternative", "Use a value that is read before this.")

    def scope_of(self, *expressions: Expression) -> Scope:
        """The innermost scope of their leaves, which must lie inside all the others."""
        scopes = [self.within, *(leaf.scope for expression in expressions for leaf in leaves(expression))]
        innermost = max(scopes, key=lambda scope: len(scope.path))
        if not set(scopes) <= set(innermost.path):
            cure = "Arrays and repeats line up place by place only if their counts are written alike."
            raise self._origin.error("these values are in lists that do not line up", cure)
        return innermost

    def _names_of_row(self, tree: Tree, is_summed: bool = False) -> Iterator[str]:
        """The names that a row must have. A sum over a repeat needs none, but a sum over an array needs that array."""
        if isinstance(tree, Node):
            if tree.symbol == "name" and not (is_summed and self._variants(tree.text)[0].scope.is_alternative):
                yield tree.text
            for part in tree.parts:
                yield from self._names_of_row(part, is_summed or tree.symbol in ("sum", "count"))

    def _variants(self, text: str) -> list[Name]:
        if text not in self._names:
            alike = [name for name in self._names if name.lower() in (text.lower(), text.lower().partition("_")[0])]
            alike += get_close_matches(text, self._names, 1)
            cure = (
                f"Did you mean {alike[0]}?" if alike else "Add it to the input's lines, before any count that uses it."
            )
            raise self._origin.error(f"the name {quoted(text)} is unknown here", cure)
        return self._names[text]

    def _test(self, tree: Tree) -> Expression:
        match tree:
            case Node("and" | "or" | "chain" as symbol, parts):
                return combine_all("or" if symbol == "or" else "and", map(self._test, parts))
            case Node(symbol, (left, right)) if symbol in COMPARISONS:
                return self._comparison(symbol, self._value(left), self._value(right))
        raise self._origin.error("a comparison is missing", "Write one on each side of “and” and “or”.")

    def _comparison(self, symbol: str, left: _Scaled, right: _Scaled) -> Expression:
        """Uses only <=, == and !=, so that there are fewer cases to solve."""
        if left.is_word != right.is_word or (left.is_word and symbol not in ("==", "!=")):
            cure = 'Compare a word with another, as in s != "no", or use its length, len(s).'
            raise self._origin.error("a word is compared as if it were a number", cure)
        if symbol in (">", ">="):
            symbol, left, right = symbol.replace(">", "<"), right, left
        scale = lcm(left.scale, right.scale)
        a, b = left.in_units_of(scale), right.in_units_of(scale)
        return combine("<=", a, combine("-", b, 1)) if symbol == "<" else combine(symbol, a, b)

    def _number(self, tree: Tree) -> _Scaled:
        if (value := self._value(tree)).is_word:
            raise self._origin.error("a word is used as a number", "Use its length, as in len(s).")
        return value

    def _value(self, tree: Tree) -> _Scaled:
        value = self._unchecked_value(tree)
        if isinstance(value.units, int):
            value = _Scaled(*Fraction(value.units, value.scale).as_integer_ratio())
        if max(value.scale, abs(value.units) if isinstance(value.units, int) else 0) > 10**MOST_DIGITS:
            raise too_large(self._origin)
        return value

    def _unchecked_value(self, tree: Tree) -> _Scaled:
        match tree:
            case Fraction():
                return _Scaled(tree.numerator, tree.denominator)
            case Node("word"):
                return _Scaled(tree.text)
            case Node("name"):
                name = self.name(tree.text)
                return _Scaled(name, 10**name.decimals)
            case Node("len", (Node("name", text=text),)) if length := self.name(text).length:
                return _Scaled(length)
            case Node("index", (Node("name", text=text),)) if (scope := self.name(text).scope.listing).parent:
                return _Scaled(Index(scope))
            case Node("len"):
                raise self._origin.error("len takes the name of a word", "Declare one, as in s is [a-z]{1,100}.")
            case Node("index"):
                raise self._outside_a_list("index")
            case Node("sum" | "count"):
                return self._total(tree)
            case Node("abs", (part,)):
                value = self._number(part)
                return _Scaled(combine("abs", value.units), value.scale)
            case Node("+" | "-" | "*" | "/" | "//" | "%" | "^" | "min" | "max" as symbol, (left, right)):
                return self._arithmetic(symbol, self._number(left), self._number(right))
        return _Scaled(self._test(tree))

    def _arithmetic(self, symbol: str, left: _Scaled, right: _Scaled) -> _Scaled:
        if symbol in ("/", "//", "%") and right.units == 0:
            raise self._origin.error("this divides by zero", "Change the divisor.")
        if symbol == "/":
            if not isinstance(right.units, int):
                raise self._origin.error("“/” can only divide by a constant", "Write // to round down.")
            symbol, right = "*", _Scaled(*Fraction(right.scale, right.units).as_integer_ratio())
        if symbol == "*":
            return _Scaled(combine("*", left.units, right.units), left.scale * right.scale)
        if symbol == "^":
            return self._power(left, right)
        scale = lcm(left.scale, right.scale)
        units = combine(symbol, left.in_units_of(scale), right.in_units_of(scale))
        return _Scaled(units, 1 if symbol == "//" else scale)

    def _power(self, base: _Scaled, exponent: _Scaled) -> _Scaled:
        times = exponent.units
        if isinstance(times, int) and times < 0:
            base, times = self._arithmetic("/", _Scaled(1), base), -times
        scale = combine("^", base.scale, times) if base.scale > 1 else 1
        if exponent.scale > 1 or not isinstance(scale, int):
            raise self._origin.error("this power is not exact", "Use whole numbers in it.")
        return _Scaled(combine("^", base.units, times), scale)

    def _total(self, tree: Node) -> _Scaled:
        totals = []
        texts = [text for part in tree.parts for text in self._names_of_row(part)]
        for binder in self.for_each_alternative(texts):
            term = binder._number(tree.parts[0]) if tree.symbol == "sum" else binder._occurrences(*tree.parts)
            rows = binder.scope_of(term.units)
            if not rows.listing.parent and tree.symbol == "sum":
                raise self._outside_a_list("sum")
            scope = rows.listing.outer
            if not scope.is_alternative or scope in self.within.path:
                totals.append(total(term.units, rows, scope))
        return _Scaled(combine_all("+", [0, *totals]), term.scale)

    def _occurrences(self, where: Tree, what: Tree) -> _Scaled:
        values, wanted = self._value(where), self._value(what)
        if values.is_word and isinstance(wanted.units, str) and len(wanted.units) == 1:
            return _Scaled(combine("count", values.units, wanted.units))
        return _Scaled(self._comparison("==", values, wanted))

    def _outside_a_list(self, function: str) -> FormatError:
        return self._origin.error(f"{function} needs a name from an array or a repeat", "Use the name by itself.")
