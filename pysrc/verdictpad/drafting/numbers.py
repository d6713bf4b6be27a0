"""Rules for what is said of numbers, such as "n is even" or "p is a prime"."""

import re
from functools import partial

from verdictpad.drafting.formulas import Node, call, chain
from verdictpad.drafting.phrase import Phrase, Rule
from verdictpad.drafting.sentences import CHAIN, ITEM, NAMES, VALUE

_SUBJECT = rf"(?P<sum>sum of (?:all )?)?(?P<subject>{NAMES}|{VALUE})(?: \({CHAIN}\))?"
_IS = r"(?:— )?(?:is guaranteed to be|is|are|be)(?: (?:all|both|each|always|also|an?|the))*"
_OPTIONS = rf"(?: either| equal to| one of)* (?P<options>{ITEM}(?:, {ITEM})*,? (?:or|または) {ITEM})"
_KINDS = (
    (r"primes?\b|[は是为]?(?:素数|质数)|прост\w+", "{} is prime"),
    (r"even\b|[は是为]?偶数|ч[её]тн\w+", "{} % 2 == 0"),
    (r"odd\b|[は是为]?奇数|неч[её]тн\w+", "{} % 2 == 1"),
    (r"non-?zero", "{} != 0"),
)


def _members(phrase: Phrase) -> list[Node]:
    """None in "the number of a is even", which is not about a itself."""
    if re.search(r"(?:sum|number|length|product) of (?:\w+ ){0,2}$", phrase.before):
        return []
    return [call("sum", each) if phrase["sum"] else each for each in phrase.formulas("subject")]


def _write(line: str, phrase: Phrase) -> bool:
    """The `line` has a place for the subject, and may have one for the other formula."""
    texts = [text for each in _members(phrase) for text in phrase.spelled(each)]
    others = phrase.spelled(phrase.formula("other")) if phrase["other"] else [""]
    return phrase.add(line.format(_bracketed(text), _bracketed(other)) for text in texts for other in others)


def _bracketed(text: str) -> str:
    return f"({text})" if " " in text else text


def _write_options(phrase: Phrase) -> bool:
    """As in "d is 0, 1 or 2" and "each number is either 0 or 1"."""
    members = phrase.formulas("subject")
    members = members or [each.formula for each in phrase.about(lambda each: each.is_list and not each.is_word)]
    values = tuple(
        each._replace(kind="number") if each.text.isdecimal() else each for each in phrase.formulas("options")
    )
    is_numeric = all(each.kind != "literal" for each in values)
    return bool(members) and is_numeric and phrase.add_chain(chain(members, [Node("tuple", values, "{")], signs="∈"))


RULES: list[Rule] = [
    *((rf"{_SUBJECT} (?:{_IS} (?:\w+ive )?|— )?(?:{kind})", partial(_write, line)) for kind, line in _KINDS),
    *((rf"\b(?:{kind}) (?:\w+ ){{0,2}}{_SUBJECT}", partial(_write, line)) for kind, line in _KINDS),
    (rf"{_SUBJECT} {_IS} power of (?:number )?(?P<other>{VALUE}|two)", partial(_write, "{} is a power of {}")),
    (rf"{_SUBJECT}(?: {_IS})? (?:multiples? of|divisible by) (?P<other>{VALUE})", partial(_write, "{} % {} == 0")),
    (rf"{_SUBJECT} {_IS} not (?:a multiple of|divisible by) (?P<other>{VALUE})", partial(_write, "{} % {} != 0")),
    (rf"{_SUBJECT} {_IS} (?:not(?: equal to)?|different from) (?P<other>{VALUE})", partial(_write, "{} != {}")),
    (rf"{_SUBJECT} (?:{_IS}|は){_OPTIONS}", _write_options),
    (rf"(?:each|all|every)(?: \w+){{1,4}} {_IS}{_OPTIONS}", _write_options),
]
