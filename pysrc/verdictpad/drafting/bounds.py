"""Reads the bounds that are given in words, such as "the sum of n does not exceed 1000"."""

import re

from verdictpad.drafting.columns import Column
from verdictpad.drafting.formulas import Node, call, chain, key_of
from verdictpad.drafting.phrase import Phrase, Rule
from verdictpad.drafting.sentences import CHAIN, NAMES, NUMERAL, VALUE

_LOW, _HIGH = f"(?P<low>{VALUE}|{NUMERAL})", f"(?P<high>{VALUE}|{NUMERAL})"
_NOT = r"(?:(?:does|do|will|must|should|can|is|are) ?(?:not|n't)|won't|not?|never)(?: be)?"
_AT_MOST = rf"(?:{_NOT} (?:exceed\w*|(?:more|greater|larger|longer|bigger) than)|at most|up to|less than or equal to)"
_AT_LEAST = rf"(?:{_NOT} (?:less|fewer|smaller|shorter) than|at least|(?:greater|more) (?:than or equal to|or equal))"
PATTERNS = (
    rf"(?:between|from|(?:in|within) the range(?: from| of| between)?|от) {_LOW} (?:and|to|through|до) {_HIGH}",
    rf"(?<=length ){_LOW} to {_HIGH}",
    rf"{_LOW} (?:文字)?(?:以上|이상|보다 크거나 같고,?) {_HIGH} (?:文字)?(?:以下|이하|보다 작거나 같)",
    rf"(?:in|within|from) (?:the )?(?:range|interval|segment) (?P<interval>{VALUE})",
    rf"{_AT_LEAST} {_LOW},? (?:and|but) (?:is )?{_AT_MOST} {_HIGH}",
    rf"(?:{_AT_MOST}|не (?:прев[оы]\w+|бол[ье]\w+)|不超过) {_HIGH}",
    rf"{_HIGH} (?:or (?:less|fewer)|以下|이하|보다 작거나 같|[을를] 넘지 않)",
    rf"{_AT_LEAST}(?: than)? {_LOW}",
    rf"{_LOW} (?:or (?:more|greater)|以上|이상)",
    rf"(?:strictly )?(?:less|smaller) than (?P<above>{VALUE})",
    rf"(?:strictly )?(?:greater|larger|more) than (?P<below>{VALUE})",
    rf"(?:is equal to|equals) (?P<equal>{VALUE})",
)

_LINK = (
    r"(?:[, (はがの은는]|\b(?:is|are|an?|all|each|both|be|will|must|always|integers?|numbers?|positive|non-negative"
    r"|lies?|and|which|that|of them|ha(?:s|ve)|values?|ranges?|also|real|distinct|different|inclusive|given"
    r"|guaranteed to)\b){0,24}+$"
)
"""The words between a bound and what it is on."""
_UNNAMED = (
    r"\b(?:integers?|numbers?|values?|elements?|coordinates?|positions?|each|they|it)\b"
    r"(?: (?:of|in|on) (?:\w+ ){0,2}\w+)?"
)
_ADJECTIVES = r"(?: [a-z-]+){0,4}?"
_LETTERS = re.compile(rf"(?:,? \(?inclusive\)?,?)?{_ADJECTIVES} (?:character|letter|digit|symbol)s?\b(?! after)")
LENGTH = (
    r"(?:\blengths?|\bsize|\bnumber of (?:letters|characters|symbols)(?= in)|длин\w+|长度\w*|長さ\w*|길이\w*)"
    rf"(?: (?:of|(?<=s )in){_ADJECTIVES}(?: (?P<names>{NAMES}))?)?"
)
_SUM = re.compile(
    r"(?:\bsums?\b|\btotal\b|сумм\w+)(?P<what>(?:(?! at (?:most|least)).)*?)"
    r"(?: (?:over|across|for|in|on|among|по)\b.*)?$"
)
_SUM_BEFORE = re.compile(rf"(?P<what>{VALUE}) \w*(?:総和|[之总的]和|의 합)\w*[ ,]*$")
_CASES = r"(?:data ?sets|(?:test )?cases)"


def _write_bound(phrase: Phrase) -> bool:
    if _write_most_cases(phrase):
        return True
    start, members = _quantity(phrase)
    if some := re.search(r"(?:at least one|one|some) of\b", phrase.before):
        start, chains = some.start(), [_chain(phrase, [each]) for each in members]
        is_kept = phrase.add_some(chains[0]) if len(chains) == 1 else phrase.add_either(*chains)
    else:
        is_kept = bool(members) and phrase.add_chain(_chain(phrase, members))
    if is_kept:
        phrase.use(start)
    return is_kept


RULES: list[Rule] = [(pattern, _write_bound) for pattern in PATTERNS]


def _chain(phrase: Phrase, members: list[Node]) -> Node:
    for side, sign in (("equal", "=="), ("interval", "∈")):
        if phrase[side]:
            return chain(members, [phrase.formula(side)], signs=sign)
    lower = [([phrase.formula(side)], sign) for side, sign in (("low", "<="), ("below", "<")) if phrase[side]]
    upper = [([phrase.formula(side)], sign) for side, sign in (("high", "<="), ("above", "<")) if phrase[side]]
    terms = [*(end for end, _ in lower), members, *(end for end, _ in upper)]
    return chain(*terms, signs=" ".join(sign for _, sign in lower + upper))


def _quantity(phrase: Phrase) -> tuple[int, list[Node]]:
    """Where the words start that say what the bound is on, and a formula for each such thing."""
    before, position = phrase.before, phrase.match.start()
    clause = max(before.rfind(";"), phrase.sentence.rest.rfind("   ", 0, position), 0)
    if total := _SUM.search(before, clause) or _SUM_BEFORE.search(before):
        return total.start(), _sums(phrase, total)
    if length := re.search(LENGTH + _LINK, before):
        return length.start(), [each.length for each in words_of(phrase, length["names"])]
    if phrase["equal"]:  # Elsewhere these words explain a value.
        return position, []
    if _LETTERS.match(phrase.after) or "文字" in phrase[0]:
        return position, [each.length for each in words_of(phrase, "")]
    members = []
    named = re.search(rf"({NAMES}|{VALUE})(?! (?:\w+ )?(?:integers|numbers))(?: \({CHAIN}\))?{_LINK}", before)
    if named:
        position, members = named.start(), phrase.sentence.nodes(named[1])
    elif re.search(_UNNAMED + _LINK, before):
        members = [each.formula for each in _unbounded(phrase)]
    return position, [call("abs", each) for each in members] if "absolute value" in phrase.sentence.shape else members


def words_of(phrase: Phrase, names: str | None) -> list[Column]:
    """The words whose length a phrase is about."""
    if names:
        return [each for each in phrase.named(names) if each.is_word]
    if (
        re.search(r"\b(?:both|each|all(?: the)?) (?:\w+ )?(?:strings?|words|lines)", phrase.before)
        and not phrase.declared
    ):
        return [each for each in phrase.subjects.columns if each.is_word]
    return phrase.about(lambda each: each.is_word)


def _unbounded(phrase: Phrase) -> list[Column]:
    """What "the numbers" are: those described last that have no bounds yet, or all that have none."""
    described = (each for each in phrase.subjects.columns if each.stated.sentence <= phrase.sentence.number)
    numbers = [each for each in described if not each.is_word and phrase.writing.is_unbounded(each.name)]
    is_all = re.search(r"\ball\b", phrase.before) and not phrase.declared
    return [each for each in numbers if is_all or each.stated.sentence == numbers[-1].stated.sentence]


def _sums(phrase: Phrase, total: re.Match[str]) -> list[Node]:
    """A sum is over the whole input, unless it is said to be over one test case."""
    sentence, lists = phrase.sentence, [each for each in phrase.subjects.columns if each.depth]
    words = {each.stated.key or each.name: each for each in lists if each.is_word}
    members = sentence.nodes(total["what"]) or sentence.nodes(total[0])[:1]
    if not members and re.search(r"lengths?\b|characters|letters", total[0]) and "array" not in total[0]:
        lengths = [each.length for each in words.values() if max(map(len, each.words), default=2) > 1]
        members = lengths if len(lengths) <= 2 else []
    elif not members and (noun := re.search(r"(?:number|amount) of \w+", total["what"])):
        counts = [each for each in lists if not each.is_word and noun[0] in phrase.subjects.declaration(each)]
        members = [each.formula for each in counts if len(counts) == 1]
    members = [words[key_of(each)].length if each.names and key_of(each) in words else each for each in members]
    if len(members) == 2 and all(each.text == "abs" for each in members) and not _SUM.search(total["what"]):
        members = [Node("+", tuple(members))]  # The total length of s and t is one total.
    is_per_case = re.search(r"(?:each|one|single|per|every) test ?case", sentence.shape) and "all" not in total[0]
    return [each if each.text == "sum" else call("sum" if is_per_case else "total", each) for each in members]


def _write_most_cases(phrase: Phrase) -> bool:
    """Bounds the number of cases, if the input does not give it."""
    first = phrase.subjects.columns[0]
    is_uncounted = first.depth == len(first.repeats) == 1 and not first.repeats[0].times
    is_about_cases = re.match(f" {_CASES}", phrase.after) or re.search(f"number of {_CASES}", phrase.before)
    most = phrase["high"] or phrase["above"]
    if not (is_uncounted and is_about_cases and most):
        return False
    return phrase.add(f"index({first.name}) <= {text}" for text in phrase.spelled(phrase.sentence.formula(most)))
