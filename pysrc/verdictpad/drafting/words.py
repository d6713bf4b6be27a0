"""Decides which columns are words, and writes the characters that each may have or the words that it may be."""

import re

from verdictpad.drafting.alphabets import alphabet_of, assumed_alphabet, bracketed, is_about_bits, namings_in
from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import Node
from verdictpad.drafting.sentences import CHAIN, NAMES, Sentence
from verdictpad.drafting.subjects import Subjects
from verdictpad.drafting.writing import ANY_LENGTH, UNBOUNDED, Writing

_CALLED_A_WORD = (
    rf"\b(?:strings?|words?|(?:characters?|digits?|lengths?) (?:of|in)|строк\w|字符串|문자열) ({NAMES})"
    rf"|({NAMES}) (?:(?:is|are)(?: \S+){{0,4}} (?:string|character)s?\b"
    r"|consists? of (?!\S+ integers)|は.*(?:文字|からな))"
)

Bound = tuple[Sentence, re.Match[str], Node]
"""A chain that compares a column as a number, and where it stands."""


def write_words(subjects: Subjects, writing: Writing) -> None:
    """A word's length is left wide, for the conditions to narrow."""
    described = [each for each in subjects.sentences if each.is_about_input and not each.block]
    phrases = ((each, found) for each in described for found in re.finditer(_CALLED_A_WORD, each.shape))
    called = {column for each, found in phrases for column in subjects.named(each, found[1] or found[2])}
    chains = [(each, found, each.formula(found[0])) for each in described for found in re.finditer(CHAIN, each.shape)]
    bounds = {column: next((each for each in chains if _bounds(each[2], column)), None) for column in subjects.columns}
    for column, bound in bounds.items():
        is_alone = subjects.is_declared_alone(column)
        declaration = re.split("integer|number|—", subjects.declaration(column))[0]
        is_called = column in called or (is_alone and re.search("string|characters|digits", declaration))
        may_be = _digits_in(bound[2].parts[-1].parts[0]) if bound else is_called or column.looks_like_word
        column.is_word = bool(not column.is_numeric or column.stated.letters or (may_be and not column.decimals))
    for column, bound in bounds.items():
        if column.is_word and not (bound and _write_digits(writing, column, bound)):
            _write_type(subjects, writing, column, described)


def _bounds(chain: Node, column: Column) -> bool:
    members = chain.parts[-2].parts
    return "<" in chain.text and any(each.kind == "name" and each.text == column.stated.key for each in members)


def _digits_in(bound: Node) -> int:
    """The exponent of a power of ten that is too large to bound a number, or else 0."""
    exponent = bound.parts[1].integer or 0 if bound.kind == "^" and bound.parts[0].integer == 10 else 0
    return exponent if exponent >= len(str(UNBOUNDED)) else 0


def _write_digits(writing: Writing, column: Column, bound: Bound) -> bool:
    """A word that is bounded as a number is a very long number, or else the bounds are on each of its digits."""
    sentence, found, chain = bound
    low, high, name = chain.parts[0].parts[0], chain.parts[-1].parts[0], column.name
    if len(chain.parts) == 3 and _digits_in(high) and low.integer in (0, 1):
        writing.types[name] = f"[0-9]{{1,{_digits_in(high)}}}"
        writing.conditions.append(f'letter({name}, 1) != "0"' + f" or len({name}) == 1" * (low.integer == 0))
    elif chain.text == "<= <=" and low.integer in range(10) and high.integer in range(10):
        writing.types[name] = f"[{low.integer}-{high.integer}]{ANY_LENGTH}"
    else:
        return False
    sentence.use(*found.span())
    return True


def _write_type(subjects: Subjects, writing: Writing, column: Column, described: list[Sentence]) -> None:
    """From the nearest sentences that name all that the samples hold."""
    seen = set("".join(column.words))
    about = [each for each in described if column in _words_in(subjects, each)]
    general = [each for each in described if not any(word.is_word for word in subjects.named(each, each.shape))]
    story = [each for each in subjects.sentences if each.section == "story"]
    told = [each for each in story if column in subjects.named(each, each.shape)]
    for sentences in (about, about + general, told[:1], told, story):
        namings = [naming for each in sentences for naming in namings_in(each, subjects.keys)]
        tags = {(each, found.span()) for each in sentences for found, _ in subjects.tags_in(each)}
        namings = [each for each in namings if (each.sentence, each.span) not in tags]
        listing = {each.sentence for each in namings if not set(each.words).isdisjoint(column.words)}
        listed = (each for each in namings if each.sentence in listing and not each.is_class)
        options = dict.fromkeys(word for each in listed for word in each.words)
        alphabet = alphabet_of(namings, seen)
        if len(seen) > 1 and max(map(len, column.words)) > 1 and len(options) > 1 and options.keys() >= {*column.words}:
            writing.types[column.name] = " or ".join(f'"{word}"' for word in options)
        elif alphabet and seen <= alphabet:
            writing.types[column.name] = bracketed(alphabet) + ANY_LENGTH
            namings = [naming for naming in namings if all(len(word) == 1 for word in naming.words)]
            if sentences is story and alphabet != seen:
                writing.assume(column.name, "its characters are those that the story names")
        else:
            continue
        for naming in namings:  # A sentence that names one character says where it stands, as in "s_1 is A".
            if len({word for each in namings if each.sentence is naming.sentence for word in each.words}) > 1:
                naming.sentence.use(*naming.span)
        return
    if seen != {"0", "1"} or not is_about_bits(subjects.description(column)):
        writing.assume(column.name, "its characters are those of the samples")
    writing.types[column.name] = bracketed(assumed_alphabet(seen)) + ANY_LENGTH


def _words_in(subjects: Subjects, sentence: Sentence) -> list[Column]:
    """The words that a sentence is about. In the description, one that names none is about those described last."""
    words = [each for each in subjects.named(sentence, sentence.shape) if each.is_word] + subjects.declared_in(sentence)
    return words or (subjects.of(sentence, 0, lambda each: each.is_word) if sentence.section == "input" else [])
