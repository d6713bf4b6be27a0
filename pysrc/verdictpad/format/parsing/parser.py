"""Parses a format: sorts its lines into layout, conditions and settings, and builds the layout."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from verdictpad.format import model
from verdictpad.format.bounds import find_ranges
from verdictpad.format.expressions import combine, combine_all, item, leaves
from verdictpad.format.model import (
    Choice,
    Condition,
    Expression,
    Format,
    FormatError,
    Index,
    Line,
    Name,
    Origin,
    Part,
    Repeat,
    Scope,
    Total,
    Trait,
)
from verdictpad.format.parsing.binding import Binder
from verdictpad.format.parsing.declarations import Declaration, give_type, meaning_of, parse_declarations
from verdictpad.format.parsing.lines import SETTING, lines_of, with_line
from verdictpad.format.parsing.syntax import NAME, parse_condition, parse_value
from verdictpad.format.writer import value_of
from verdictpad.messages import Place
from verdictpad.wording import quoted

_HEADING = re.compile(rf"(?:repeat\b(?P<count>.+?)(?:\sas\s+(?P<index>{NAME})\s*)?|one\s+of\s*):")
_UNTIL = re.compile(r'\s*until\s+(?:end|"(?P<closing>\s*[^"\s][^"]*)")\s*')
_ITEM = re.compile(rf'\s*(?:"(?P<word>[^"\s]+)"|(?P<name>{NAME})(?:\[(?P<count>[^][]*)\])?)')


def parse(text: str) -> Format:
    """Raises `FormatError`."""
    if len(text) > model.MOST_CHARACTERS:
        raise FormatError(f"a format can have at most {model.MOST_CHARACTERS:,} characters", Place(1, 1), "Shorten it.")
    return _Parser().parse(text)


class _Parser:
    def __init__(self) -> None:
        self._form = Format([Scope(None, 1, Origin(1, 1, ""))])
        self._names: dict[str, list[Name | Index]] = {}
        self._types: dict[str, list[Declaration]] = {}
        self._layout: deque[Origin] = deque()
        self._indents: dict[Origin, int] = {}

    def parse(self, text: str) -> Format:
        form = self._form
        rules: list[Origin | Declaration] = []
        for origin in self._without_settings(text):
            unquoted = re.sub(r'"[^"]*"', "", origin.text)
            if re.search(r"\bis\b", unquoted):
                rules += map(self._note_type, parse_declarations(origin))
            elif re.search("[<>=≤≥≠]", re.sub(r"\[[^]]*\]|^repeat\b.*:$", "", unquoted)):
                rules.append(origin)
            else:
                self._layout.append(origin)
        if not self._layout:
            raise form.root.origin.error("the format has no input lines", "Start with the input's names, such as n.")
        form.layout = self._block(form.root, -1, 0)
        for rule in rules:
            self._add(self._meaning(rule))
        find_ranges(form)
        return form

    def _without_settings(self, text: str) -> Iterator[Origin]:
        for origin, code, comment in lines_of(text):
            if len(code) > model.LONGEST_LINE:
                raise origin.error(f"a line can have at most {model.LONGEST_LINE} characters", "Split it.")
            self._form.settings = with_line(self._form.settings, origin, comment)
            if origin.text and not SETTING.fullmatch(origin.text):
                self._indents[origin] = len(code[: origin.column - 1].expandtabs(4))
                yield origin

    def _note_type(self, declaration: Declaration) -> Declaration:
        """Types are needed before the layout is built, as a count may use a word's length."""
        if declaration.is_type:
            self._types.setdefault(declaration.subject[0], []).append(declaration)
        return declaration

    def _meaning(self, rule: Origin | Declaration) -> Iterable[Condition | Trait]:
        if isinstance(rule, Origin):
            return Binder(self._names, rule, self._form.root).conditions(parse_condition(rule))
        return meaning_of(rule, Binder(self._names, rule.origin, self._form.root))

    def _add(self, rules: Iterable[Condition | Trait]) -> None:
        form = self._form
        for rule in rules:
            if isinstance(rule, Trait):
                form.traits.append(rule)
            elif rule.test != 1:
                form.conditions.append(rule)
            if len(form.conditions) + len(form.traits) > model.MOST_CONDITIONS:
                raise rule.origin.error(f"a format can make at most {model.MOST_CONDITIONS} comparisons", "Use fewer.")

    def _lines_under(self, indent: int) -> Iterator[Origin]:
        """Takes the lines of one block, which must be indented alike."""
        own = self._indents[self._layout[0]] if self._layout else 0
        while self._layout and self._indents[self._layout[0]] > indent:
            origin = self._layout.popleft()
            if self._indents[origin] != own:
                cure = "Indent the lines under “repeat …:” alike, and no others."
                raise origin.error("this line's indentation matches no block", cure)
            yield origin

    def _block(self, scope: Scope, indent: int, depth: int) -> list[Part]:
        return [part for origin in self._lines_under(indent) for part in self._parts(origin, scope, depth)]

    def _parts(self, origin: Origin, scope: Scope, depth: int) -> list[Part]:
        heading = _HEADING.fullmatch(origin.text)
        if not heading:
            return [self._line(origin, scope)]
        if depth == model.DEEPEST_LAYOUT:
            raise origin.error(f"blocks can be nested at most {model.DEEPEST_LAYOUT} deep", "Use fewer levels.")
        if not self._layout or self._indents[self._layout[0]] <= self._indents[origin]:
            raise origin.error("this block has no lines", "Indent the lines that belong to it.")
        if not heading["count"]:
            return [self._choice(origin, scope, depth)]
        if until := _UNTIL.fullmatch(heading["count"]):
            self._form.unwritten_counts.append(self._unwritten("the number of repeats", origin, scope, 1))
        elif re.match(r"\s*until\s+\w", heading["count"]):
            raise origin.error("“until” takes “end”, or a line in quotes", 'Write it as in repeat until "0 0":')
        count = self._form.unwritten_counts[-1] if until else self._count(heading["count"], origin, scope)
        rows = self._scope(count, origin, scope)
        if heading["index"] and Index(rows) not in self._names.get(heading["index"], ()):
            self._introduce(heading["index"], Index(rows), origin)
        body = self._block(rows, self._indents[origin], depth + 1)
        if not until:
            return [Repeat(body, rows)]
        if closing := tuple((until["closing"] or "").split()):
            self._add([Condition(_differs(body[0], closing, origin), rows, origin)])
            scope.fixed_words += closing
            return [Repeat(body, rows, closing), Line(list(closing), scope)]
        if scope.parent or self._layout:
            raise origin.error("nothing can follow “repeat until end”", "Make it the last block, and do not indent it.")
        return [Repeat(body, rows, ())]

    def _choice(self, heading: Origin, scope: Scope, depth: int) -> Choice:
        if scope.alternative:
            raise heading.error("an alternative cannot have alternatives", "List them all under one “one of:”.")
        choice = Choice(self._unwritten("the choice", heading, scope, 0), {})
        for origin in self._lines_under(self._indents[heading]):
            rows = Scope(scope, combine("==", choice.chosen, len(choice.alternatives)), origin, is_alternative=True)
            self._form.scopes.append(rows)
            line = self._line(origin, rows)
            if not isinstance(word := line.items[0], str) or word in choice.alternatives:
                raise origin.error("each alternative starts with a fixed word of its own", 'Write it as in "1" l r.')
            choice.alternatives[word] = Repeat([line, *self._block(rows, self._indents[origin], depth + 1)], rows)
            self._names.setdefault(f'"{word}"', []).append(choice.chosen)
        choice.chosen.choices = tuple(choice.alternatives)
        self._form.ranges[choice.chosen] = 0, len(choice.alternatives) - 1
        return choice

    def _line(self, origin: Origin, scope: Scope) -> Line:
        line, end = Line([], scope), 0
        if re.match(r"repeat\s|one\s+of\b", origin.text):
            raise origin.error("a block's heading ends with a colon", "Put its lines under it, indented.")
        while end < len(origin.text):
            if not (found := _ITEM.match(origin.text, end)):
                cure = 'An input line has names, arrays such as a[n], and fixed words such as "1", with spaces between.'
                raise origin.error(f"{quoted(origin.text[end:].strip())} cannot be part of an input line", cure)
            end = found.end()
            count = None if found["count"] is None else self._count(found["count"], origin, scope)
            rows = scope if count is None else self._scope(count, origin, scope)
            line.items.append(added := found["word"] or self._name(found["name"], origin, rows))
            if isinstance(added, Name) and " " in added.letters and (rows is not scope or end < len(origin.text)):
                text = f"{added.text} may have spaces, so it takes the rest of its line"
                raise origin.error(text, "Put it last on its line, and not in an array.")
        scope.fixed_words += [word for word in line.items if isinstance(word, str)]
        return line

    def _count(self, text: str, origin: Origin, scope: Scope) -> Expression:
        binder = Binder(self._names, origin, scope)
        count = binder.integer(parse_value(text, origin))
        # A sum over a repeat is not known until that repeat has ended.
        is_early = any(isinstance(leaf, Total) and leaf.rows.listing in scope.path[:-1] for leaf in leaves(count))
        if is_early or binder.scope_of(count) is not scope:
            raise origin.error("a count must be one value that is read before it", "Use a name outside that list.")
        self._add([Condition(combine("<=", 0, count), scope, origin)])
        return count

    def _scope(self, count: Expression, origin: Origin, parent: Scope) -> Scope:
        """A new scope, or that of an earlier twin."""
        for scope in self._form.scopes:
            if scope.parent is parent and scope.count == count and not scope.is_alternative:
                return scope
        self._form.scopes.append(Scope(parent, count, origin))
        return self._form.scopes[-1]

    def _introduce(self, text: str, name: Name | Index, origin: Origin) -> None:
        variants = self._names.setdefault(text, [])
        if not all(_are_alternatives(name.scope, other.scope) for other in variants) or text in ("and", "or"):
            raise origin.error(f"the name {text} is already taken", f"Give this value another, such as {text}2.")
        variants.append(name)

    def _name(self, text: str, origin: Origin, scope: Scope) -> Name:
        self._introduce(text, name := Name(text, scope, origin), origin)
        if text in self._types:
            give_type(name, self._types[text])
        if name.letters:
            name.length = self._register(Name(f"len({text})", scope, name.origin, is_written=False))
        if name.choices:
            self._form.ranges[name] = 0, len(name.choices) - 1
        return self._register(name)

    def _unwritten(self, text: str, origin: Origin, scope: Scope, low: int) -> Name:
        name = self._register(Name(text, scope, origin, is_written=False))
        self._form.ranges[name] = low, model.MOST_WORDS
        return name

    def _register(self, name: Name) -> Name:
        name.scope.names.append(name)
        if max(len(self._form.names), len(self._form.scopes)) > model.MOST_NAMES:
            raise name.origin.error(f"a format can have at most {model.MOST_NAMES} names", "Use arrays.")
        return name


def _differs(first: Part, closing: tuple[str, ...], origin: Origin) -> Expression:
    """A test that a row, which starts with this part, cannot be taken for the closing line."""
    if isinstance(first, Choice) and closing[0] not in first.alternatives:
        return 1
    tests: list[Expression] = []
    words = deque(closing)
    for each in first.items if isinstance(first, Line) else ():
        if isinstance(each, str):
            tests.append(int(bool(words) and each != words.popleft()))
            continue
        is_array = isinstance(first, Line) and each.scope is not first.scope
        if not isinstance(count := each.scope.count if is_array else 1, int):
            break
        for place in range(1, min(count, len(words)) + 1):
            value = value_of(each, words.popleft())
            tests.append(1 if value is None else combine("!=", item(each, place) if is_array else each, value))
    if not tests:
        raise origin.error("a row could be taken for the closing line", "Start the block with a line of single values.")
    return 1 if 1 in tests else combine_all("or", tests)


def _are_alternatives(one: Scope, other: Scope) -> bool:
    """Whether two scopes lie in different alternatives of the same choice."""
    first, second = one.alternative, other.alternative
    return bool(first and second and first is not second and leaves(first.count) == leaves(second.count))
