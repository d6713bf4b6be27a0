"""Collects a format's lines. A condition is kept only if the format still parses and every sample obeys it."""

from verdictpad.format.model import Format
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import validate
from verdictpad.messages import InputError
from verdictpad.wording import visible

UNBOUNDED = 10**31
"""A bound beyond this comes from the placeholders that let an unfinished format parse."""

_MOST_CONDITIONS_TRIED = 80
_MOST_CHECKS = 20


class Writing:
    def __init__(self, layout: list[str], inputs: list[str]) -> None:
        self._layout = layout
        self._inputs = inputs
        self._tried = 0
        self.numbers: list[str] = []
        self.types: dict[str, str] = {}
        """What follows "is" for each word and each real."""
        self.conditions: list[str] = []
        self.settings: list[str] = []
        self.checks: list[str] = []

    def add(self, condition: str) -> bool:
        """Whether it was kept."""
        if condition in self.conditions:
            return True
        self._tried += 1
        if is_kept := self._tried <= _MOST_CONDITIONS_TRIED and self.reads_samples(condition):
            self.conditions.append(condition)
        return is_kept

    def reads_samples(self, *conditions: str) -> bool:
        try:
            form = self._parsed(*conditions)
            for text in self._inputs:
                validate(form, text)
        except InputError:
            return False
        return True

    def range_of(self, text: str, *conditions: str) -> tuple[int, int]:
        """The bounds that the conditions so far imply for a number, or for a length such as "len(s)"."""
        form = self._parsed(*conditions)
        ranges = [(form.ranges[name], 10**name.decimals) for name in form.names if name.text == text]
        return min(low // scale for (low, _), scale in ranges), max(high // scale for (_, high), scale in ranges)

    def _parsed(self, *conditions: str) -> Format:
        placeholders = [f"|{name}| <= 10^40" for name in self.numbers]
        return parse("\n".join([*self._layout, *placeholders, *self._rules(), *conditions]))

    def _rules(self) -> list[str]:
        return [*self.conditions, *(f"{name} is {claim}" for name, claim in self.types.items())]

    def text(self) -> str:
        paragraphs = [self._layout, self._rules(), self.settings, _check_lines(self.checks)]
        return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _check_lines(checks: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(checks))
    if len(distinct) > _MOST_CHECKS:
        distinct[_MOST_CHECKS:] = [f"and {len(distinct) - _MOST_CHECKS} more; compare the format with the statement"]
    return [f"# check: {visible(check, 240)}" for check in distinct]
