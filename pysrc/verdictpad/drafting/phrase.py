"""A phrase of a sentence, with all that a rule needs to turn it into conditions."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from verdictpad.drafting.chains import links_of, without_dots
from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import Node, chain, key_of
from verdictpad.drafting.leftovers import is_hedged
from verdictpad.drafting.sentences import Sentence
from verdictpad.drafting.subjects import Subjects
from verdictpad.drafting.translation import translated
from verdictpad.drafting.writing import Writing


@dataclass(frozen=True)
class Phrase:
    sentence: Sentence
    match: re.Match[str]
    subjects: Subjects
    writing: Writing

    def __getitem__(self, group: str | int) -> str:
        """Empty if the pattern has no such group, or did not use it."""
        return self.match[0] if isinstance(group, int) else self.match.groupdict().get(group) or ""

    @property
    def before(self) -> str:
        return self.sentence.shape[: self.match.start()]

    @property
    def after(self) -> str:
        return self.sentence.shape[self.match.end() :]

    def formula(self, group: str | int) -> Node:
        return self.sentence.formula(self[group])

    def formulas(self, group: str | int) -> list[Node]:
        return self.sentence.nodes(self[group])

    def named(self, text: str) -> list[Column]:
        return self.subjects.named(self.sentence, text)

    def about(self, fits: Callable[[Column], bool]) -> list[Column]:
        """The nearest columns that fit."""
        return self.subjects.of(self.sentence, self.match.start(), fits)

    @property
    def declared(self) -> list[Column]:
        """The columns that its sentence introduces."""
        return self.subjects.declared_in(self.sentence)

    def use(self, start: int | None = None) -> None:
        self.sentence.use(self.match.start() if start is None else start, self.match.end())

    def add(self, lines: Iterable[str]) -> bool:
        return self.writing.add(*lines)

    def spelled(self, node: Node) -> list[str]:
        """An expression in the format's language, once for each thing that it may stand for."""
        return [line.removesuffix(" == ") for line in self._translations(chain([node], [Node("value")], signs="=="))]

    def add_chain(self, node: Node) -> bool:
        """Whether all of the chain could be written. If not, each of its comparisons that can be is."""
        parts = without_dots(node)
        if not [each for each in parts if not self.add_either(each)]:
            return True
        if self._number_from_two(node) and self.add_either(node):
            return True
        links = [link for each in parts for link in links_of(each)]
        return len(links) > 1 and not [each for each in links if not self.add_either(each)]

    def add_either(self, *chains: Node) -> bool:
        """That at least one of the chains holds."""
        return self.add(self._translations(*chains))

    def add_some(self, node: Node) -> bool:
        """That a chain holds for some value of a list."""
        return self.add(f"sum(({line})) >= 1" for line in self._translations(node))

    def _translations(self, *chains: Node) -> list[str]:
        lines = []
        for binding in self.subjects.bindings(self.sentence, self.match.start()):
            parts = [line for each in chains if (line := translated(each, binding, self.subjects.lengths))]
            lines += [_either(parts)] if len(parts) == len(chains) > 0 else []
        return list(dict.fromkeys(lines))

    def _number_from_two(self, node: Node) -> bool:
        """Prose seldom says that the n - 1 parents in p_i < i are p_2 to p_n. If they may be, they are taken so."""
        keys = {key_of(name) for name in node.names if name.parts} if Node("name", text="i") in node.names else ()
        lists = [each for each in self.subjects.columns if each.stated.key in keys and each.is_list]
        parents = [each for each in lists if each.stated.first == 1 and self.writing.length_of(each).endswith("- 1")]
        for column in parents:
            column.stated = column.stated._replace(first=2)
        return bool(parents)


Rule = tuple[str, Callable[[Phrase], bool]]
"""A pattern for a sentence's shape, and what writes its conditions and says whether they were kept."""


def apply(rules: Iterable[Rule], sentence: Sentence, subjects: Subjects, writing: Writing) -> None:
    for pattern, write in rules:
        for match in sentence.unused(pattern):
            if not is_hedged(sentence, match) and write(phrase := Phrase(sentence, match, subjects, writing)):
                phrase.use()


def _either(lines: list[str]) -> str:
    """a_i != a_j or b_i != b_j says that the pairs are distinct, and not that one of the lists is."""
    if all(line.endswith(" is distinct") for line in lines):
        return f"{' '.join(line.removesuffix(' is distinct') for line in lines)} is distinct"
    return " or ".join(lines)
