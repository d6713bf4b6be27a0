"""Rules for what is said of words: their lengths, and which letters stand where."""

import re
from functools import partial

from verdictpad.drafting import bounds
from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import chain, key_of
from verdictpad.drafting.phrase import Phrase, Rule
from verdictpad.drafting.sentences import CHAIN, ITEM, LITERAL, NAME, NUMERAL, VALUE

_AMOUNT = f"{VALUE}|{NUMERAL}"
_UNITS = r"(?:(?:character|letter|digit|symbol)s?\b(?! after)|символ|文字(?![目列以])|个\w*字[符母]|개의 문자)"
_NEIGHBOURS = (
    r"no two (?:adjacent|neighbou?ring|consecutive) (?:equal \w+|\w+(?: (?:in|of) \S)? are (?:equal|the same))"
)
_SIGNS = {"exactly": "==", "only": "==", "at least": ">=", "at most": "<="}


def _words(phrase: Phrase) -> list[Column]:
    return phrase.about(lambda each: each.is_word)


def _note_last_subscript(phrase: Phrase) -> bool:
    """In s_1 s_2 ... s_n, n is the length of s."""
    node, words = phrase.formula(0), phrase.named(phrase[0])
    if node.kind == "range" and words and words[0].is_word and not words[0].is_list:
        phrase.subjects.lengths.setdefault(node.parts[1].parts[-1].text, words[0])
    return False


def _note_equation(phrase: Phrase) -> bool:
    """As in n = |s|, where n is not in the input."""
    node, words = phrase.formula(0), phrase.named(phrase[0])
    if node.text != "==" or len(node.names) != 2 or len(words) != 1 or not words[0].is_word:
        return False
    name, length = sorted((term.parts[0] for term in node.parts), key=lambda each: each.text == "abs")
    if is_length := name.kind == "name" and not name.parts and length.text == "abs":
        phrase.subjects.lengths[name.text] = words[0]
    return is_length


def _write_length(phrase: Phrase) -> bool:
    """A length that is not in the input becomes a name for that word's length."""
    sentence, length, lengths = phrase.sentence, phrase.formula("length"), phrase.subjects.lengths
    limits = (found for pattern in bounds.PATTERNS for found in sentence.unused(pattern))
    if any(found.start() <= phrase.match.start("length") < found.end() for found in limits):
        return False
    words, named = bounds.words_of(phrase, phrase["names"]), phrase.named(phrase["length"])
    if not words or any(each.is_word for each in named):
        return False
    if length.kind == "name" and len(length.text) == 1 and not named:
        lengths.setdefault(key_of(length), words[0])
    others = [each.length for each in words if each is not lengths.get(length.text)]
    return not others or phrase.add_chain(chain(others, [length], signs="=="))


LENGTH_RULES: list[Rule] = [
    (NAME, _note_last_subscript),
    (CHAIN, _note_equation),
    (rf"{bounds.LENGTH}(?: (?:is|are|equals?|equal to|exactly|both|each))* (?P<length>{_AMOUNT})", _write_length),
    (
        rf"(?<!no )(?<!any )(?<!the )(?<!first )(?<!last )(?P<length>{_AMOUNT})"
        rf"(?=(?: (?!and|or|lines|of|the|is|are|strings|rows|words)[a-zа-я-]+){{0,4}}? {_UNITS})",
        _write_length,
    ),
]
"""These come before all other rules, because a length may give a name its meaning."""


def _write_same_length(phrase: Phrase) -> bool:
    named = [each for each in phrase.named(phrase.sentence.shape) if each.is_word]
    words = named if len(named) > 1 else [each for each in phrase.subjects.columns if each.is_word]
    return len(words) > 1 and phrase.add([" == ".join(f"len({each.name})" for each in words)])


def _write_occurrences(phrase: Phrase) -> bool:
    """As in "there is exactly one S" and "S and T each occur exactly once"."""
    if phrase["times"] in ("once", "twice"):
        letters = phrase.sentence.nodes("".join(re.findall(LITERAL, phrase.before)))
        times = ["1" if phrase["times"] == "once" else "2"]
    else:
        letters, times = phrase.formulas("letter"), phrase.spelled(phrase.formula("times"))
    if not times or any(len(each.text) > 1 for each in letters):
        return False
    is_for_each = re.search(r"\b(?:each|every) (?!of)|test|string", phrase.sentence.shape)
    names = [word.name + "[i]" * bool(word.depth and (is_for_each or not word.is_in_rows)) for word in _words(phrase)]
    bound = f"{_SIGNS[phrase['sign']]} {times[0]}"
    return phrase.add(f'count({name}, "{letter.text}") {bound}' for name in names for letter in letters)


def _write_letter(phrase: Phrase) -> bool:
    sign, letter = "!=" if phrase["not"] else "==", phrase.formula("letter").text
    places = phrase.spelled(phrase.formula("place")) if phrase["place"] else []
    place = places[0] if places else "len({})" if phrase["end"] in ("last", "end") else "1"
    words = phrase.named(phrase["word"]) if places or phrase["end"] else []
    return phrase.add(f'letter({each.name}, {place.format(each.name)}) {sign} "{letter}"' for each in words)


def _write(line: str, phrase: Phrase) -> bool:
    return phrase.add(line.format(each.name) for each in _words(phrase))


RULES: list[Rule] = [
    (r"(?:same|equal) lengths?|lengths of \S and \S are (?:equal|the same)|長さは等しい", _write_same_length),
    (
        rf"(?:(?:contain\w*|exists?) )?(?P<sign>{'|'.join(_SIGNS)}) (?P<times>once|twice|{_AMOUNT})"
        rf"(?: (?:\w+ ){{0,4}}?(?P<letter>{LITERAL}))?",
        _write_occurrences,
    ),
    (rf"(?P<word>{NAME}) does (?P<not>not) (?P<end>begin|start|end) with (?:an? )?(?P<letter>{ITEM})", _write_letter),
    (
        rf"(?:(?P<end>first|last)|(?P<place>{VALUE}) -\w+) (?:character|letter|digit) (?:of|in) (?P<word>{NAME}) "
        rf"is (?P<not>not )?(?P<letter>{ITEM}|zero)(?![ ,]+or)",
        _write_letter,
    ),
    (r"palindrom\w+|回文", partial(_write, "{} is a palindrome")),
    (r"(?:regular|correct|balanced|valid) (?:bracket|parenthes.s) \w+", partial(_write, "{} is a bracket sequence")),
    (_NEIGHBOURS, partial(_write, "{} is free of equal neighbours")),
    (rf"odd length|length of (?:\w+ ){{0,2}}{NAME} is odd", partial(_write, "len({}) % 2 == 1")),
    (rf"even length|length of (?:\w+ ){{0,2}}{NAME} is even", partial(_write, "len({}) % 2 == 0")),
    (r"(?:without|no|(?:\w+n't|not) \w+(?: any)?)(?: \w+)? leading zero\w*", partial(_write, 'letter({}, 1) != "0"')),
]
