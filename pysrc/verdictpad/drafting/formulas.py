"""A formula as a tree, and what can be done with one: compute it, rename its names, and write it as a format does."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple


class Node(NamedTuple):
    """The kinds, with their `parts` and `text`:

    number, literal    the text
    name               its subscripts, and its letters
    + - * / % ^        two operands. The text of a product is "" if no sign was written
    call               the arguments, and one of: neg abs floor ceil sum min max, or a function of the format
    tuple              the members, and the opening bracket
    dots               nothing
    range              the first and the last member of a_1, ..., a_n
    list               the members of one term of a chain, as in 1 <= a, b
    chain              its terms, each a list, and the signs between them, separated by spaces
    value              something that the input holds: a variable's number, or its text in the format
    """

    kind: str
    parts: "tuple[Node, ...]" = ()
    text: str = ""

    def walk(self) -> "Iterator[Node]":
        """Itself and all its parts, but not subscripts."""
        yield self
        for part in self.parts if self.kind != "name" else ():
            yield from part.walk()

    @property
    def names(self) -> "list[Node]":
        return [node for node in self.walk() if node.kind == "name"]

    @property
    def integer(self) -> int | None:
        return value_of(self, {})


DOTS = Node("dots")
INDEXES = ("i", "j", "ij")

_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "//": 2, "%": 2, "^": 4}
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv, "^": operator.pow}
_LARGEST = 10**100


def number(value: int) -> Node:
    return Node("number", text=str(value))


def call(function: str, *arguments: Node) -> Node:
    return Node("call", arguments, function)


def chain(*terms: list[Node], signs: str) -> Node:
    return Node("chain", tuple(Node("list", tuple(term)) for term in terms), signs)


def shifted(node: Node, by: int) -> Node:
    """The formula plus a number: n - 1 shifted by 1 is n."""
    if node.kind == "number" and node.integer is not None:
        return number(node.integer + by)
    if node.kind in ("+", "-") and node.parts[1].kind == "number" and (last := node.parts[1].integer) is not None:
        node, by = node.parts[0], by + (last if node.kind == "+" else -last)
    return Node("+" if by > 0 else "-", (node, number(abs(by)))) if by else node


def span_of(first: Node, last: Node) -> Node | None:
    """How many subscripts there are from one to the other."""
    return None if first.integer is None else shifted(last, 1 - first.integer)


def key_of(node: Node) -> str:
    """What the statement calls a value: a for a_i, a_{i+1} and a_1, ..., a_n, but x_1 for x_1 and x_{i,1}."""
    if node.kind == "range":
        return node.parts[0].text
    unshifted = (each.parts[0] if each.kind in "+-" and each.parts[0].text in INDEXES else each for each in node.parts)
    subscript = "".join(re.sub(r"\W", "", written(each)) for each in unshifted)
    subscript = re.sub(r"^[ij]{1,2}(?![a-z])|(?<=\d)[ij]$", "", subscript)
    return f"{node.text}_{subscript}" if subscript else node.text


def exact_key(node: Node) -> str:
    """A single value may have an index in its name, as in "S_i S_j"."""
    return f"{node.text}_{node.parts[0].text}" if node.parts and key_of(node) == node.text else key_of(node)


def value_of(node: Node, values: Mapping[str, int]) -> int | None:
    """None unless it is an integer of a modest size. `values` has those of the nodes of kind "value"."""
    if node.kind == "value":
        return values.get(node.text)
    if node.kind == "number":
        return int(node.text) if len(node.text) < 100 and node.text.removeprefix("-").isdecimal() else None
    operands = [value for part in node.parts if (value := value_of(part, values)) is not None]
    if len(operands) < len(node.parts):
        return None
    if node.kind == "call":
        return {"neg": -operands[0], "floor": operands[0], "min": min(operands), "max": max(operands)}.get(node.text)
    if node.kind not in _OPERATIONS or (node.kind == "/" and not operands[1]):
        return None
    if node.kind == "^" and not 0 <= operands[1] <= 400:
        return None
    result = int(_OPERATIONS[node.kind](*operands))
    return result if abs(result) <= _LARGEST else None


def resolved(node: Node, meaning: Callable[[Node], Node | None]) -> Node | None:
    """With each name replaced by its meaning, or None if one has none. A name such as nm may be a product."""
    if node.kind in ("name", "range"):
        if (known := meaning(node)) or node.kind == "range" or not 1 < len(node.text) < 4:
            return known
        return resolved(Node("*", (Node("name", text=node.text[0]), node._replace(text=node.text[1:]))), meaning)
    parts = tuple(filter(None, (resolved(part, meaning) for part in node.parts)))
    text = "" if node.kind == "*" else node.text
    return Node(node.kind, parts, text) if len(parts) == len(node.parts) and node != DOTS else None


def written(node: Node, around: int = 0, division: str = "//") -> str:
    """In the format's language. `around` is how tightly the operator beside it binds."""
    if precedence := _PRECEDENCE.get(node.kind):
        left = written(node.parts[0], precedence + (node.kind == "^"), division)
        right = written(node.parts[1], precedence + (node.kind != "*"), division)
        text = f"{left}^{right}" if node.kind == "^" else f"{left} {node.kind.replace('/', division)} {right}"
        return f"({text})" if precedence < around else text
    inner = ", ".join(written(part, 0, division) for part in node.parts if node.text not in ("neg", "floor", "ceil"))
    match node.kind, node.text:
        case "call", "neg":
            text = f"-{written(node.parts[0], 2, division)}"
            return f"({text})" if around > 2 else text
        case "call", "floor":
            return written(node.parts[0], around)
        case "call", "ceil" if node.parts[0].kind == "/":
            top, bottom = node.parts[0].parts
            return written(Node("/", (shifted(Node("+", (top, bottom)), -1), bottom)), around)
        case "call", "abs":
            return f"|{inner}|"
        case ("call", _) | ("tuple", _):
            return f"{node.text.strip('([{')}({inner})"
        case "literal", _:
            return f'"{node.text}"'
    return node.text + inner
