"""Gives a tree its meaning: looks its names up, checks their types, and turns reals into integers."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from verdictpad.format.expressions import combine, combine_all, item, leaves, outside, total
from verdictpad.format.model import (
    MOST_DIGITS,
    Condition,
    Expression,
    FormatError,
    Index,
    Item,
    Name,
    Operation,
    Origin,
    Scope,
    too_large,
)
from verdictpad.format.parsing.syntax import COMPARISONS, Node, Tree, walk
from verdictpad.wording import listed, quoted

Names = Mapping[str, Sequence[Name | Index]]
"""A name that alternatives share has a variant for each. The `i` of `repeat n as i` is an index."""

_ANY_PLACE = ("i", "j", "k")
"""In a subscript, one of these stands for every place, unless the input has a value of that name."""


class _Scaled(NamedTuple):
    """The exact value `units / scale`."""

    units: Expression
    scale: int = 1

    def in_units_of(self, scale: int) -> Expression:
        return self.units if scale == self.scale else combine("*", self.units, scale // self.scale)

    @property
    def name(self) -> Name | None:
        """If it is a name's value as it stands."""
        return self.units.name if isinstance(self.units, Item) else self.units if isinstance(self.units, Name) else None

    @property
    def choices(self) -> tuple[str, ...]:
        return self.name.choices if self.name else ()

    @property
    def is_word(self) -> bool:
        is_letter = isinstance(self.units, Operation) and self.units.symbol == "letter"
        return isinstance(self.units, str) or is_letter or bool(self.choices or (self.name and self.name.letters))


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
        whole = Binder({**self._names, **self._any_place(tree)}, self._origin, self.within)
        for binder in whole.for_each_alternative(list(whole._names_of_row(tree))):
            yield from (binder.condition(binder._test(part)) for part in parts)

    def condition(self, test: Expression) -> Condition:
        """It does not apply where the place that a subscript names is missing."""
        missing = [outside(each.place, each.name.scope) for each in _items(test)]
        return Condition(combine_all("or", [*dict.fromkeys(missing), test]), self.scope_of(test), self._origin)

    def integer(self, tree: Tree) -> Expression:
        return self._without_subscripts(self._whole(tree))

    def _whole(self, tree: Tree) -> Expression:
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
        if isinstance(name := self._name_or_index(text), Index):
            raise self._origin.error(f"{text} is a place, not a value of the input", "Name a value here.")
        return name

    def _name_or_index(self, text: str) -> Name | Index:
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

    def _any_place(self, tree: Tree) -> Names:
        """The letter that stands for every place, if the tree has one, as an index of the list that it is used on."""
        found = {
            node.text: [Index(self._listed(subscript.text).scope)]
            for subscript in walk(tree)
            if subscript.symbol == "subscript"
            for node in walk(subscript)
            if node.symbol == "name" and node.text in _ANY_PLACE and node.text not in self._names
        }
        if len(found) > 1:
            cure = "For a[i] != a[j], write a is distinct."
            raise self._origin.error("only one letter can stand for every place", cure)
        return found

    def _listed(self, text: str) -> Name:
        scope = self._variants(text)[0].scope
        if not scope.parent or scope.is_alternative:
            cure = "For a letter of a word, write letter(s, 1), or s is free of equal neighbours."
            raise self._origin.error(f"a subscript needs a name that every row of a list has, unlike {text}", cure)
        return self.name(text)

    def _without_subscripts(self, value: Expression) -> Expression:
        if _items(value):
            raise self._origin.error("a count or a sum cannot use this subscript", "Use it in a comparison of its own.")
        return value

    def _names_of_row(self, tree: Tree, is_summed: bool = False) -> Iterator[str]:
        """The names that a row must have. A sum over a repeat needs none, but a sum over an array needs that array."""
        if isinstance(tree, Node):
            if tree.symbol in ("name", "subscript") and not (
                is_summed and self._variants(tree.text)[0].scope.is_alternative
            ):
                yield tree.text
            for part in tree.parts:
                yield from self._names_of_row(part, is_summed or tree.symbol in ("sum", "count"))

    def _variants(self, text: str) -> Sequence[Name | Index]:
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
            case Node("==" | "!=" as symbol, (Node("tuple", lefts), Node("tuple", rights))) if len(lefts) == len(
                rights
            ):
                tests = (self._test(Node(symbol, pair)) for pair in zip(lefts, rights, strict=True))
                return combine_all("and" if symbol == "==" else "or", tests)
            case Node("tuple"):
                cure = "Write it as in (a, b) != (c, d), and write numbers without commas."
                raise self._origin.error("a tuple can only be compared with another of its length, by == or !=", cure)
            case Node(symbol, (left, right)) if symbol in COMPARISONS:
                return self._comparison(symbol, self._value(left), self._value(right))
        raise self._origin.error("a comparison is missing", "Write one on each side of “and” and “or”.")

    def _comparison(self, symbol: str, left: _Scaled, right: _Scaled) -> Expression:
        """Uses only <=, == and !=, so that there are fewer cases to solve."""
        if left.is_word != right.is_word or (left.is_word and symbol not in ("==", "!=")):
            cure = 'Compare a word with another, as in s != "no", or use its length, len(s).'
            raise self._origin.error("a word is compared as if it were a number", cure)
        if left.choices != right.choices:
            choice, other = (left, right) if left.choices else (right, left)
            if not isinstance(other.units, str) or other.units not in choice.choices:
                cure = f"Compare it with {listed(list(map(quoted, choice.choices)), 'or')}."
                raise self._origin.error("a choice of words is compared with something else", cure)
            return combine(symbol, choice.units, choice.choices.index(other.units))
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
                found = self._name_or_index(tree.text)
                return _Scaled(found, 10**found.decimals if isinstance(found, Name) else 1)
            case Node("subscript", (place,)):
                name, at = self._listed(tree.text), self._whole(place)
                self.scope_of(Index(name.scope.outer), at)
                return _Scaled(item(name, at), 10**name.decimals)
            case Node("letter", (word, place)) if (value := self._value(word)).name and value.name.letters:
                return _Scaled(Operation("letter", value.units, self._whole(place)))
            case Node("len", (Node("subscript", (place,), text),)) if length := self._listed(text).length:
                return _Scaled(item(length, self._whole(place)))
            case Node("len", (Node("name", text=text),)) if length := self.name(text).length:
                return _Scaled(length)
            case Node("index", (Node("name", text=text),)) if (scope := self.name(text).scope.listing).parent:
                return _Scaled(Index(scope))
            case Node("len" | "letter" as function):
                raise self._origin.error(
                    f"{function} takes the name of a word", "Declare one, as in s is [a-z]{1,100}."
                )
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
            rows = binder.scope_of(self._without_subscripts(term.units))
            if not rows.listing.parent and tree.symbol == "sum":
                raise self._outside_a_list("sum")
            is_in_each_word = tree.symbol == "count" and next(walk(tree.parts[0]), tree).symbol == "subscript"
            scope = rows if is_in_each_word else rows.listing.outer
            if not scope.is_alternative or scope in self.within.path:
                totals.append(total(term.units, rows, scope))
        return _Scaled(combine_all("+", [0, *totals]), term.scale)

    def _occurrences(self, where: Tree, what: Tree) -> _Scaled:
        values, wanted = self._value(where), self._value(what)
        if values.name and values.name.letters and isinstance(wanted.units, str) and len(wanted.units) == 1:
            return _Scaled(combine("count", values.units, wanted.units))
        return _Scaled(self._comparison("==", values, wanted))

    def _outside_a_list(self, function: str) -> FormatError:
        return self._origin.error(f"{function} needs a name from an array or a repeat", "Use the name by itself.")


def _items(expression: Expression) -> list[Item]:
    """Those inside another's subscript too."""
    return [each for leaf in leaves(expression) if isinstance(leaf, Item) for each in (*_items(leaf.place), leaf)]
