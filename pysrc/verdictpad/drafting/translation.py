"""Writes the statement's comparisons with the names of the layout."""

import re

from verdictpad.drafting.clues import INDEXES, Clues
from verdictpad.drafting.columns import Column
from verdictpad.drafting.conditions import Chain, chains_in, in_format
from verdictpad.drafting.writing import Writing

_DISTINCT_PAIRS = re.compile(r"\((\w+)_\{i\},(\w+)_\{i\}\)(!=)\(\1_\{j\},\2_\{j\}\)")
_TWO_ITEMS = re.compile(r"(\w+)_\{i(?:-1)?\}(!=(?=.*j)|<=|<)\1_\{(?:j|i\+1|i)\}")
_CLAIM_OF_SIGN = {"!=": "distinct", "<=": "sorted", "<": "increasing"}
_EVERY_ITEM = re.compile(r"_\{[ijk](?:, ?)?[ijk]?\}")

Columns = dict[str, Column]
"""By the statement's name."""


class Translator:
    def __init__(self, writing: Writing, clues: Clues, columns: list[Column], lengths: dict[str, str]) -> None:
        """`lengths` has the word for each name that only stands for a word's length."""
        self._writing = writing
        self._clues = clues
        self._columns = columns
        self._lengths = lengths
        self._has_choice = any(len(column.part.rows) > 1 for column in columns)

    def is_conditional(self, sentence: str) -> bool:
        """Whether its comparisons hold only sometimes. With alternatives, an "if" usually just says which one it is."""
        return "possible that" in sentence or (sentence.startswith(("If ", "When ")) and not self._has_choice)

    def conditions_in(self, sentence: str) -> list[Chain]:
        return [chain for chain in chains_in(sentence) if self._is_condition(chain)]

    def _is_condition(self, chain: Chain) -> bool:
        """Other chains follow an "if", say what an index runs over, or list the tags of alternatives."""
        stated = {column.stated for column in self._columns}
        is_unread = stated.isdisjoint(map(self._clues.variable, chain.names()))
        is_about_tags = self._has_choice and is_unread and not re.search(r"\d\d", str(chain))
        is_about_index = any(set(term) <= set(INDEXES) - stated for term in chain.terms) and "_" not in str(chain)
        return not (chain.word_before in ("if", "when", "unless") or is_about_tags or is_about_index)

    def write(self, chains: list[Chain]) -> bool:
        """Writes the conditions of one sentence. Returns whether all of them could be used."""
        first = {column.stated: column for column in reversed(self._columns)}
        if any(chain.word_before == "or" for chain in chains[1:]):
            either = [self._translated(chain, first) for chain in chains]
            return all(either) and self._writing.add(" or ".join(map(str, either)))
        last = {column.stated: column for column in self._columns}  # Two lines may use the same name.
        results = [self._write_chain(chain, columns) for chain in chains for columns in (first, last)]
        return all(results)

    def _write_chain(self, chain: Chain, columns: Columns) -> bool:
        if trait := _trait(chain, columns):
            return self._writing.add(trait)
        translated = self._translated(chain, columns)
        if translated and (len(set(translated.terms)) == 1 or self._writing.add(str(translated))):
            return list(map(len, translated.terms)) == list(map(len, chain.terms))
        if len(chain.signs) > 1:  # One of its comparisons may still hold.
            for link, sign in enumerate(chain.signs):
                self._write_chain(Chain(chain.terms[link : link + 2], (sign,)), columns)
        return False

    def _translated(self, chain: Chain, columns: Columns) -> Chain | None:
        def translate(expression: str) -> str | None:
            written = in_format(expression, lambda name: self._spelled(name, chain, columns))
            for name in (column.name for column in self._columns if column.is_word):
                written = written and written.replace(f"|{name}|", f"len({name})")
            return written

        return chain.translated(translate)

    def _spelled(self, name: str, chain: Chain, columns: Columns) -> str | None:
        variable = self._clues.variable(name)
        if column := columns.get(variable):
            # A condition on one item of a list, such as a_{1} = 0, must not be applied to all of them.
            is_one_item = name.startswith(f"{variable}_") and "[" not in name and not _EVERY_ITEM.search(name)
            return None if column.is_list and is_one_item else column.name
        if name == "i":
            return self._index(chain, columns)
        if re.fullmatch(r"\w[23]", name) and name[0] in columns:  # A power that has lost its caret.
            return f"{columns[name[0]].name}^{name[1]}"
        if len(name) <= 3 and all(letter in columns for letter in name):  # A product, such as nm.
            return " * ".join(columns[letter].name for letter in name)
        return f"len({self._lengths[name]})" if name in self._lengths else None

    def _index(self, chain: Chain, columns: Columns) -> str | None:
        """What i means in p_{i} < i. A format's index counts from 1, and the statement's may start at 0 or 2."""
        for name in chain.names():
            if "_{i}" in name and (column := columns.get(self._clues.variable(name))):
                index = f"index({column.name})"
                return (f"({index} - 1)", index, f"({index} + 1)")[self._clues.first_index.get(column.stated, 1)]
        return None


def _trait(chain: Chain, columns: Columns) -> str:
    """A comparison between two items of one list, such as a_{i} != a_{j}, is a claim about that list."""
    text = str(chain).replace(" ", "")
    if found := _DISTINCT_PAIRS.fullmatch(text) or _TWO_ITEMS.fullmatch(text):
        *names, sign = found.groups()
        if all(name in columns for name in names):
            return f"{' '.join(columns[name].name for name in names)} is {_CLAIM_OF_SIGN[sign]}"
    return ""
