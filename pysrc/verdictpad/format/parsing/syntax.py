"""Turns the text of a count or a condition into a tree, whose names are still only text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, product
from math import prod

from verdictpad.format.model import DEEPEST_EXPRESSION, MOST_CONDITIONS, MOST_DIGITS, FormatError, Origin, too_large
from verdictpad.wording import quoted

NAME = r"[^\W\d]\w*"
COMPARISONS = ("<=", "<", ">=", ">", "==", "!=")

_NUMBER = r"[0-9]+(?:_[0-9]+)*(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?"
_TOKEN = re.compile(rf'{_NUMBER}|{NAME}|"[^"]*"|[<>=!]=|//|\*\*|\S')
_SPELLINGS = {"≤": "<=", "≥": ">=", "≠": "!=", "=": "==", "·": "*", "⋅": "*", "×": "*", "−": "-", "**": "^"}
_ARGUMENTS = {"sum": 1, "index": 1, "len": 1, "abs": 1, "count": 2, "letter": 2, "min": 2, "max": 2}


@dataclass(frozen=True)
class Node:
    symbol: str
    """An operator, a function, or "chain" for comparisons that must all hold; "tuple"; or "name", "word" or
    "subscript", with its `text`."""
    parts: "tuple[Tree, ...]" = ()
    text: str = ""


Tree = Node | Fraction


def parse_value(text: str, origin: Origin) -> Tree:
    parser = _Parser(text, origin)
    return parser.finish(parser.sum())


def parse_condition(origin: Origin) -> Tree:
    parser = _Parser(origin.text, origin)
    return parser.finish(parser.either())


def _depth(tree: Tree) -> int:
    return 1 + max(map(_depth, tree.parts), default=0) if isinstance(tree, Node) else 0


def walk(tree: Tree) -> Iterator[Node]:
    """Its nodes, each before its parts."""
    waiting = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), Node):
            waiting += node.parts
            yield node


def _has_name(tree: Tree) -> bool:
    return any(node.symbol in ("name", "subscript") for node in walk(tree))


class _Parser:
    """Recursive descent: each method reads one level of precedence, the loosest first."""

    def __init__(self, text: str, origin: Origin) -> None:
        self._tokens = ["", *(_SPELLINGS.get(token, token) for token in reversed(_TOKEN.findall(text)))]
        self._origin = origin
        self._nesting = 0
        self._comparisons = 0

    def finish(self, tree: Tree) -> Tree:
        if self._tokens[-1]:
            raise self._unexpected("an operator")
        if _depth(tree) > DEEPEST_EXPRESSION:
            raise self._too_deep()
        return tree

    def either(self) -> Tree:
        tree = self._both()
        while self._take("or"):
            tree = Node("or", (tree, self._both()))
        return tree

    def _both(self) -> Tree:
        tree = self._chains()
        while self._take("and"):
            tree = Node("and", (tree, self._chains()))
        return tree

    def _chains(self) -> Tree:
        """`1 <= a, b <= n` is two chains, one for each member of the list."""
        lists, symbols = [self._list()], []
        while symbol := self._take(*COMPARISONS):
            symbols.append(symbol)
            lists.append(self._list())
        if not symbols:
            if len(lists[0]) > 1 and self._tokens[-1] != ")":
                raise self._unexpected("a comparison")
            return Node("tuple", tuple(lists[0])) if len(lists[0]) > 1 else lists[0][0]
        if not all(_has_name(member) for members in lists if len(members) > 1 for member in members):
            cure = "Give each condition a line of its own, and write numbers without commas."
            raise self._origin.error("a comma can only list names here", cure)
        self._comparisons += len(symbols) * prod(map(len, lists))
        if self._comparisons > MOST_CONDITIONS:
            raise self._origin.error(f"this is more than {MOST_CONDITIONS} comparisons", "Use shorter lists.")
        chains = (Node("chain", tuple(map(Node, symbols, pairwise(members)))) for members in product(*lists))
        return Node("and", tuple(chains))

    def _list(self) -> list[Tree]:
        members = [self.sum()]
        while self._take(","):
            members.append(self.sum())
        return members

    def sum(self) -> Tree:
        tree = self._product()
        while symbol := self._take("+", "-"):
            tree = Node(symbol, (tree, self._product()))
        return tree

    def _product(self) -> Tree:
        tree = self._power()
        while symbol := self._take("*", "//", "/", "%"):
            tree = Node(symbol, (tree, self._power()))
        return tree

    def _power(self) -> Tree:
        self._nesting += 1
        if self._nesting > DEEPEST_EXPRESSION:
            raise self._too_deep()
        if sign := self._take("-", "+"):
            tree: Tree = Node(sign, (Fraction(0), self._power()))
        else:
            tree = self._atom()
            if self._take("^"):
                tree = Node("^", (tree, self._power()))
        self._nesting -= 1
        return tree

    def _atom(self) -> Tree:
        token = self._tokens[-1]
        if self._take("("):
            return self._closed(self.either(), ")")
        if self._take("|"):
            return self._closed(Node("abs", (self.sum(),)), "|")
        if re.fullmatch(_NUMBER, token):
            if abs(int(token.lower().partition("e")[2] or 0)) > MOST_DIGITS:
                raise too_large(self._origin)
            return Fraction(self._tokens.pop())
        if re.fullmatch('".*"', token):
            return Node("word", text=self._tokens.pop()[1:-1])
        if not re.fullmatch(NAME, token):
            raise self._unexpected("a number or a name")
        self._tokens.pop()
        if self._take("["):
            return self._closed(Node("subscript", (self.sum(),), token), "]")
        return self._call(token) if self._take("(") else Node("name", text=token)

    def _call(self, function: str) -> Tree:
        if function not in _ARGUMENTS:
            cure = f"The functions are {', '.join(_ARGUMENTS)}. To multiply, write {function} * (…)."
            raise self._origin.error(f"there is no function {quoted(function)}", cure)
        arguments = self._list()
        match function, arguments:
            case "count", [Node("word") as word]:  # The name of a `one of` is any of its first words, in quotes.
                arguments.insert(0, Node("name", text=f'"{word.text}"'))
        while function in ("min", "max") and len(arguments) > 2:
            arguments[:2] = [Node(function, tuple(arguments[:2]))]
        if len(arguments) != _ARGUMENTS[function]:
            takes, example = ("one value", "a") if _ARGUMENTS[function] == 1 else ("two values", "a, 1")
            raise self._origin.error(f"{function} takes {takes}", f"Write it as {function}({example}).")
        return self._closed(Node(function, tuple(arguments)), ")")

    def _closed(self, tree: Tree, bracket: str) -> Tree:
        if not self._take(bracket):
            raise self._unexpected(quoted(bracket))
        return tree

    def _take(self, *symbols: str) -> str:
        return self._tokens.pop() if self._tokens[-1] in symbols else ""

    def _unexpected(self, wanted: str) -> FormatError:
        token = self._tokens[-1]
        cure = "Write it as in 1 <= a, b <= 2 * 10^5, with * for every product."
        if token == "[":
            cure = "A name takes one subscript. For a letter of a word, write letter(s, 1)."
        return self._origin.error(f"expected {wanted}, but found {quoted(token) if token else 'the end'}", cure)

    def _too_deep(self) -> FormatError:
        return self._origin.error(f"this is nested more than {DEEPEST_EXPRESSION} deep", "Split it into shorter lines.")
