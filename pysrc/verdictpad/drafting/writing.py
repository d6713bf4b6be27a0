"""Collects a format's lines. A condition is kept only if the format still parses and every sample obeys it."""

import re
from itertools import pairwise

from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import Node
from verdictpad.drafting.layout import ROW, Layout, count_text
from verdictpad.format.model import Format
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import validate
from verdictpad.messages import InputError
from verdictpad.wording import visible

UNBOUNDED = 10**31
"""A bound beyond this comes from the placeholders that let an unfinished format parse."""
LONGEST_WORD = 20_000_000
ANY_LENGTH = f"{{1,{LONGEST_WORD}}}"
"""The placeholder for a word's length."""

_LARGEST_EXPONENT = 200
_MOST_TRIES = 150
_MOST_CHARACTERS_READ = 3_000_000
"""With long samples, fewer conditions are tried."""
_MOST_CHECKS = 12
_LONGEST_CHECK = 1000


class Writing:
    def __init__(self, layout: Layout, columns: list[Column], inputs: list[str]) -> None:
        """`columns` has one for each variable."""
        self._columns = columns
        self._names = [column.name for column in columns]
        self._layout = [line for part in layout.parts for line in part.text(self._names)]
        self._inputs = inputs
        self._tries_left = min(_MOST_TRIES, 10 + _MOST_CHARACTERS_READ // sum(map(len, inputs)))
        self._parsed: tuple[str, Format] | None = None
        self.types: dict[str, str] = {}
        """What follows "is" for each word and each real."""
        self.conditions: list[str] = []
        self.checks: list[str] = []

    def add(self, *conditions: str) -> bool:
        """Keeps all of them or none, and says which."""
        new = [line for line in dict.fromkeys(conditions) if line not in self.conditions]
        self._tries_left -= bool(new)
        if is_kept := bool(conditions) and (not new or (self._tries_left > 0 and self.reads_samples(*new))):
            self.conditions += new
        return is_kept

    def assume(self, names: str, what: str) -> None:
        self.checks.append(f"assumed {names}: {what}")

    def reads_samples(self, *conditions: str) -> bool:
        try:
            form = self._format(*conditions)
            for text in self._inputs:
                validate(form, text)
        except InputError:
            return False
        return True

    def validate_finished(self) -> None:
        """Raises `InputError` unless the format reads every sample with no placeholders."""
        form = parse(text_of(self.paragraphs(), []))
        for text in self._inputs:
            validate(form, text)

    def count_text(self, count: Node) -> str:
        return count_text(count, self._names)

    def length_of(self, column: Column) -> str:
        """How many values a list has, or "" if the layout does not count them."""
        count = column.rows[0].length if column.is_array else column.repeats[-1].times
        return self.count_text(count) if count else ""

    def range_of(self, text: str, *conditions: str) -> tuple[int, int]:
        """The bounds that the conditions so far imply for a number, or for a length such as "len(s)"."""
        form = self._format(*conditions)
        ranges = [(form.ranges[name], 10**name.decimals) for name in form.names if name.text == text]
        return min(low // scale for (low, _), scale in ranges), max(high // scale for (_, high), scale in ranges)

    def is_unbounded(self, name: str, *conditions: str) -> bool:
        """Whether only its placeholder bounds a number from above."""
        high = self.range_of(name, *conditions)[1]
        return high > UNBOUNDED or (high == _LARGEST_EXPONENT and name in self._exponents(*conditions))

    def upper_bounds(self, name: str) -> list[str]:
        """The expressions with names that end a chain with this name in it, as n does in 1 <= u, v <= n."""
        chains = (
            re.fullmatch(rf".*\b{name}\b[^=!>]*(?:<= [^=!>]*)*<=? (.*?)(?: - 1)?", line) for line in self.conditions
        )
        return [found[1] for found in chains if found and re.fullmatch(r"[\d *]*[^\W\d][\w +]*", found[1])]

    def _exponents(self, *conditions: str) -> set[str]:
        powers = re.findall(r"\^(\w+|\([^)]*\))", "\n".join((*self._layout, *self.conditions, *conditions)))
        return set(re.findall(r"\w+", " ".join(powers)))

    def _format(self, *conditions: str) -> Format:
        exponents = self._exponents(*conditions)
        numbers = dict.fromkeys(column.name for column in self._columns if not column.is_word)
        placeholders = [f"|{name}| <= {_LARGEST_EXPONENT if name in exponents else '10^40'}" for name in numbers]
        text = "\n".join([*self._lines(*conditions), *placeholders, *self._rules(), *conditions])
        if not self._parsed or self._parsed[0] != text:
            self._parsed = text, parse(text)
        return self._parsed[1]

    def _lines(self, *conditions: str) -> list[str]:
        """The layout, where the repeat around a triangle or a diagonal names the number of its row."""
        tables = re.findall(rf"(\w+)\[[^]]*\b{ROW}\b", "\n".join((*self._layout, *self.conditions, *conditions)))
        return [
            f"{line[:-1]} as {ROW}:" if line.endswith(":") and below.strip().partition("[")[0] in tables else line
            for line, below in pairwise([*self._layout, ""])
        ]

    def _rules(self) -> list[str]:
        return [*self.conditions, *(f"{name} is {claim}" for name, claim in self.types.items())]

    def paragraphs(self) -> list[list[str]]:
        return [self._lines(), self._rules()]


def text_of(paragraphs: list[list[str]], checks: list[str]) -> str:
    distinct = list(dict.fromkeys(checks))
    if len(distinct) > _MOST_CHECKS:
        distinct[_MOST_CHECKS:] = [f"and {len(distinct) - _MOST_CHECKS} more; compare the format with the statement"]
    comments = [f"# check: {visible(check, _LONGEST_CHECK)}" for check in distinct]
    return "\n".join("".join(f"{line}\n" for line in lines) for lines in (*paragraphs, comments) if lines)
