"""Writes one of the statement's comparisons as lines of a format."""

from itertools import pairwise

from verdictpad.drafting.chains import links_of
from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import (
    DOTS,
    INDEXES,
    Node,
    call,
    chain,
    exact_key,
    key_of,
    resolved,
    shifted,
    written,
)
from verdictpad.drafting.layout import ROW
from verdictpad.drafting.subjects import Binding, column_of

_CLAIMS = {"!=": "distinct", "<=": "sorted", "<": "increasing"}


def translated(node: Node, binding: Binding, lengths: Binding) -> str | None:
    """None if the format cannot say it with these names."""
    if node.text == "∈":
        return _membership(node, binding, lengths)
    if "∈" in node.text:
        return None
    if claim := _symmetry(node, binding) or _claim(node, binding):
        return claim
    if not all(_is_place_by_place(link, binding) for link in links_of(node)):
        return None
    if not (whole := resolved(node, _Names(node, binding, lengths).meaning)):
        return None
    signs = node.text.split()
    # Rounding down is right only for an upper bound that may be reached.
    divisions = ["/"] * len(signs) + ["//" if signs[-1] in ("<=", "==") else "/"]
    terms = [
        ", ".join(written(_with_functions(member, binding), division=division) for member in term.parts)
        for term, division in zip(whole.parts, divisions, strict=True)
    ]
    return terms[0] + "".join(f" {sign} {term}" for sign, term in zip(signs, terms[1:], strict=True))


def _membership(node: Node, binding: Binding, lengths: Binding) -> str | None:
    members, (collection, *_) = (list(term.parts) for term in node.parts)
    values = list(collection.parts)
    if collection.kind != "tuple" or collection.text == "(":
        return None
    integers = [each.integer for each in values]
    is_run = None not in integers and integers == [(integers[0] or 0) + n for n in range(len(values))]
    if is_run or DOTS in values or (collection.text == "[" and len(values) == 2):
        return translated(chain(values[:1], members, values[-1:], signs="<= <="), binding, lengths)
    options = [translated(chain(members, [each], signs="=="), binding, lengths) for each in values]
    return " or ".join(filter(None, options)) if all(options) and len(members) == 1 else None


def _symmetry(node: Node, binding: Binding) -> str | None:
    one, other = node.parts[0].parts[0], node.parts[-1].parts[0]
    is_mirrored = len(set(one.parts)) == 2 and other == one._replace(parts=one.parts[::-1])
    column = column_of(one, binding) if node.text == "==" and is_mirrored and one.kind == "name" else None
    return f"{column.name} is symmetric" if column else None


def _claim(node: Node, binding: Binding) -> str | None:
    """A comparison between any two items of one list, such as a_i != a_j, is a claim about that list."""
    if node.text not in _CLAIMS or any(len(term.parts) > 1 for term in node.parts):
        return None
    if node.parts[0].parts[0].text == "{":  # Unordered pairs are a graph's edges.
        return None
    left, right = (term.parts[0].parts if term.parts[0].kind == "tuple" else term.parts for term in node.parts)
    if [each.text for each in left] != [each.text for each in right]:
        return None
    if not all(each.kind == "name" and each.parts for each in (*left, *right)):
        return None
    one, other = left[0].parts[-1], right[0].parts[-1]
    is_any_two = one != other and one.kind == other.kind == "name"
    are_neighbours = node.text != "!=" and shifted(one, 1) == other and one.integer is None
    columns = [column for each in left if (column := column_of(each, binding)) and column.is_list]
    if (is_any_two or are_neighbours) and len(columns) == len(left) and left[0].parts[:-1] == right[0].parts[:-1]:
        return f"{' '.join(each.name for each in columns)} is {_CLAIMS[node.text]}"
    return None


def _is_place_by_place(link: Node, binding: Binding) -> bool:
    """A format compares two lists place by place, so it cannot say a_i < b_j or a_{i,j} = a_{j,i}."""
    indexes = [
        [index.text for subscript in name.parts for index in subscript.names if index.text not in binding]
        for name in link.names
        if (column := column_of(name, binding)) and column.is_list
    ]
    return all(a == b[: len(a)] or b == a[: len(b)] for a, b in pairwise(indexes))


class _Names:
    """Spells the names of one chain. Subscripts are written only if it speaks of neighbours."""

    def __init__(self, node: Node, binding: Binding, lengths: Binding) -> None:
        self._binding = binding
        self._lengths = lengths
        self._items = [(name, column) for name in node.names if name.parts and (column := column_of(name, binding))]
        subscripts = [name.parts[-1] for name, column in self._items if not _is_exact(name, column)]
        self._has_neighbours = any(each.kind in ("+", "-") and self._is_index(each.parts[0]) for each in subscripts)
        taken = {column.name for column in binding.values()}
        self._place = Node("value", text=next((letter for letter in "ijk" if letter not in taken), "place"))

    def meaning(self, name: Node) -> Node | None:
        indexed = next((column for item, column in self._items if item.parts[-1] == name and column.depth), None)
        if indexed and self._is_index(name):  # As in p_i < i.
            place = self._place if self._has_neighbours else call("index", indexed.formula)
            return shifted(place, indexed.stated.first - 1)
        if (
            table := next((column for item, column in self._items if item.parts[:-1] == (name,)), None)
            if name.text in INDEXES
            else None
        ):
            beside = (each for each in self._binding.values() if each.repeats == table.repeats and not each.is_array)
            return next((call("index", each.formula) for each in beside), None)  # As in a_{i,j} < i.
        if not (column := column_of(name, self._binding)):
            word = self._lengths.get(key_of(name))
            return call("len", word.formula) if word else None
        if name.kind == "range" or not name.parts or _is_exact(name, column):
            return column.formula
        return self._item(name, column)

    def _item(self, name: Node, column: Column) -> Node | None:
        *outer, last = name.parts
        if column.is_word and len(outer) == 1 and not self._is_index(outer[0]):  # One cell of a grid.
            row, place = self._item(name._replace(parts=tuple(outer)), column), resolved(last, self.meaning)
            return row and place and call("letter", row, place)
        if not all(map(self._is_index, outer)):
            return None
        if last in outer:  # The diagonal.
            letter = call("letter", column.formula, call("index", column.formula))
            return letter if column.is_word else Node("value", text=f"{column.name}[{ROW}]")
        if self._is_index(last) and not self._has_neighbours:
            is_item = column.depth or column.is_word or "_" in column.stated.key  # x_i may be x_1, but not a single x.
            return column.formula if is_item else None
        is_letter = column.is_word and len(name.parts) > column.is_list
        if not (place := resolved(last, lambda each: self._place if self._is_index(each) else self.meaning(each))):
            return None
        if self._place not in place.walk():
            place = shifted(place, 1 if is_letter and place.integer == 0 else 1 - column.stated.first)
        if is_letter:
            return call("letter", column.formula, place)
        return Node("value", text=f"{column.name}[{written(place)}]") if column.depth else None

    def _is_index(self, node: Node) -> bool:
        return node.kind == "name" and not node.parts and (node.text in INDEXES or node.text not in self._binding)


def _is_exact(name: Node, column: Column) -> bool:
    """Whether the subscript is part of the column's name, as in x_1."""
    return "_" in column.stated.key and column.stated.key in (key_of(name), exact_key(name))


def _with_functions(node: Node, binding: Binding) -> Node:
    """Bars around a word are its length, and a total is summed over every list that its values are in."""
    node = node._replace(parts=tuple(_with_functions(part, binding) for part in node.parts))
    inside = {each.text.partition("[")[0] for each in node.walk() if each.kind == "value"}
    columns = [column for column in binding.values() if column.name in inside]
    if node.kind == "call" and node.text == "abs" and node.parts[0].kind == "value" and columns and columns[0].is_word:
        return node._replace(text="len")
    if node.kind == "call" and node.text == "total":
        summed = sum(each.text == "sum" for each in node.walk())
        node = node.parts[0]
        for _ in range(max(1, *(each.depth for each in columns), 1) - summed):
            node = call("sum", node)
    return node
