"""Finds which columns a name or a phrase is about."""

import re
from collections.abc import Callable

from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import Node, exact_key, key_of
from verdictpad.drafting.sentences import CHAIN, LITERAL, NAME, NAMES, VALUE, Sentence

ORDINALS = ("first", "second", "third", "fourth", "fifth")
TYPE = (
    rf"(?P<ordinal>{'|'.join(ORDINALS)})[ -](?:type|kind|format|form)"
    rf"|(?:type|query|operation|タイプ|クエリ)(?: -)? (?P<tag>{VALUE}|{LITERAL})"
)
"""A phrase that names one of the alternatives."""

Binding = dict[str, Column]
"""The column that each of the statement's names stands for."""


class Subjects:
    def __init__(self, columns: list[Column], tags: list[str], sentences: list[Sentence]) -> None:
        self.columns = columns
        self.sentences = sentences
        self.keys = {column.stated.key for column in columns}
        self.tags = tags
        """The fixed words of the alternatives."""
        self.lengths: Binding = {}
        """The word that n stands for in "a string of length n", if n is not in the input."""

    def declared_in(self, sentence: Sentence) -> list[Column]:
        return [column for column in self.columns if column.stated.sentence == sentence.number]

    def declaration(self, column: Column) -> str:
        """The shape of the sentence that introduces it, if one does."""
        return "".join(each.shape for each in self.sentences if each.number == column.stated.sentence)

    def is_declared_alone(self, column: Column) -> bool:
        return sum(each.stated.sentence == column.stated.sentence for each in self.columns) == 1

    def description(self, column: Column) -> list[Sentence]:
        """From the sentence that introduces it, up to the next one that introduces a value."""
        start = column.stated.sentence
        end = min((each.stated.sentence for each in self.columns if each.stated.sentence > start), default=None)
        return [each for each in self.sentences[start:end] if each.section == "input"] if start >= 0 else []

    def bindings(self, sentence: Sentence, position: int) -> list[Binding]:
        """Several if a name stands for several columns: two lines may share it, and x_i may mean x_1 and x_2."""
        tag = self._tag(sentence, position)
        columns = [each for each in self.columns if not tag or any(row.tag in ("", tag) for row in each.rows)]
        earlier = [each for each in columns if each.stated.sentence <= sentence.number]
        nearest = {each.stated.key: each for each in (*self.columns, *reversed(columns), *earlier)}
        nearest |= {f"_{each.name}": each for each in self.columns}  # So that it has them all, named or not.
        bindings = [nearest]
        is_in_place = any(not each.rows[0].tag for each in self.declared_in(sentence))
        for row in dict.fromkeys(row for each in columns for row in each.rows) if not is_in_place else ():
            bindings.append(nearest | {each.stated.key: each for each in columns if row in each.rows})
        numbered: dict[str, Binding] = {}
        for key, column in nearest.items():
            letters, _, subscript = key.partition("_")
            if subscript.isdecimal() and (
                letters not in nearest or subscript == "1" != str(nearest[letters].stated.first)
            ):
                numbered.setdefault(subscript, {})[letters] = column
        bindings += [nearest | numbered[subscript] for subscript in sorted(numbered)]
        return list({tuple(each.items()): each for each in bindings}.values())

    def _tag(self, sentence: Sentence, position: int) -> str:
        """The alternative that is named last before this place, or else after it, or in the item that leads to it."""
        if not self.tags:
            return ""
        leading = [each for each in self.sentences[: sentence.number] if each.shape.endswith(":")]
        named = [(found.start(), tag) for found, tag in self.tags_in(sentence)]
        if not named and leading and leading[-1].section == sentence.section and not sentence.shape.endswith(":"):
            named = [(0, tag) for _, tag in self.tags_in(leading[-1])]
        if re.search(r"(?:and|or|,) (?:\w+[ -](?:type|kind|format)|\S (?:quer|oper))", sentence.shape[:position]):
            return ""  # As in "the second or third type".
        return next((tag for start, tag in reversed(named) if start < position), named[0][1] if named else "")

    def tags_in(self, sentence: Sentence) -> list[tuple[re.Match[str], str]]:
        tags = []
        for found in re.finditer(
            rf"{TYPE}|(?P<form>{VALUE}|{LITERAL})(?= {NAME})|if (?P<test>{CHAIN})", sentence.shape
        ):
            if found["ordinal"]:
                tags += [(found, tag) for tag in self.tags[ORDINALS.index(found["ordinal"]) :][:1]]
            elif (tag := list(sentence.nodes(found[0])[0].walk())[-1].text) in self.tags:
                tags.append((found, tag))
        return tags

    def named(self, sentence: Sentence, text: str) -> list[Column]:
        """The columns of the names in a piece of the shape."""
        names = [name for node in sentence.nodes(text) for name in node.names]
        bindings = self.bindings(sentence, sentence.shape.find(text)) if names else []
        found = (column_of(name, binding) for name in names for binding in bindings)
        return list(dict.fromkeys(filter(None, found)))

    def of(self, sentence: Sentence, position: int, fits: Callable[[Column], bool]) -> list[Column]:
        """The nearest fitting columns to a phrase: in its sentence, else those described last, else the only one."""
        before, after = (re.findall(NAMES, text) for text in (sentence.shape[:position], sentence.shape[position:]))
        for run in (*reversed(before), *after)[:8]:
            if columns := list(filter(fits, self.named(sentence, run))):
                return columns
        fitting = list(filter(fits, self.columns))
        described = [each for each in fitting if 0 <= each.stated.sentence <= sentence.number]
        if described and sentence.section == "input":
            return [each for each in described if each.stated.sentence == described[-1].stated.sentence]
        return fitting if len({each.rows[0] for each in fitting}) == 1 else []


def column_of(name: Node, binding: Binding) -> Column | None:
    if name.kind == "range":
        return binding.get(key_of(name))
    column = binding.get(exact_key(name)) or binding.get(key_of(name)) or binding.get(name.text)
    if column and column.is_array and not name.parts:  # As in a_i <= a, where a is also a number of its own.
        return next((each for each in binding.values() if each.stated.key == name.text and not each.is_list), column)
    return column
