"""What the description of the input says about its layout: which names stand together, and what is counted by what."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from verdictpad.drafting.conditions import NAME, chains_in, with_comparisons, without_chains

INDEXES = ("i", "j")

_COUNT = r"(?<![\w-])\(?((?:\d ?\*? ?)?[^\W\d_](?: ?[-+] ?\d)?|\d+)(?:_\{i\})?\)?"
_ADJECTIVES = r"(?: (?!(?:and|is|the|of|are|lines|rows)\b)[a-z-]{2,}){0,3}?"
_ROWS = re.compile(rf"{_COUNT}{_ADJECTIVES} (?:lines|rows|strings|cases|tests|queries|pairs|descriptions|blocks)\b")
_VALUES = re.compile(rf"{_COUNT}{_ADJECTIVES}[ -](?:integers|numbers|values|elements|characters?|letters|digits)\b")
_OF_LENGTH = re.compile(rf"\b(?:length|size) (?:of )?(?:exactly )?{_COUNT}(?!\w)|\|\w(?:_\{{i\}})?\| = {_COUNT}")
_LENGTH_OF_WORD = re.compile(
    r"string (?:\w+ ){0,4}?(?:length (\w)\b|(\w) (?:\w+ ){0,3}?(?:characters|letters))|\|\w\| = ([^\W\d])\b"
)
_ARTICLE = re.compile(r"(?<!integer )(?<!string )\b[aAI] (?!(?:and|or|is|are|of|consist\w*)\b)(?=[a-z\"]{2}|\w-|\d)")
_NOT_A_MENTION = re.compile(
    r"""(?x) \b\w-?th\b | 's\b | ["']\w["'] | \b(?:i\.e|e\.g)\. | \b(?:a-z|A-Z)\b
    | (?<!integer\ )(?<!integers\ )(?<!and\ )(?<![{,]) \b[ij]\b (?!\ \w\b)    # An index, and not a value of the input.
    """
)
_TAGGED = re.compile(
    rf"""(?x) (?: ^ | (?<=[\s(])" | (?<=:\ ) ) "? (\d|[-+?!*]|[A-Za-z]+) "?    # The fixed word,
    ((?:\ {NAME}){{0,6}}?) (?: " | $ | : | \ [—-]\  | \ \( )                    # and the names after it.
    """
)
_NOT_NAMES = {"and", "or", "the", "if", "is", "in", "of", "to", "for", "all", "where", "on", "end", "sum", "len", "mod"}

Direction = Literal["rows", "values"]


class Mention(NamedTuple):
    """Names that the text lists together, as "n and m"."""

    names: tuple[str, ...]
    sentence: int
    has_array: bool = False
    """Whether the last name is written with a range, as a[1..n]."""
    length: int = 0
    """The length of an array whose items are all written out."""
    is_weak: bool = False
    """Whether the names are only those of a condition."""


class Clues:
    def __init__(self, description: list[str], constraints: list[str], story: list[str]) -> None:
        """Each argument is a section's tidied sentences."""
        self.description = list(map(with_comparisons, description))
        self.constraints = list(map(with_comparisons, constraints))
        self.story = story
        self.sentences = self.description + self.constraints
        self.text = " ".join(self.description)
        everything = " ".join(self.sentences)
        self.first_index = {
            name: int(first) for name, first in re.findall(r"\b(\w+)(?:_\{\w+\})?\[(\d)\.\.", everything)
        }
        numbered, lettered = (set(re.findall(rf"(\w+)_\{{{each}", everything)) for each in ("[01]", r"\d?[^\W\d]"))
        self._indexed = {*self.first_index, *re.findall(r"(\w+)_\{[ij]", everything)} | numbered & lettered
        chains = [chain for sentence in self.sentences for chain in chains_in(sentence)]
        self.bounded = {self.variable(name) for chain in chains for name in chain.names()} - {*INDEXES, *_NOT_NAMES}
        """The names that take part in a condition."""
        terms = (each for chain in chains if "<" in str(chain) for term in chain.terms for each in term)
        self.numbers = {self.variable(term) for term in terms if re.fullmatch(NAME, term)}
        """The names that are compared as numbers."""
        mentions = [each for number in range(len(self.sentences)) for each in self._mentions(number)]
        listed = {name for mention in mentions if not mention.is_weak for name in mention.names}
        lengths = ("".join(names) for names in _LENGTH_OF_WORD.findall(everything))
        self.unread_lengths = [name for name in dict.fromkeys(lengths) if name not in listed]
        """The names that stand for a word's length, but are not in the input themselves."""
        self.mentions = [mention for mention in mentions if mention.names[0] not in self.unread_lengths]
        self.counts = list(self._counts(self.sentences))
        of_rows = " ".join(text for direction, text, _ in self.counts if direction == "rows")
        self.counters = set(re.findall(r"[^\W\d]", of_rows))
        """The names that say how many lines there are."""
        self.alternatives = self._alternatives(self.description + story)
        """The names after each fixed word, from forms such as "1 l r"."""

    def variable(self, name: str) -> str:
        """The name in the format: a for a_{i} or a[1..n], and x1 for x_{1} unless x is an array."""
        base = re.split(r"[_\[]", name)[0]
        if base in self._indexed or "[" in name:
            return base
        return re.sub(r"[\W_]", "", name.replace("'", "2"))

    def names_in(self, sentence: str) -> set[str]:
        return set(map(self.variable, re.findall(NAME, _ARTICLE.sub("", sentence))))

    def _is_name(self, word: str) -> bool:
        is_mathematical = re.fullmatch(r"\w\d?'?|\w+[_\[].*|[A-Z]{2}", word)
        return bool(is_mathematical or word in self.bounded)

    def _mentions(self, number: int) -> Iterator[Mention]:
        sentence, is_description = self.sentences[number], number < len(self.description)
        text = _NOT_A_MENTION.sub("…", _ARTICLE.sub("", without_chains(sentence)))
        for pattern in (_ROWS, _VALUES, _OF_LENGTH):
            text = pattern.sub("…", text)
        listed: list[str] = []
        seen: set[str] = set()
        for word in [*re.findall(rf"\d\w*|{NAME}|[^\s,]", text if is_description else ""), "."]:
            if re.match(NAME, word) and self._is_name(word):
                listed.append(word)
            elif word != "and" and listed:
                names = tuple(map(self.variable, listed))
                is_written_out = len(names) > 1 and len(set(names)) == 1  # As in "a_{i,1} a_{i,2}".
                names = tuple(dict.fromkeys(names))
                yield Mention(names, number, "[" in listed[-1] or is_written_out, len(listed) * is_written_out)
                seen.update(names)
                listed = []
        terms = (term for chain in chains_in(sentence) for term in chain.terms[1:-1] or chain.terms[:1])
        for name in dict.fromkeys(self.variable(each) for term in terms for each in term if re.fullmatch(NAME, each)):
            if name in self.bounded - seen:
                yield Mention((name,), number, is_weak=True)

    def _counts(self, sentences: list[str]) -> Iterator[tuple[Direction, str, int]]:
        """What is counted, by which expression, and in which sentence. An expression has no spaces and no "*"."""
        first_sentence = {name: each.sentence for each in reversed(self.mentions) for name in each.names}
        yield from (("values", str(each.length), each.sentence) for each in self.mentions if each.length)
        for opening in self.mentions[:1]:
            if len(opening.names) == 1 and "number of" in sentences[opening.sentence]:
                yield "rows", opening.names[0], opening.sentence
        for number, sentence in enumerate(sentences):
            found: list[tuple[Direction, str, int]] = []
            found += [("rows", count, number) for count in _ROWS.findall(sentence)]
            found += [("values", count, number) for count in _VALUES.findall(sentence)]
            found += [("values", "".join(counts), number) for counts in _OF_LENGTH.findall(sentence)]
            for first, last in re.findall(r"\[(\d)\.\.([^\]]+)\]", sentence):
                found.append(("values", _shifted(last, 1 - int(first)), number))
            # The last row shows their number, as in "u_{M} v_{M}".
            for name, last in re.findall(r"(\w+)_\{(\d?[^\W\dij][^{},]*)", sentence):
                first = min(re.findall(rf"\b{name}_\{{([012])\b", self.text), default="1")
                found.append(("rows", _shifted(last, 1 - int(first)), first_sentence.get(name, number)))
            yield from ((direction, re.sub(r"[ *]", "", count), place) for direction, count, place in found)

    def _alternatives(self, sentences: list[str]) -> dict[str, tuple[str, ...]]:
        alternatives: dict[str, tuple[str, ...]] = {}
        for form in (form for sentence in sentences for form in _TAGGED.finditer(sentence)):
            words = form[2].split()
            if all(map(self._is_name, words)) and not alternatives.get(form[1]):
                alternatives[form[1]] = tuple(map(self.variable, words))
        return alternatives

    def distance(self, direction: Direction, count: str, sentence: int) -> int | None:
        """How many sentences away the text gives this count. None if it does not."""
        count = count.replace(" ", "").replace("*", "")
        distances = [
            abs(place - sentence) + 2 * (each != direction) for each, text, place in self.counts if text == count
        ]
        return min(distances, default=None)


def _shifted(expression: str, by: int) -> str:
    """The expression plus a number: "n-1" shifted by 1 is "n"."""
    match = re.fullmatch(r"(.*?)((?:^|[-+])\d{1,9})?", expression.replace(" ", ""))
    assert match
    total = int(match[2] or 0) + by
    return f"{match[1]}{total:+}".removesuffix("+0").removeprefix("+")
