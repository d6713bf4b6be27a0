"""The words and numbers that a problem's own texts hold. A program often treats just these in a special way."""

import re
from collections.abc import Sequence
from functools import cache

from verdictpad.format.model import Name, Range

_LONGEST_TEXT = 50_000
_QUOTED = re.compile(r"""(?<!\w)["'`“‘]([^"'`“”‘’\n]{1,100})["'`”’]""")
_NUMBER = re.compile(r"(\d{1,30})(?: ?(e|\*\*|\^|<<) ?\{?(\d\d?)\}?(?: ?\+ ?(\d{1,3}))?)?")


class Known:
    def __init__(self, texts: Sequence[str]) -> None:
        text = "\n".join(each[:_LONGEST_TEXT] for each in texts)
        self._quoted = sorted(set(_QUOTED.findall(text)))
        self._words = sorted({*text.split(), *re.findall(r"\w+", text)})
        plain = re.sub(r"(?<=\d)[_',](?=\d{3}\b|\d{3}_)", "", text)
        numbers = {_value(*found) for found in _NUMBER.findall(plain)}
        self._numbers = sorted({sign * n + step for n in numbers for sign in (1, -1) for step in (-1, 0, 1)})
        self.words = cache(self._words_for)

    def numbers(self, within: Range, unit: int) -> list[int]:
        """With their negatives and their neighbours."""
        return [number * unit for number in self._numbers if within[0] <= number * unit <= within[1]]

    def _words_for(self, name: Name) -> list[list[str]]:
        """Those that the name's letters can spell: a list of the quoted ones, and a list of all. Neither is empty."""
        pools = [[w for w in pool if set(w) <= set(name.letters)] for pool in (self._quoted, self._words)]
        return list(filter(None, pools))


def _value(digits: str, operator: str, exponent: str, added: str) -> int:
    number, power = int(digits), int(exponent or 0)
    powers = {"": number, "e": number * 10**power, "<<": number << power}
    return int(powers.get(operator, number**power)) + int(added or 0)
