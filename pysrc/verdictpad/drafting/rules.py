"""Writes the format of a layout: its types, its conditions, and a check for whatever had to be assumed."""

import re
from fractions import Fraction
from math import ceil

from verdictpad.drafting.clues import Clues
from verdictpad.drafting.columns import Column, columns_of
from verdictpad.drafting.graphs import write_graph
from verdictpad.drafting.layout import lines_of
from verdictpad.drafting.promises import Promises
from verdictpad.drafting.search import Fit
from verdictpad.drafting.translation import Translator
from verdictpad.drafting.words import alphabet_in, assumed_alphabet, bracketed
from verdictpad.drafting.writing import UNBOUNDED, Writing
from verdictpad.wording import listed

_LONGEST_WORD = 2_000_000
_DECIMALS = re.compile(r"(\w+) (?:decimals?\b|(?:digits?|places?) after the (?:decimal|point))")
_NUMERALS = {word: value for value, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
_SUBTASK = re.compile(r"(?i)\d ?(?:% of|points (?:will|are))|worth \d+ points|subtask")
_CASES = r"(?:data ?sets|(?:test )?cases)"
_MOST_CASES = re.compile(rf"(?:at most|up to) (\d+) {_CASES}|number of {_CASES} [a-z ]{{0,30}}(\d+)")


class Rules:
    def __init__(self, clues: Clues, fit: Fit, inputs: list[str]) -> None:
        by_variable = columns_of(fit.layout, fit.names, list(map(lines_of, inputs)))
        self._clues = clues
        self._fit = fit
        self._columns = list(dict.fromkeys(by_variable))
        self._names = [column.name for column in by_variable]
        self._promises = Promises(clues, self._columns)
        self._lengths: dict[str, str] = {}
        """The word that n stands for in "a string of length n", if n is not in the input."""
        self._writing = Writing(fit.layout.text(self._names), inputs)

    def write(self) -> Writing | None:
        """None if the format's own reader does not accept the layout."""
        writing, layout = self._writing, self._fit.layout
        if guessed := list(dict.fromkeys(count.text(self._names) for count in self._fit.guessed)):
            writing.checks.append(f"the layout is guessed from the samples: is it right to count by {listed(guessed)}?")
        writing.checks += [f"{name} seems to count lines, but counts none here" for name in self._fit.idle]
        for column in self._columns:
            self._write_type(column)
        if not writing.reads_samples():
            return None
        failed = self._write_comparisons()
        write_graph(writing, self._promises, self._columns, self._names)
        self._promises.write_claims(writing)
        if layout.first_of_case is not None and not layout.cases:
            self._bound_cases()
        for column in self._columns:
            (self._finish_word if column.is_word else self._finish_number)(column)
        writing.checks += [f"not used: {sentence}" for sentence in (*failed, *self._promises.unused())]
        return writing if writing.reads_samples() else None

    def _write_comparisons(self) -> list[str]:
        """Returns the sentences with one that could not be used. Those about a subtask's smaller limits are skipped."""
        translator, failed = Translator(self._writing, self._clues, self._columns, self._lengths), []
        for sentence in self._clues.sentences:
            if not _SUBTASK.search(sentence) and (chains := translator.conditions_in(sentence)):
                self._promises.understood.add(sentence)
                if translator.is_conditional(sentence) or not translator.write(chains):
                    failed.append(sentence)
        return failed

    def _sentences_about(self, column: Column) -> list[str]:
        return [each for each in self._clues.sentences if column in self._promises.subjects(each)]

    def _is_word(self, column: Column) -> bool:
        """Digits make a word if they look like one or are called a string, unless the text bounds them as a number."""
        if not column.is_numeric:
            return True
        name, about = column.name, " ".join(self._sentences_about(column))
        is_called_one = re.search(
            rf"strings? {name}\b|\b{name}\S* (?:is a (?:\w+ )?string|consists)|in {name} is", about
        )
        return column.stated not in self._clues.numbers and bool(is_called_one or column.looks_like_word)

    def _write_type(self, column: Column) -> None:
        name, writing = column.name, self._writing
        column.is_word = self._is_word(column)
        if column.is_word:
            writing.types[name] = f"{self._alphabet(column)}{{{self._length(column)}}}"
            self._promises.understood.update(each for each in self._sentences_about(column) if "string" in each)
            return
        writing.numbers.append(name)
        if column.decimals:
            word = "".join(_DECIMALS.findall(" ".join(self._clues.sentences))[:1])
            stated = int(word) if re.fullmatch(r"\d|1[0-8]", word) else _NUMERALS.get(word, 0)
            writing.types[name] = f"real with {max(stated, column.decimals)} decimals"
            if stated < column.decimals:
                writing.checks.append(f"assumed {name}: it has as many decimals as in the samples")

    def _alphabet(self, column: Column) -> str:
        """From the nearest text that names all the characters of the samples."""
        seen, clues = set("".join(column.words)), self._clues
        names = {*self._fit.names, *clues.bounded}
        for sentences in (self._sentences_about(column), clues.sentences, clues.story):
            if seen <= (alphabet := alphabet_in(sentences, names)) and alphabet:
                self._promises.understood.update(each for each in sentences if alphabet_in([each], names))
                if sentences is clues.story:
                    self._writing.checks.append(f"assumed {column.name}: its characters are those of the story")
                return bracketed(alphabet)
        self._writing.checks.append(f"assumed {column.name}: its characters are those of the samples")
        return bracketed(assumed_alphabet(seen) or set("ab"))

    def _length(self, column: Column) -> str:
        """A count, if one is its length in every sample. Otherwise a wide range, for the conditions to narrow."""
        clues = self._clues
        counts = [count.text(self._names) for count in sorted(column.lengths or ())]
        place = next((each.sentence for each in clues.mentions if column.stated in each.names), len(clues.description))
        distances = [(far, count) for count in counts if (far := clues.distance("values", count, place)) is not None]
        if distances:
            return min(distances)[1]
        has_own_bounds = any(f"|{column.stated}" in sentence for sentence in clues.sentences if column.stated)
        if (names := [count for count in counts if count in self._names]) and not has_own_bounds:
            if not re.search(rf"\b{names[-1]}\b[^.]*length of", clues.text):
                self._writing.checks.append(f"assumed {column.name}: its length is {names[-1]}")
            return names[-1]
        if unread := next((name for name in clues.unread_lengths if name not in self._lengths), None):
            self._lengths[unread] = column.name
        return f"1,{_LONGEST_WORD}"

    def _finish_word(self, column: Column) -> None:
        """Moves the bounds of its length into its type, or assumes some."""
        name, writing = column.name, self._writing
        letters, is_wide, _ = writing.types[name].rpartition(f"{{1,{_LONGEST_WORD}}}")
        if not is_wide:
            return
        low, high = writing.range_of(f"len({name})")
        if high == _LONGEST_WORD:
            lengths = set(map(len, column.words))
            is_fixed = len(lengths) == 1 and (len(column.words) > 2 or lengths == {1})
            low, high = (min(lengths),) * 2 if is_fixed else (low, _round_above(max(lengths, default=1)))
            is_stated = is_fixed and (low == 1 or self._clues.distance("values", str(low), 0) is not None)
            if not is_stated:
                writing.checks.append(f"assumed {name}: its length is near those of the samples")
        writing.types[name] = letters + ("" if high == 1 else f"{{{low}}}" if low == high else f"{{{low},{high}}}")
        now_in_type = re.compile(rf"(?:\d+ <= )?len\({name}\) [<=]= [\d^* ]+")
        writing.conditions = [line for line in writing.conditions if not now_in_type.fullmatch(line)]

    def _finish_number(self, column: Column) -> None:
        """Assumes modest bounds, around the values of the samples, where the statement gave none."""
        name, writing = column.name, self._writing
        values = list(map(Fraction, column.words)) or [Fraction(1)]
        reach = _round_above(ceil(max(map(abs, values))))
        low, high = writing.range_of(name)
        least = -reach if min(values) < 0 else 0 if min(values) < 1 else 1
        lower = f"{least} <= " if low < -UNBOUNDED or (low < least and high > UNBOUNDED) else ""
        upper = f" <= {reach}" if writing.range_of(name, *[lower + name] * bool(lower))[1] > UNBOUNDED else ""
        if lower or upper:
            writing.conditions.append(f"{lower}{name}{upper}")
            is_stated = not upper and re.search(r"positive|non-negative", " ".join(self._sentences_about(column)))
            if not is_stated:
                writing.checks.append(f"assumed {name}: {lower}{name}{upper}")

    def _bound_cases(self) -> None:
        """Bounds the number of times that "repeat until end" repeats."""
        stated = next(filter(None, map(_MOST_CASES.search, self._clues.sentences)), None)
        first = next((each for each in self._columns if not each.is_list), None)
        if not (first and stated and self._writing.add(f"index({first.name}) <= {stated[1] or stated[2]}")):
            self._writing.checks.append("the cases are taken to go on until the input ends")


def _round_above(value: int) -> int:
    """The first power of ten from 10 on that is at least the value."""
    return int(10 ** len(str(max(value, 10) - 1)))
