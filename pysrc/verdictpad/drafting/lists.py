"""Rules for what is said of a list as a whole: that it is distinct, sorted or a permutation, or has a certain value."""

import re
from functools import partial
from itertools import combinations

from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import written
from verdictpad.drafting.leftovers import is_told
from verdictpad.drafting.phrase import Phrase, Rule
from verdictpad.drafting.sentences import CHAIN, NAME, NAMES, VALUE
from verdictpad.drafting.subjects import TYPE

_DISTINCT = (
    r"\b(?:distinct|different|unique)\b(?! from)"
    r"|\bno two (?!adj|neigh|consec)(?:\w+ ){1,3}"
    r"(?:are (?:the same|equal|identical)|coincide|(?:have|with|share|(?:are )?at) the same \w+)"
    r"|\btwo \w+ (?:are|will) never (?:\w+ ){0,3}the same \w+"
    r"|(?:相|すべて|全て)異な|互不相同|两两不同|各不相同|различны\w*|서로 다\w+"
)
_PERMUTATION = (
    rf"(?:each|every) (?:integer|number)(?: (?:from|between|to|and|{VALUE}))* "
    r"(?:occurs|appears)(?: in \S+)? exactly once"
    rf"|permutations?(?: of(?: (?:the|all|integers|numbers|size|length|from|first))*(?: {VALUE}(?:,| to| through)?)+)?"
    rf"|перестановк\w+|(?:{VALUE} [の的])?(?:排列|順列|並[びべ]替え|순열)"
)
_PAIRS = r"\b(?:pairs?|points|cells|edges|segments|squares|locations)\b"
_PLACES = r"points|coordinates|positions|same (?:spot|place|position|location|point)"


def _write_permutation(phrase: Phrase) -> bool:
    lists = phrase.about(lambda each: each.is_list and not each.is_word)
    if phrase.declared and set(lists).isdisjoint(phrase.declared):
        return False
    from_zero = (f"{each.name} is a permutation of 0..{phrase.writing.length_of(each)}-1" for each in lists)
    return _add_claim(phrase, lists, "a permutation") or phrase.add(from_zero)


def _add_claim(phrase: Phrase, lists: list[Column], claim: str) -> bool:
    """Of a table it is taken to hold across the rows, unless it is said of each row or the samples deny that."""
    lines = [f"{each.name} is {claim}" for each in lists]
    is_table = all(each.is_array and each.repeats and len(each.repeats[-1].body) == 1 for each in lists)
    is_of_whole = is_table and not re.search(r"\b(?:each|every) (?!integer|number)", phrase.sentence.shape)
    return (is_of_whole and phrase.add(f"{line} across rows" for line in lines)) or phrase.add(lines)


def _write_order(lines: list[str], phrase: Phrase) -> bool:
    """Keeps the first of the `lines` that the samples obey."""
    lists = phrase.about(lambda each: each.is_list)
    is_clear = len(lists) == 1 or all(each.is_array for each in lists)
    return is_clear and any(phrase.add(line.format(each.name) for each in lists) for line in lines)


def _write_distinct(phrase: Phrase) -> bool:
    if re.search(r"number of $|(?:between|connects?|connecting) two $", phrase.before):
        return False
    clause = re.split("[;—]|, (?:and )?all", phrase.before)[-1]
    words = clause + phrase[0] + phrase.after[:20]
    if re.search(r"\b(?:characters|letters|digits)\b", words) and (found := phrase.about(lambda each: each.is_word)):
        return phrase.add(f"{each.name} is free of repeated letters" for each in found)
    runs = re.findall(rf"^ (?:\w+ ){{1,2}}({NAMES})", phrase.after) or re.findall(NAMES, clause)[::-1]
    run = next(filter(phrase.named, runs), "")
    named, formulas = phrase.named(run), phrase.sentence.nodes(run)
    lists = [each for each in named if each.is_list]
    if any(each.kind == "tuple" for each in formulas):  # As in "(x_i, y_i) are distinct".
        return len(lists) == len(named) == len(formulas[0].names) and _add_distinct(phrase, lists)
    if 1 < len(named) < 6 and not any(each.is_array for each in named) and not re.search(_PAIRS, clause):
        is_within_row = not lists or "all" not in phrase.sentence.shape.split()
        return is_within_row and phrase.add(f"{one.name} != {other.name}" for one, other in combinations(named, 2))
    if lists:
        return (len(lists) == 1 or "each" in clause) and _add_claim(phrase, lists, "distinct")
    return _add_distinct(phrase, _unnamed(phrase, words))


def _add_distinct(phrase: Phrase, row: list[Column]) -> bool:
    if len(row) < 2:
        return _add_claim(phrase, row, "distinct")
    return phrase.add([f"{' '.join(each.name for each in row)} is distinct"])


def _unnamed(phrase: Phrase, words: str) -> list[Column]:
    """What "all the heights" are: the list that was described with that noun, or else the one described last."""
    subjects, sentence = phrase.subjects, phrase.sentence
    lists = [each for each in subjects.columns if each.is_list and each.stated.sentence <= sentence.number]
    nouns = set(re.findall(r"\b([a-z]{3,})s\b", words)) - {"integer", "number", "value"}
    called = [each for each in lists if any(noun in subjects.declaration(each) for noun in nouns)]
    candidates = [each for each in phrase.declared if each.is_list] or called
    is_only_row = len({each.rows[0] for each in lists}) == 1
    if not candidates and re.search(r"\b(?:all|pairwise|each|no two|are)\b", words):
        candidates = lists
    if not candidates or not (is_only_row or sentence.section == "input"):
        return []
    row = [each for each in candidates if each.rows == candidates[-1].rows]
    if len(row) == 1:
        return row if sentence.is_about_input or called else []
    if len(row) == 2 and re.search(f"{_PAIRS}|elements|coordinates", words):
        return row
    return [each for each in row if each.name in list("xyzXYZ") and re.search(_PLACES, words)]


def _write_some_query(phrase: Phrase) -> bool:
    tags = [tag for found, tag in phrase.subjects.tags_in(phrase.sentence) if found.start() >= phrase.match.start()]
    return len(tags) == 1 and phrase.add([f'count("{tags[0]}") >= 1'])


def _write_some_item(phrase: Phrase) -> bool:
    """As in "there is an i such that t_i = 3". If t is not a column, it is the fixed word of the alternatives."""
    test, columns = phrase.formula("test"), phrase.named(phrase["test"])
    if len(test.parts) != 2 or len(test.names) != 1 or test.parts[0].parts != tuple(test.names):
        return False
    value, sign = test.parts[1].parts[0], "==" if phrase["exactly"] else ">="
    if test.text != "==":
        return sign == ">=" and phrase.add_some(test)
    counted = f"{columns[0].name}, {written(value)}" if columns else f'"{value.text}"'
    return phrase.add([f"count({counted}) {sign} 1"])


EXISTENCE_RULES: list[Rule] = [
    (rf"(?P<test>{CHAIN}) for some", _write_some_item),
    (rf"(?:at least one|exists an?) (?:\w+ ){{0,5}}?(?:{TYPE})", _write_some_query),
    (
        r"there (?:is|exists) (?:(?P<exactly>exactly one )|an? |at least one |one or more )?"
        rf"(?:\w+ )?{NAME}(?: \({CHAIN}\))? such that (?P<test>{CHAIN})",
        _write_some_item,
    ),
]
"""These come before the comparisons, which would be taken to hold for every value."""

_SORTED, _INCREASING = "{} is sorted", "{} is increasing"
RULES: list[Rule] = [
    (_PERMUTATION, _write_permutation),
    (_DISTINCT, _write_distinct),
    (r"(?:sorted in (?:the )?)?non-?(?:decreasing|descending)|\bsorted(?! in| by)", partial(_write_order, [_SORTED])),
    (r"(?:sorted in (?:the )?)?non-?(?:increasing|ascending)", partial(_write_order, ["{0}[i] >= {0}[i + 1]"])),
    (r"(?:sorted in (?:the )?)?(?<!-)(?:strictly )?\bincreasing", partial(_write_order, [_INCREASING, _SORTED])),
    (r"(?:sorted in (?:the )?)?(?<!-)\bascending", partial(_write_order, [_SORTED])),
    (
        r"(?:sorted in (?:the )?)?(?<!-)(?:strictly )?\b(?:decreas|descend)ing",
        partial(_write_order, ["{0}[i] > {0}[i + 1]"]),
    ),
]


def _write_named(claim: str, phrase: Phrase) -> bool:
    lists = [each for each in phrase.named(phrase["list"]) if each.is_list]
    return (len(lists) == 1 or phrase[0] == "permutations") and _add_claim(phrase, lists, claim)


STORY_RULES: list[Rule] = [
    (rf"permutations?(?=(?: of(?: \S+){{1,6}}?)?[,:]? (?P<list>{NAMES}))", partial(_write_named, "a permutation")),
    (rf"distinct(?= (?:\w+ ){{0,2}}?\w+,? (?P<list>{NAME}))", partial(_write_named, "distinct")),
    (_DISTINCT, lambda phrase: is_told(phrase.sentence) and _write_distinct(phrase)),
]
"""A story's words count only if they are about a list by name, or clearly promise something."""
