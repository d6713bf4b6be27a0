"""What a description in prose says about the layout: which names stand together, and what is counted by what."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from verdictpad.drafting.chains import without_dots
from verdictpad.drafting.formulas import INDEXES, Node, key_of, span_of
from verdictpad.drafting.sentences import LITERAL, NAME, NAMES, NUMERALS, VALUE, Sentence

_COUNT = rf"({VALUE}|\b(?:{'|'.join(NUMERALS[2:])})\b)"
_ADJECTIVES = (
    r"(?:,? (?!(?:and|is|the|of|are|in|on|lines|rows|over|across|among|for|to|denot\w+)\b)[a-zа-я-]{2,}){0,3}?"
)
_ROWS = (
    rf"{_COUNT}{_ADJECTIVES} (?:lines?\b|rows|strings|words|(?:test)?cases|tests|queries|pairs|descriptions|blocks"
    r"|строк|行|组|개의 줄|줄)"
)
_VALUES = (
    rf"{_COUNT}{_ADJECTIVES} (?:integers?\b|numbers|values|elements|characters?|letters|digits|symbols"
    r"|чис[ел]|символ|个|個|개)"
)
_LINES = rf"(?:^|(?:next|following|then|follow|last) ){VALUE} lines|{VALUE} lines follow"
NUMBER_OF_CASES = r"number of (?:the )?(?:input )?(?:test|case|data ?set|scenario|quer)|组数"
_OF_LENGTH = rf"(?:\b(?:length|size)(?: of| is)?(?: exactly)?|длины|长度为|長さ|길이가) ({VALUE})"
_NOT_A_MENTION = (
    rf"{NAME} (?:-(?:st|nd|rd|th)\b|th\b|'s|번째|番目)|第 {NAME}|(?:from|between) {VALUE} (?:to|and) {VALUE}"
)
_FORM = (
    rf"(?:(?:^|(?<=[:,;(] )|(?<=or )|(?<=form )|(?<=format )|(?<=either )|(?<=as ))({VALUE})|({LITERAL}))((?: {NAME})*)"
)
_CLOSING_LINE = (
    r"end of (?:the )?(?:input|file)|input (?:ends|terminates|is terminated|will (?:end|be terminated))|terminat"
    r"|last (?:data ?set|(?:test )?case) (?:is|will be) followed|last line .*not be processed|结束|終わり|마지막"
)

Direction = Literal["rows", "values"]


class Mention(NamedTuple):
    """Names that the text lists together, as "n and m"."""

    keys: tuple[str, ...]
    sentence: int
    array: Node | None = None
    """The last of them, if it is written as a range."""
    indexes: int = 0
    """How many the last has: one for x_i, and two for a_{i,j}."""
    is_weak: bool = False
    """Whether the names are only those of a condition."""


class Count(NamedTuple):
    direction: Direction
    formula: Node
    sentence: int


class Clues:
    def __init__(self, sentences: list[Sentence]) -> None:
        self.sentences = [each for each in sentences if each.is_about_input]
        self.description = " ".join(each.shape for each in sentences if each.section == "input")
        chains = [chain for each in self.sentences for chain in _chains(each)]
        self.bounded = {key for node in chains for key in _keys(node)}
        """The names that take part in a condition."""
        members = (each for node in chains if "<" in node.text for term in node.parts for each in term.parts)
        self.numbers = {key_of(each) for each in members if each.kind in ("name", "range")}
        """The names that are compared as numbers."""
        self.ranges = {key: ends for node in chains for key, ends in _ranges(node)}
        """The least and the greatest value of a name, where both are constants."""
        mentions = [mention for each in self.sentences for mention in _mentions(each)]
        listed = {key for mention in mentions if not mention.is_weak for key in mention.keys}
        lengths = (key_of(each.formulas[mark]) for each in self.sentences for mark in _lengths_of_words(each))
        products = {each.keys[0] for each in mentions if len(each.keys[0]) > 1 and listed >= set(each.keys[0])}
        unread = (set(lengths) | products) - listed
        self.mentions = [mention for mention in mentions if mention.keys[0] not in unread]
        self.wanted = {key for mention in self.mentions for key in mention.keys} & (
            self.bounded | _declared(self.sentences)
        )
        """The names that are surely in the input."""
        self.wanted |= {mention.keys[-1] for mention in self.mentions if mention.array}
        self.counts = [count for each in self.sentences for count in _counts(each)]
        lines = (node for each in self.sentences for node in each.nodes("".join(re.findall(_LINES, each.shape))))
        self.counters = {key for node in lines for key in _keys(node)}
        """The names that say how many lines there are."""
        self.starts_with_cases = False
        """Whether the first line has the number of test cases, so that all the rest should be inside them."""
        for opening in self.mentions[:1]:
            self.starts_with_cases = bool(re.search("number of test", self.sentences[opening.sentence].shape))
            if len(opening.keys) == 1 and "number of" in self.sentences[opening.sentence].shape:
                self.counts.append(Count("rows", Node("name", text=opening.keys[0]), opening.sentence))
                if re.search(NUMBER_OF_CASES, self.sentences[opening.sentence].shape):
                    self.counters.add(opening.keys[0])
        self.forms = {tag: tuple(map(key_of, names)) for tag, names in forms_in(sentences).items()}
        self.has_closing_line = bool(re.search(_CLOSING_LINE, self.description))


def forms_in(sentences: list[Sentence]) -> dict[str, list[Node]]:
    """The names after each fixed word, from forms such as "1 l r"."""
    forms: dict[str, list[Node]] = {}
    for sentence in sentences:
        for form in re.finditer(_FORM, sentence.shape) if sentence.section != "output" else ():
            tag, *names = sentence.nodes(form[0])
            is_alone = sentence.shape[form.end() : form.end() + 2] in ("", ":", ": ", " —", " -", " (") or form[2]
            is_tag = tag.kind == "literal" or (tag.kind == "number" and len(tag.text) == 1)
            is_form = is_tag and (names or is_alone) and all(name.kind == "name" for name in names)
            if is_form and not forms.get(tag.text) and " " not in tag.text:
                forms[tag.text] = names
    # A word in quotes with no names after it is a form only where it starts an item, or is a number among others.
    starts = {each.nodes(each.shape[0])[0].text for each in sentences if each.nodes(each.shape[:1])}
    is_numbered = any(tag.isdecimal() and names for tag, names in forms.items())
    return {tag: names for tag, names in forms.items() if tag.isdecimal() == is_numbered and (names or tag in starts)}


def _declared(sentences: list[Sentence]) -> set[str]:
    """As in "the second line contains a string s"."""
    pattern = rf"line\b[^—:(]*? (?:contains|string) ({NAMES})(?= —|[,.(]| of| \()"
    runs = ((each, run) for each in sentences for run in re.findall(pattern, each.shape.partition("—")[0] + "—"))
    return {key for sentence, run in runs for node in sentence.nodes(run) for key in _keys(node)}


def _chains(sentence: Sentence) -> list[Node]:
    return [each for node in sentence.nodes() if node.kind == "chain" for each in without_dots(node)]


def _ranges(node: Node) -> Iterator[tuple[str, tuple[int, int]]]:
    low, high = (term.parts[0].integer for term in (node.parts[0], node.parts[-1]))
    if low is not None and high is not None and ">" not in node.text:
        yield from ((key_of(each), (low, high)) for term in node.parts for each in term.parts if each.kind == "name")


def _keys(node: Node) -> list[str]:
    if node.kind in ("name", "range"):
        return [] if key_of(node) in INDEXES else [key_of(node)]
    return [key for part in node.parts for key in _keys(part)]


def _lengths_of_words(sentence: Sentence) -> list[str]:
    phrase = rf"string (?:\S+ ){{0,4}}?(?:length ({NAME})|({NAME}) (?:\w+ ){{0,3}}?(?:characters|letters))"
    return ["".join(marks) for marks in re.findall(phrase, sentence.shape)]


def _mentions(sentence: Sentence) -> Iterator[Mention]:
    text = sentence.shape
    for pattern in (_NOT_A_MENTION, _ROWS, _VALUES, _OF_LENGTH):
        text = re.sub(pattern, "…", text)
    seen: set[str] = set()
    for run in re.findall(NAMES, text) if sentence.section == "input" else ():
        names = [each for node in sentence.nodes(run) for each in (node.parts if node.kind == "tuple" else [node])]
        names = [each for each in names if each.kind in ("name", "range")]
        if all(key_of(each) in INDEXES for each in names) and not re.search(f"(?:integer|number)s? {run}", text):
            continue
        while names:  # An array ends its line.
            stop = next((n for n, each in enumerate(names, 1) if each.kind == "range"), len(names))
            keys, last = tuple(dict.fromkeys(map(key_of, names[:stop]))), names[stop - 1]
            yield Mention(keys, sentence.number, last if last.kind == "range" else None, _indexes(last))
            seen.update(keys)
            names = names[stop:]
    for node in _chains(sentence):
        for member in (each for term in node.parts[1:-1] or node.parts for each in term.parts):
            name = member.parts[0] if member.text == "abs" else member
            if name.kind in ("name", "range") and (keys := tuple(set(_keys(name)) - seen)):
                seen.update(keys)
                yield Mention(keys, sentence.number, indexes=_indexes(name), is_weak=True)


def _indexes(name: Node) -> int:
    return sum(len(each.text) for each in name.parts if each.text in INDEXES) if name.kind == "name" else 0


def _counts(sentence: Sentence) -> Iterator[Count]:
    phrases: list[tuple[Direction, str]] = [("rows", _ROWS), ("values", _VALUES), ("values", _OF_LENGTH)]
    for direction, pattern in phrases:
        for mark in re.findall(pattern, sentence.shape):
            is_whole = re.search(rf"(?:case|test|set|input|query) \w+ (?:of )?{mark} lines", sentence.shape)
            is_row_of_names = pattern == _VALUES and (sentence.formula(mark).integer or 9) < 5
            if not (is_row_of_names or (is_whole and mark in NUMERALS)):
                yield Count(direction, sentence.formula(mark), sentence.number)
    for node in sentence.nodes():
        if node.kind == "range" and (length := length_of(node)):
            yield Count("values", length, sentence.number)


def length_of(array: Node) -> Node | None:
    return span_of(*(end.parts[-1] for end in array.parts))
