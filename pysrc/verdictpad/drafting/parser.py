"""Finds the formulas among a sentence's tokens, and parses each.

series    := sum (separator sum)*        where a separator is a comparison, a comma or a space
sum       := product (("+" | "-") product)*
product   := power (("*" | "/" | "%" | nothing) power)*
power     := "-" power | atom ("^" script)?
atom      := number | literal | dots | name ("_" script | "[" series "]")* | fraction | "∑" product | brackets
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from verdictpad.drafting.formulas import DOTS, Node, call, chain
from verdictpad.drafting.tokens import Token

COMPARISONS = ("<=", "<", ">=", ">", "==", "!=", "∈")

_CLOSING = {"(": ")", "[": "]", "{": "}", "|": "|", "⌊": "⌋", "⌈": "⌉"}
_FUNCTION = {"|": "abs", "⌊": "floor", "⌈": "ceil"}
_DEEPEST = 12
_MOST_OPERANDS = 30


class Found(NamedTuple):
    """A formula, with the positions of its first token and of the token after its last."""

    node: Node
    start: int
    end: int
    separator: str = ""
    """What stands before it in its series."""


def formulas_in(tokens: list[Token]) -> Iterator[Found]:
    """Each chain of comparisons is one formula. Outside a chain, so is each member of a list."""
    parser = _Parser(tokens)
    while parser.position < len(tokens):
        if series := parser.series():
            yield from _with_chains(series, tokens)
        else:
            parser.position += 1


class _NoFormulaError(Exception):
    """The tokens here are prose."""


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = [*tokens, Token("word", "", 0)]
        self.position = 0
        self._depth = 0
        self._failed: set[tuple[int, Callable[[], Node]]] = set()

    def series(self) -> list[Found]:
        """As much as can be parsed from here."""
        series: list[Found] = []
        while True:
            before = self.position
            separator = self._take(",", *COMPARISONS) if series else ""
            if separator == "," and series[-1].node == DOTS and self._tokens[self.position].text == "and":
                self.position += 1
            start = self.position
            if not (node := self._attempt(self._sum)):
                self.position = before
                return _with_ranges(series)
            series.append(Found(node, start, self.position, separator))

    def _sum(self) -> Node:
        node = self._operations(self._product, "+", "-")
        terms = [each for each in node.walk() if each.kind != "+"]
        if node.kind == "+" and DOTS in terms and node.names and (whole := _range(node.names[0], node.names[-1])):
            is_plain = terms[0].kind == "name"
            return (
                call("sum", whole if is_plain else call("abs", whole)) if is_plain or terms[0].text == "abs" else node
            )
        return node

    def _product(self) -> Node:
        return self._operations(self._power, "*", "/", "%", "")

    def _operations(self, operand: Callable[[], Node], *signs: str) -> Node:
        node = operand()
        for _ in range(_MOST_OPERANDS):
            before = self.position
            sign = self._take(*signs) if node.kind != "literal" else ""
            if not ((sign or ("" in signs and self._is_factor(node))) and (right := self._attempt(operand))):
                self.position = before
                break
            node = Node(sign or "*", (node, right), "*" * (sign == "*"))
        return node

    def _is_factor(self, left: Node) -> bool:
        """Whether the next token multiplies with no sign, as in 2n. In a_1 a_2 it does not."""
        token = self._tokens[self.position]
        if token.is_spaced or left.kind in ("dots", "literal") or (left.parts and left.text == token.text):
            return False
        return token.kind == "name" or (token.kind == "sign" and token.text in ("(", "frac", "⌊", "⌈"))

    def _power(self) -> Node:
        if self._depth == _DEEPEST:
            raise _NoFormulaError
        self._depth += 1
        try:
            if self._take("-"):
                if self._tokens[self.position].kind == "literal":
                    raise _NoFormulaError
                return call("neg", self._power())
            base = self._atom()
            return Node("^", (base, self._only(self._script()))) if self._take("^") else base
        finally:
            self._depth -= 1

    def _atom(self) -> Node:
        token = self._tokens[self.position]
        if token.kind == "word":
            raise _NoFormulaError
        self.position += 1
        if token.kind == "name":
            return self._name(token.text)
        if token.kind != "sign":
            return Node(token.kind, text=token.text)
        if token.text == "...":
            return DOTS
        if token.text == "frac":
            return Node("/", (self._only(self._script()), self._only(self._script())))
        if token.text == "∑":
            while self._take("_", "^"):
                self._script(*COMPARISONS)
            return call("sum", self._product())
        if token.text not in _CLOSING:
            raise _NoFormulaError
        members = self._enclosed(token.text)
        if token.text in _FUNCTION:
            return call(_FUNCTION[token.text], self._only(members))
        return members[0] if len(members) == 1 else Node("tuple", members, token.text)

    def _name(self, text: str) -> Node:
        if text in ("min", "max") and (bracket := self._take("(", "{")):
            members = self._enclosed(bracket)
            return call(text, *(members[0].parts if members[0].kind == "tuple" else members))
        text += self._prime()
        subscripts: tuple[Node, ...] = ()
        while not (token := self._tokens[self.position]).is_spaced:
            if self._take("_") or (token.kind == "number" and not subscripts):
                subscripts += self._script()
            elif token.text == "[" and (inner := self._attempt(self._atom)):
                subscripts += inner.parts if inner.kind == "tuple" else (inner,)
            else:
                break
        return Node("name", subscripts, text + self._prime())

    def _prime(self) -> str:
        for spelling in ("'", "′", r"^ \prime", r"^ { \prime }", "^ ′", "^ { ′ }"):
            signs = spelling.split()
            if [token.text for token in self._tokens[self.position : self.position + len(signs)]] == signs:
                self.position += len(signs)
                return "'"
        return ""

    def _script(self, *separators: str) -> tuple[Node, ...]:
        """A subscript, an exponent, or half of a fraction."""
        if bracket := self._take("{", "("):
            return self._enclosed(bracket, *separators)
        sign, token = self._take("-"), self._tokens[self.position]
        if token.kind not in ("name", "number", "literal"):
            raise _NoFormulaError
        self.position += 1
        node = Node("number" if token.kind == "number" else "name", text=token.text)
        return (call("neg", node) if sign else node,)

    def _enclosed(self, bracket: str, *separators: str) -> tuple[Node, ...]:
        if bracket == "|":
            members = [Found(self._sum(), 0, 0)]
        elif self._depth >= _DEEPEST or not (members := self.series()):
            raise _NoFormulaError
        if not self._take(_CLOSING[bracket]) or any(each.separator not in ("", ",", *separators) for each in members):
            raise _NoFormulaError
        return tuple(each.node for each in members)

    def _only(self, members: tuple[Node, ...]) -> Node:
        if len(members) > 1:
            raise _NoFormulaError
        return members[0]

    def _take(self, *signs: str) -> str:
        token = self._tokens[self.position]
        if token.kind != "sign" or token.text not in signs:
            return ""
        self.position += 1
        return token.text

    def _attempt(self, parse: Callable[[], Node]) -> Node | None:
        """Remembers where nothing can be parsed. Otherwise each open bracket would double the time."""
        start = self.position
        try:
            return None if (start, parse) in self._failed else parse()
        except _NoFormulaError:
            self._failed.add((start, parse))
            self.position = start
            return None


def _with_ranges(series: list[Found]) -> list[Found]:
    """Makes one member of a_1, a_2, ..., a_n."""
    folded: list[Found] = []
    for each in series:
        first = len(folded) - 1
        if each.separator in COMPARISONS or not folded:
            folded.append(each)
        elif (last := folded[-1].node).kind == "range" and _is_item(each.node, last.parts[0]):  # a_{n-1}, a_n
            folded[-1] = folded[-1]._replace(node=_range(last.parts[0], each.node) or last, end=each.end)
        else:
            while first and folded[first].separator not in COMPARISONS and _is_item(folded[first - 1].node, each.node):
                first -= 1
            if last == DOTS and first < len(folded) - 1 and (whole := _range(folded[first].node, each.node)):
                folded[first:] = [folded[first]._replace(node=whole, end=each.end)]
            else:
                folded.append(each)
    return folded


def _is_item(first: Node, last: Node) -> bool:
    """Whether they may be items of one sequence."""
    return bool(first.kind == last.kind == "name" and first.text == last.text and first.parts and last.parts)


def _range(first: Node, last: Node) -> Node | None:
    if not _is_item(first, last):
        return None
    if len(first.parts) == 1 and len(halves := _halves(first.parts[0])) == 2 and halves[1].text in ("0", "1"):
        first, last = first._replace(parts=halves), last._replace(parts=_halves(last.parts[0]) + last.parts[1:])
    return Node("range", (first, last))


def _halves(subscript: Node) -> tuple[Node, ...]:
    """Two subscripts with no comma between them, as in a_{11}, a_{1W}, a_{H1} or a_{HW}."""
    if subscript.kind == "*":
        return subscript.parts
    if subscript.kind in ("name", "number") and len(subscript.text) == 2:
        return Node(subscript.kind, text=subscript.text[0]), subscript._replace(text=subscript.text[1])
    return (Node("name", text=subscript.text), *subscript.parts) if subscript.kind == "name" else (subscript,)


def _with_chains(series: list[Found], tokens: list[Token]) -> Iterator[Found]:
    """A comma may be inside a term or between two chains, as in "1 <= u, v <= n, u != v"."""
    groups: list[list[Found]] = []
    for each in series:
        if each.separator == ",":
            groups[-1].append(each)
        else:
            groups.append([each])
    terms: list[list[Found]] = []
    for group, following in zip(groups, [*groups[1:], None], strict=True):
        next_sign = following[0].separator if following else ""
        if group[0].separator:
            is_list = len(group) == 1 or _is_one_term(group, terms, next_sign, tokens)
            terms.append(group if is_list else group[:1])
            if is_list and next_sign:
                continue
            signs = " ".join(term[0].separator for term in terms[1:])
            node = chain(*([each.node for each in term] for term in terms), signs=signs)
            yield Found(node, terms[0][0].start, terms[-1][-1].end)
            group = group[len(terms[-1]) :]
        first = len(group) - bool(next_sign)
        while next_sign and first and _are_listed(group[first - 1], group[first], tokens):
            first -= 1
        yield from group[:first]
        terms = [group[first:]]


def _are_listed(one: Found, other: Found, tokens: list[Token]) -> bool:
    """Whether both have names, and the comma between them is in the same formula."""
    return bool(one.node.names and other.node.names) and tokens[one.end].is_math == tokens[other.start].is_math


def _is_one_term(group: list[Found], terms: list[list[Found]], next_sign: str, tokens: list[Token]) -> bool:
    earlier = {each.node for term in terms for each in term}
    if not all(each.node.names and each.node not in earlier for each in group):
        return False
    starts_with_number = not terms[0][0].node.names
    if len(terms) == 1 and starts_with_number:
        return True
    is_together = _are_listed(group[0], group[1], tokens)
    if len(terms) == 1 and next_sign and terms[0][0].node.kind == "name":  # "x <= n, y <= m" or "l <= a, b <= r"?
        bound, said = terms[0][0], {token.text for token in tokens[: terms[0][0].start]}
        are_introduced = bound.node.text not in said and said.issuperset(each.node.text for each in group)
        return is_together and (are_introduced or (all(each.node.parts for each in group) and not bound.node.parts))
    return is_together and (next_sign == "<=" or (not next_sign and tokens[group[0].end].is_math))
