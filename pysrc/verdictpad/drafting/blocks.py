"""Reads the layout from a block that shows the input by its names, as in:

N M
A_1 ... A_N
u_1 v_1
:
u_M v_M
"""

from collections.abc import Iterator
from itertools import groupby, islice, product, takewhile

from verdictpad.drafting.clues import forms_in
from verdictpad.drafting.formulas import DOTS, INDEXES, Node, exact_key, key_of, resolved, shifted, span_of
from verdictpad.drafting.layout import PLACE, Choice, Layout, Part, Repeat, Row, Samples, Stated, variable
from verdictpad.drafting.sentences import Sentence

Shown = list[Node]
"""One line of a block. A line of dots is empty."""

_MOST_LINES = 80
_MOST_READINGS = 48
_MOST_SINGLES = 8
"""More items of one name than this are an array, even if they are all written out."""


class _UnreadableError(Exception):
    """The block is not of a shape that a layout can have."""


def layout_from_blocks(sentences: list[Sentence], samples: Samples) -> Layout | None:
    """The block does not show whether a_1 ... a_n is an array or a word, or a table a triangle. The samples do."""
    shown = [each for each in sentences if each.block and each.section == "input"][:_MOST_LINES]
    runs = groupby(shown, lambda each: (each.block, _is_tagged(_line(each))))
    blocks = [list(map(_line, lines)) for _, lines in runs]
    if not blocks:
        return None
    names = (
        node
        for each in sentences
        if each.is_about_input and not each.block
        for formula in each.nodes()
        for node in formula.walk()
    )
    lists = {key_of(node) for node in names if node.kind == "range" or (node.parts and node.parts[0].text in INDEXES)}
    blocks = [[_with_arrays(line, lists) for line in block] for block in blocks]
    ranges = list(dict.fromkeys(key_of(node) for block in blocks for line in block for node in line if _is_range(node)))
    forms = [[Node("literal", text=tag), *names] for tag, names in forms_in(sentences).items()]
    readings = product(("rectangle", "growing", "shrinking"), *(((), (key,)) for key in ranges))
    for table, *words in islice(readings, _MOST_READINGS):
        reader = _Reader(blocks[1:], forms, lists, {key for word in words for key in word}, str(table))
        try:
            layout = Layout(reader.whole(blocks[0]), tuple(reader.stated))
        except _UnreadableError:
            continue
        if layout.fits(samples):
            return layout
    return None


def _is_range(node: Node) -> bool:
    return node.kind == "range"


def _line(sentence: Sentence) -> Shown:
    """In a block, "N M" within one formula is no product, and "|AB|" is a name."""

    def factors(node: Node) -> Iterator[Node]:
        if node.kind == "*" or node.text == "abs":
            yield from (factor for part in node.parts for factor in factors(part))
        elif node != DOTS:
            yield node

    return [factor for node in sentence.nodes() for factor in factors(node)]


def _with_arrays(line: Shown, lists: set[str]) -> Shown:
    """Makes a range of items that are all written out, as c_{1,1} c_{1,2} c_{1,3}."""
    folded: Shown = []
    for (text, _), group in groupby(line, lambda node: (node.text, node.parts[:-1])):
        items = list(group)
        is_run = len(items) > 1 and all(node.kind == "name" and node.parts for node in items)
        is_list = len(items) > _MOST_SINGLES or (text in lists and len(items) == len(line))
        is_numbered = is_run and items[0].parts[-1].integer is not None
        folded += [Node("range", (items[0], items[-1]))] if is_numbered and is_list else items
    return folded


def _row_number(line: Shown) -> Node | None:
    """The subscript that tells which of several like lines this is."""
    for node in line:
        subscripts = node.parts[-1].parts[:-1] if _is_range(node) else node.parts
        if subscripts:
            return subscripts[0]
    return None


def _letters(line: Shown) -> frozenset[str]:
    """What like lines have in common."""
    return frozenset(node.names[0].text for node in line if node.names)


def _is_tagged(line: Shown) -> bool:
    return bool(line) and line[0].kind in ("number", "literal")


class _Reader:
    """One reading of the blocks. `words` are the ranges that are words, and `table` is the shape of any table."""

    def __init__(self, later: list[list[Shown]], forms: list[Shown], lists: set[str], words: set[str], table: str):
        self._later = list(later)
        self._forms = forms
        self._lists = lists
        self._words = words
        self._table = table
        self.stated: list[Stated] = []

    def whole(self, block: list[Shown]) -> tuple[Part, ...]:
        """A first block of one name is the number of cases, if a second block shows a case."""
        parts = self._parts(block)
        if len(self.stated) == 1 and self._later:
            return *parts, Repeat(self._parts(self._later.pop(0)), variable(0))
        return parts

    def _parts(self, block: list[Shown]) -> tuple[Part, ...]:
        parts: list[Part] = []
        start = 0
        while start < len(block):
            if length := self._length_of_repeat(block[start:]):
                parts.append(self._repeat([line for line in block[start : start + length] if line]))
            else:
                parts.append(self._row(block[start]))
            start += length or 1
        return tuple(parts)

    def _length_of_repeat(self, lines: list[Shown]) -> int:
        """How many lines show the repeat that starts with the first of them, or 0 if none does."""
        first = _row_number(lines[0])
        if not first or first.integer is None:
            return 0
        body = {_letters(line) for line in takewhile(lambda line: _row_number(line) == first, lines)}
        shown = list(takewhile(lambda line: not line or (_letters(line) in body and _row_number(line)), lines))
        if [] in shown:
            dots = shown.index([])
            is_closed = _letters(next(filter(None, shown[dots:]), [])) == _letters(lines[0])
            again = (n for n in range(dots, len(shown)) if _row_number(shown[n]) == first)
            return next(again, len(shown)) if is_closed else 0
        is_list = len(shown) > _MOST_SINGLES or _letters(lines[0]) <= self._lists or any(map(_is_range, lines[0]))
        return len(shown) if is_list and len(body) == 1 < len(shown) else 0

    def _repeat(self, lines: list[Shown]) -> Repeat:
        first, last = _row_number(lines[0]) or DOTS, _row_number(lines[-1]) or DOTS
        is_cases = len(self.stated) == 1 and self._later  # Their last subscript is often misprinted.
        times = variable(0) if is_cases and len(lines[0][0].text) > 2 else self._count(span_of(first, last))
        body = list(takewhile(lambda line: _row_number(line) == first, lines))
        name = body[0][0].text
        if len(body) == len(body[0]) == 1 and name and (len(name) > 2 or (self._later and name not in self._lists)):
            if self._later and not _is_tagged(self._later[0][0]):
                return Repeat(self._parts(self._later.pop(0)), times)
            if forms := [line for block in self._later for line in block if _is_tagged(line)] or self._forms:
                return Repeat((Choice(tuple(map(self._row, {line[0].text: line for line in forms}.values()))),), times)
        whole = next((node for line in lines for node in line if _is_range(node)), None)
        if self._table != "rectangle" and len(body) == 1 and whole:
            length = PLACE if self._table == "growing" else Node("-", (shifted(times, 1), PLACE))
            self.stated.append(Stated(key_of(whole)))
            return Repeat((Row(range(len(self.stated) - 1, len(self.stated)), length),), times)
        return Repeat(tuple(self._row(line, first.integer) for line in body), times)

    def _row(self, line: Shown, first: int | None = None) -> Row:
        """`first` is the row's number, if it is the first of a repeat."""
        start, length = len(self.stated), None
        for node in line[_is_tagged(line) :]:
            if length or node.kind not in ("name", "range"):
                raise _UnreadableError
            if _is_range(node):
                low, high = (end.parts[-1] for end in node.parts)
                length = self._count(span_of(low, high))
                self.stated.append(Stated(key_of(node), first=low.integer or 0))
                if key_of(node) in self._words:
                    self.stated[-1], length = self.stated[-1]._replace(letters=length), None
            elif first is None:
                self.stated.append(Stated(key_of(node) if _is_tagged(line) else exact_key(node)))
            else:
                self.stated.append(Stated(key_of(node._replace(parts=node.parts[1:])), first=first))
        if not line:
            raise _UnreadableError
        return Row(range(start, len(self.stated)), length, line[0].text * _is_tagged(line))

    def _count(self, count: Node | None) -> Node:
        variables = {each.key: variable(number) for number, each in enumerate(self.stated)}
        variables = {key.swapcase(): each for key, each in variables.items()} | variables  # A common misprint.
        if count and (known := resolved(count, lambda name: variables.get(key_of(name)) or variables.get(name.text))):
            return known
        raise _UnreadableError
