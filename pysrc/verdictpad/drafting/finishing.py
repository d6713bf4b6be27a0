"""Completes each column's type and bounds. What the statement does not give is assumed from the samples."""

import re
from fractions import Fraction
from math import ceil

from verdictpad.drafting.alphabets import is_about_bits
from verdictpad.drafting.columns import Column
from verdictpad.drafting.layout import variable
from verdictpad.drafting.sentences import NUMERAL, VALUE
from verdictpad.drafting.subjects import Subjects
from verdictpad.drafting.writing import ANY_LENGTH, LONGEST_WORD, UNBOUNDED, Writing
from verdictpad.format.model import MOST_DECIMALS

_DECIMALS = (
    rf"(?:(?:at most|exactly|up to|no more than) )?({VALUE}|{NUMERAL}) "
    r"(?:decimal (?:places?|digits?)|decimals"
    r"|(?:digits?|places?) (?:after|behind) the (?:decimal point|decimal|point|dot|comma))"
)
_CONSTANT_LENGTHS = re.compile(r"(?:\d+ <= )?len\(\w+\)(?:, len\(\w+\))*(?: <= [\d^* ]+)?")


def write_reals(subjects: Subjects, writing: Writing) -> None:
    reals = [column for column in subjects.columns if column.decimals and not column.is_word]
    stated = 0
    for sentence in subjects.sentences if reals else ():
        for found in sentence.unused(_DECIMALS) if sentence.is_about_input else ():
            if (decimals := sentence.formula(found[1]).integer) and 0 < decimals <= MOST_DECIMALS:
                stated = stated or decimals
                sentence.use(*found.span())
    for column in reals:
        writing.types[column.name] = f"real with {max(stated, column.decimals)} decimals"
        if stated < column.decimals:
            writing.assume(column.name, "it has as many decimals as in the samples")


def finish(subjects: Subjects, writing: Writing) -> None:
    ranged = set()
    for column in subjects.columns:
        if column.is_word and (claim := writing.types[column.name]).endswith(ANY_LENGTH):
            exact = _exact_length(subjects, writing, column)
            length = exact or _range_of_lengths(writing, column)
            writing.types[column.name] = claim.removesuffix(ANY_LENGTH) + f"{{{length}}}" * (length != "1")
            ranged |= set() if exact else {column.name}
    writing.conditions = [  # These are now in the types.
        line
        for line in writing.conditions
        if not (_CONSTANT_LENGTHS.fullmatch(line) and ranged.issuperset(re.findall(r"\((\w+)\)", line)))
    ]
    numbers = [column for column in subjects.columns if not column.is_word]
    for column in numbers:
        _write_sign(subjects, writing, column)
        if writing.is_unbounded(column.name):
            _write_implied_range(subjects, writing, column)
    for column in numbers:
        _bound_number(subjects, writing, column)


def _exact_length(subjects: Subjects, writing: Writing, word: Column) -> str:
    """Takes it out of the conditions. With no bound on it, it may be a number that is the length in every sample."""
    length = rf"len\({word.name}\)"
    for line in writing.conditions:
        exact = re.fullmatch(rf"{length} == ([^=<>,]+)|([^=<>,]+) == {length}", line)
        if exact and not re.search(r"len\(| or ", stated := exact[1] or exact[2]):
            writing.conditions.remove(line)
            return stated
    seen = set(map(len, word.words))
    if writing.range_of(f"len({word.name})")[1] < LONGEST_WORD or seen == {1} or not word.lengths:
        return ""
    count = writing.count_text(variable(max(map(int, word.lengths))))
    declaration = "".join(subjects.declaration(each) for each in subjects.columns if each.name == count)
    is_said = any(re.search(rf"\bof \$?{re.escape(count)}\b", each.text) for each in subjects.description(word)[:1])
    is_said = is_said or bool(re.search(r"length|size|columns|width|number of (?:char|letter|digit)", declaration))
    if len(seen) == 1 and not is_said:
        writing.assume(word.name, f"its length is {count}")
    return count


def _range_of_lengths(writing: Writing, word: Column) -> str:
    low, high = writing.range_of(f"len({word.name})")
    if high == LONGEST_WORD:
        seen = set(map(len, word.words))
        is_fixed = len(seen) == 1 and (len(word.words) > 2 or seen == {1})
        low, high = (min(seen),) * 2 if is_fixed else (low, _round_above(max(seen, default=low)))
        if high > 1:
            writing.assume(word.name, "its length is like those of the samples")
    return str(low) if low == high else f"{low},{high}"


def _write_implied_range(subjects: Subjects, writing: Writing, column: Column) -> None:
    """For a number with bounds only case by case, as in "t != 1 or 1 <= x <= n", a count of words, or a flag."""
    name = column.name
    cases = [found[1] for line in writing.conditions if (found := re.fullmatch(rf".* or (.*\b{name}\b.*)", line))]
    if len(cases) > 1 and not any(writing.is_unbounded(name, case) for case in cases):
        lows, highs = zip(*(writing.range_of(name, case) for case in cases), strict=True)
        writing.add(f"{min(lows)} <= {name} <= {max(highs)}" if min(lows) > -UNBOUNDED else f"{name} <= {max(highs)}")
    elif total := next(filter(None, (_most_rows(writing, each, name) for each in subjects.columns)), ""):
        writing.add(f"{name} <= {total}")
    elif {*column.words} == {"0", "1"} and is_about_bits(subjects.description(column)):
        writing.add(f"0 <= {name} <= 1")


def _most_rows(writing: Writing, word: Column, count: str) -> str:
    """There cannot be more words than their total length allows."""
    if not word.depth or writing.length_of(word) != count:
        return ""
    totals = (re.fullmatch(rf"(?:sum\()+len\({word.name}\)+ <= ([\d^* ]+)", line) for line in writing.conditions)
    return next((total[1] for total in totals if total), "")


def _bound_number(subjects: Subjects, writing: Writing, column: Column) -> None:
    """Assumes modest bounds, around the values of the samples, where the statement gave none."""
    name = column.name
    values = list(map(Fraction, column.words)) or [Fraction(1)]
    reach = _round_above(ceil(max(map(abs, values))))
    low = writing.range_of(name)[0]
    least = -reach if min(values) < 0 else 0 if min(values) < 1 else 1
    lower = f"{least} <= " if low < -UNBOUNDED or writing.is_unbounded(name) else ""
    upper = f" <= {reach}" if writing.is_unbounded(name, *[lower + name] * bool(lower)) else ""
    if lower or upper:
        writing.conditions.append(f"{lower}{name}{upper}")
        if not _counts_cases(subjects, column):
            writing.assume(name, f"{lower}{name}{upper}")


def _write_sign(subjects: Subjects, writing: Writing, column: Column) -> None:
    """As in "a positive integer n", where no formula gives a lower bound."""
    low = writing.range_of(column.name)[0]  # A count is never negative, even if nothing says so.
    if low > 0 or (low == 0 and any(re.search(rf"\b0 <=.*\b{column.name}\b", line) for line in writing.conditions)):
        return
    described = subjects.description(column) if subjects.is_declared_alone(column) else []
    for sentence in (each for each in subjects.sentences if each.is_about_input):
        sign = re.search(r"(positive|正整数)|non-?negative|非[負负]", sentence.shape)
        named = subjects.declared_in(sentence) + subjects.named(sentence, sentence.shape)
        is_next = sentence in described and re.match(r"(?:all |the |these )+\w+ are", sentence.shape)
        if sign and (column in named or (is_next and not named)) and (sign[1] or low < 0):
            writing.add(f"0 {'<' if sign[1] else '<='} {column.name}")


def _counts_cases(subjects: Subjects, column: Column) -> bool:
    """Whether it is the number of test cases, of which a few are valid under any limit."""
    first, *others = subjects.columns
    is_around_all = all(each.repeats and each.repeats[0].times == variable(0) for each in others)
    return column is first and is_around_all and "case" in subjects.declaration(column)


def _round_above(value: int) -> int:
    """The first power of ten from 10 on that is at least the value."""
    return int(10 ** len(str(max(value, 10) - 1)))
