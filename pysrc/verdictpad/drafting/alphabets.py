"""Finds the characters and the words that a sentence names."""

import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from verdictpad.drafting.formulas import Node
from verdictpad.drafting.sentences import CHAIN, ITEM, NAME, VALUE, Sentence

_RUNS = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
_OF_LETTERS = r"(?= (?:\w+ ){0,3}(?:letter|char))"
_CLASSES = (
    (rf"lower ?case|\bsmall{_OF_LETTERS}|\blower(?= (?:and|or) upper)|строчн\w+|小文字|小写|소문자", _RUNS[0]),
    (
        rf"upper ?case|\b(?:capital|large|big){_OF_LETTERS}|\bupper(?= (?:and|or) lower)"
        r"|заглавн\w+|прописн\w+|大文字|大小?写|대문자",
        _RUNS[1],
    ),
    (r"(?<!first )(?<!last )\bdigits?\b(?! after)|цифр\w*|数字|숫자", string.digits),
    (r"(?<!by )(?<!with )(?<!without )(?<!no )\bspaces\b", " "),
    (r"question marks?", "?"),
    (r"asterisks?", "*"),
    (r"underscores?", "_"),
    (r"binary|\bbit(?:s| ?string)\b|zero(?:e?s)? (?:and|or) ones?|\b0'?s (?:and|or) 1'?s", "01"),
    (r"opening and (?:\w+ )?closing (?:round )?(?:bracket|parenth)\w+|(?:bracket|parenthes.s) (?:seq|str)\w+", "()"),
)
_ANY_LETTERS = r"(?:english|latin|alphabet(?:ic)?) letters?|letters of the (?:english|latin|alphabet)"
_RUN = (
    rf"(?P<noun>(?:digit|letter|character)s? (?:from |between )?)?(?P<first>{ITEM})"
    rf"(?:(?P<and> and )| (?:to|through|-|—|~|から) "
    rf"|,(?: {ITEM},){{0,2}} (?P<dots>{VALUE}),?(?: and| or)? )(?P<last>{ITEM})"
)
_LISTED = (
    r"(?:\b(?:of|is|are|either|be|characters?|letters?|digits?|symbols?|only|equal to)|は):? "
    rf"({ITEM}(?:(?: '?s)?(?:,|,? (?:and|or|and / or)| または| と) {ITEM})+)"
)
_OR = r"(?:\bor|\bif|または)"


class Naming(NamedTuple):
    sentence: Sentence
    span: tuple[int, int]
    words: list[str]
    is_class: bool = False
    """Whether it is a name such as "digits", and not the characters themselves."""


def namings_in(sentence: Sentence, keys: set[str]) -> Iterator[Naming]:
    """`keys` are the names of the input, so that "of s and t" is not taken for two letters."""
    shape = sentence.shape
    classes = [(found, letters) for pattern, letters in _CLASSES for found in re.finditer(pattern, shape)]
    if not any(letters.isalpha() for _, letters in classes):
        classes += [(found, string.ascii_letters) for found in re.finditer(_ANY_LETTERS, shape)]
    yield from (Naming(sentence, found.span(), list(letters), is_class=True) for found, letters in classes)
    for run in re.finditer(_RUN, shape):
        first, last = sentence.formula(run["first"]), sentence.formula(run["last"])
        is_run = "between" in run[0] if run["and"] else run["noun"] or first.kind == "literal"
        if is_run and (not run["dots"] or sentence.formula(run["dots"]).kind == "dots"):
            yield Naming(sentence, run.span(), _between(first.text, last.text))
    listed = {position for found in re.finditer(_LISTED, shape) for position in range(*found.span(1))}
    for found in re.finditer(f"{ITEM}|{CHAIN}", shape):
        node, is_listed = sentence.formula(found[0]), found.start() in listed
        if node.kind == "chain":
            is_option = node.text == "==" and re.search(f"{found[0]} {_OR} |{_OR} {found[0]}", shape)
            values = [each.text for each in node.parts[1].walk() if each.kind in ("literal", "number", "dots", "name")]
            if (is_option or node.text == "∈") and values and keys.isdisjoint(values):
                yield Naming(sentence, found.span(), _between(values[0], values[-1]) if "" in values else values)
        elif node.kind == "literal" or (is_listed and _is_character(node, keys, shape[: found.start()])):
            yield Naming(sentence, found.span(), [node.text])


def _is_character(node: Node, keys: set[str], before: str) -> bool:
    """Whether a formula in a list such as "0 or 1" or "A, B or C" is a character that has no quotes."""
    is_value = node.parts or node.text in keys or re.search(rf"(?:length|sum|each) of(?: {NAME},?| and)* $", before)
    return len(node.text) == 1 and (node.kind == "number" or not is_value)


def _between(first: str, last: str) -> list[str]:
    for letters in _RUNS:
        if len(first) == len(last) == 1 and first in letters and last in letters:
            return list(letters[letters.index(first) : letters.index(last) + 1])
    return []


def alphabet_of(namings: list[Naming], seen: set[str]) -> set[str]:
    """Characters that are listed narrow their class, as in "the digits 0 and 1", if the samples have no others."""
    listed = {word for each in namings if not each.is_class for word in each.words if len(word) == 1}
    classes = [set(each.words) for each in namings if each.is_class]
    listed.update(*(each for each in classes if len(each) == 2))
    alphabet = listed.union(*(each for each in classes if len(each & listed) < 2 or each & seen - listed))
    return alphabet - ({" "} - seen)


def is_about_bits(sentences: list[Sentence]) -> bool:
    """Whether the values that they speak of are 0 and 1, as in "1 if the cell has grass, and 0 otherwise"."""
    formulas = (each for sentence in sentences for each in sentence.nodes())
    values = {(each.parts[-1].parts[0] if each.text == "==" else each).text for each in formulas}
    classes = {word for each in sentences for naming in namings_in(each, set()) for word in naming.words}
    return set(filter(str.isdecimal, values | classes)) == {"0", "1"}


def assumed_alphabet(seen: set[str]) -> set[str]:
    """The characters of the samples. If there are many of one class, the rest of that class is likely too."""
    return seen.union(*(letters for letters in _RUNS if len(seen.intersection(letters)) > 5)) or set("ab")


def bracketed(alphabet: set[str]) -> str:
    """As a format writes it, such as [a-z?]."""
    text = re.sub(r"[\\^]", r"\\\g<0>", "".join(sorted(alphabet - {"-"})))
    for letters in (*_RUNS, string.digits[1:]):
        text = text.replace(letters, f"{letters[0]}-{letters[-1]}")
    return f"[{text}{'-' * ('-' in alphabet)}]"
