"""Turns a sentence's comparisons into conditions, minding the words that join them: if, or, for each."""

import re

from verdictpad.drafting.chains import links_of
from verdictpad.drafting.formulas import DOTS, INDEXES, Node, call, chain, key_of
from verdictpad.drafting.phrase import Phrase
from verdictpad.drafting.sentences import CHAIN, NAME, UNREAD, VALUE, Sentence
from verdictpad.drafting.subjects import Subjects
from verdictpad.drafting.writing import Writing

_JOINED = rf"{CHAIN}(?:,? (?:or|или|或|または) {CHAIN})*"
_BEFORE_GUARD = re.compile(rf"(?:\b(?:if|when|whenever|for|если|若)|(?:each|every|all) {NAME} such that) $")
_AFTER_GUARD = re.compile(r" (?:⇒|ならば|のとき|时)")
_DEFINES = re.compile(r",? (?:means|denot|indicat|represent|correspond|stands|if \w|表示)")
_NOT_ALWAYS = re.compile(
    r"\b(?:otherwise|unless|some|exists?|possible that|may|might|necessarily|not guaranteed|for example|e\.g"
    r"|there (?:is|are) (?:an?|no|at|exactly) (?!\w+ (?:integers?|numbers?|lines?)\b))"
)
_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def write_comparisons(sentence: Sentence, subjects: Subjects, writing: Writing) -> None:
    """A guard is a comparison that says when the others hold, as t = 1 in "if t = 1, then x <= n"."""

    def phrases(pattern: str) -> list[Phrase]:
        return [Phrase(sentence, match, subjects, writing) for match in sentence.unused(pattern)]

    for phrase in phrases(rf"{CHAIN}(?:(?:,|,? or) {VALUE})+"):
        if _write_options(phrase):
            phrase.use()
    for phrase in phrases(CHAIN):
        if _says_nothing(phrase, phrase.formula(0)):
            phrase.use()
    guards = [each for each in phrases(_JOINED) if _BEFORE_GUARD.search(each.before) or _AFTER_GUARD.match(each.after)]
    for phrase in phrases(_JOINED):
        guard = _guard_of(phrase, guards)
        if guard is not None and guard.match.span() == phrase.match.span():
            continue
        if _is_definition(phrase) or (_is_stated_outright(phrase, guard) and _write(phrase, guard)):
            phrase.use()
            if guard:
                guard.use()
    for guard in guards if sentence.section == "input" else ():  # The rest explain what a value means.
        guard.use()


def _write_options(phrase: Phrase) -> bool:
    """As in "t = 1, 2 or 3". For "i = 1, 2, ..., n" there is nothing to write."""
    first, *others = phrase.formulas(0)
    if DOTS in others and _says_nothing(phrase, first):
        return True
    if first.text != "==" or any(each.kind != "number" for each in others):
        return False
    values = Node("tuple", (*first.parts[1].parts, *others), "{")
    return _says_nothing(phrase, first) or phrase.add_chain(chain(list(first.parts[0].parts), [values], signs="∈"))


def _guard_of(phrase: Phrase, guards: list[Phrase]) -> Phrase | None:
    """The last one that starts no later than the phrase, or else one that follows it in its clause."""
    start, end = phrase.match.span()
    if earlier := [each for each in guards if each.match.start() <= start]:
        return earlier[-1]
    return next((each for each in guards if re.fullmatch(rf"(?:[\w ,]|{NAME})*", each.before[end:])), None)


def _is_definition(phrase: Phrase) -> bool:
    """As in "a_i = 0 means that the cell is empty"."""
    is_equation = phrase.formulas(0)[0].text == "=="
    return phrase.sentence.section == "input" and is_equation and bool(_DEFINES.match(phrase.after))


def _is_stated_outright(phrase: Phrase, guard: Phrase | None) -> bool:
    """It is not if its formula goes on in a way that could not be read, or if it holds only sometimes."""
    before, after = phrase.before, phrase.after
    if {UNREAD, "%"} & {*before[-2:], *after[:2]} or re.match(f" {VALUE}", after):
        return False
    if before.rfind("(") > before.rfind(")") and phrase.sentence.section == "input":
        return True
    # Where there are alternatives, an "if" usually just says which one it is.
    is_in_if = re.search(rf"\b(?:if|when) (?:[a-z]|{NAME})", before) and not (guard or phrase.subjects.tags)
    return not (is_in_if or _NOT_ALWAYS.search(before) or "存在" in after.partition("且")[0])


def _write(phrase: Phrase, guard: Phrase | None) -> bool:
    options = phrase.formulas(0)
    if re.search(r"(?:over|across|for|in) all (?:\w+ )?(?:test|case)", phrase.sentence.shape):
        options = list(map(_with_totals, options))
    tests = [each for each in (guard.formulas(0) if guard else ()) if not _is_about_tag(phrase.subjects, each)]
    if not tests:
        return phrase.add_chain(options[0]) if len(options) == 1 else _write_either(phrase, options)
    exceptions = [link._replace(text=_OPPOSITE.get(link.text, "∈")) for link in links_of(tests[0])]
    return len(tests) == 1 and "∈" not in tests[0].text and phrase.add_either(*exceptions, *options)


def _write_either(phrase: Phrase, options: list[Node]) -> bool:
    """A format finds no bounds in "p == -1 or 1 <= p <= n", so it gets -1 <= p <= n as well."""
    if not phrase.add_either(*options):
        return False
    equal, *_, between = sorted(options, key=lambda each: len(each.parts))
    if len(options) == 2 and equal.text == "==" and between.text.count("<") == 2:
        value, low = equal.parts[1].parts[0].integer, between.parts[0].parts[0].integer
        if value is not None and low is not None and value < low:
            phrase.add_chain(Node("chain", (equal.parts[1], *between.parts[1:]), f"<= {between.text.split()[1]}"))
    return True


def _is_about_tag(subjects: Subjects, node: Node) -> bool:
    """Whether it only names alternatives, as 1 <= t <= 2 does where t is the fixed word."""
    constants = {each.text for each in node.walk() if each.kind in ("number", "literal")}
    return bool(constants) and constants <= set(subjects.tags) and subjects.keys.isdisjoint(map(key_of, node.names))


def _says_nothing(phrase: Phrase, node: Node) -> bool:
    """Whether it has no names, or says only what an index runs over or which alternatives there are."""
    sentence, keys = phrase.sentence, phrase.subjects.keys
    scripts = [script for each in sentence.nodes() for name in each.names for script in name.parts]
    ordinals = sentence.nodes("".join(re.findall(f"{NAME}(?= -th| 番目)", sentence.shape)))
    used = {name.text for each in scripts + ordinals for name in each.names}
    indexes = (used - keys) | {index for index in INDEXES if index in used or index not in keys}
    is_about_index = any(all(each.text in indexes and not each.parts for each in term.parts) for term in node.parts)
    bare = {name for name in node.names if not name.parts}
    has_items = any(name.parts and keys & {name.text, key_of(name)} and bare & {*name.parts} for name in node.names)
    return not node.names or _is_about_tag(phrase.subjects, node) or (is_about_index and not has_items)


def _with_totals(node: Node) -> Node:
    if node.kind == "call" and node.text == "sum":
        return call("total", node)
    return node._replace(parts=tuple(map(_with_totals, node.parts)))
