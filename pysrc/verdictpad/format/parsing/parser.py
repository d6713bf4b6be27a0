"""Parses a format: sorts its lines into layout, conditions and settings, and builds the layout."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from verdictpad.format import model
from verdictpad.format.bounds import find_ranges
from verdictpad.format.expressions import combine, leaves
from verdictpad.format.model import (
    Choice,
    Condition,
    Expression,
    Format,
    FormatError,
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
from verdictpad.format.parsing.declarations import Declaration, lengths_of, parse_declarations, traits_of
from verdictpad.format.parsing.lines import SETTING, lines_of, with_line
from verdictpad.format.parsing.syntax import NAME, parse_condition, parse_value
from verdictpad.messages import Place
from verdictpad.wording import quoted

_ITEM = re.compile(rf'\s*(?:"(?P<word>[^"\s]+)"|(?P<name>{NAME})(?:\[(?P<count>[^][]*)\])?)')


def parse(text: str) -> Format:
    """Raises `FormatError`."""
    if len(text) > model.MOST_CHARACTERS:
        raise FormatError(f"a format can have at most {model.MOST_CHARACTERS:,} characters", Place(1, 1), "Shorten it.")
    return _Parser().parse(text)


class _Parser:
    def __init__(self) -> None:
        self._form = Format([Scope(None, 1, Origin(1, 1, ""))])
        self._names: dict[str, list[Name]] = {}
        self._types: dict[str, Declaration] = {}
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
        if declaration.is_type and self._types.setdefault(declaration.subject[0], declaration) is not declaration:
            raise declaration.origin.error(f"{declaration.subject[0]} already has a type", "Remove one of the two.")
        return declaration

    def _meaning(self, rule: Origin | Declaration) -> Iterable[Condition | Trait]:
        if isinstance(rule, Origin):
            return Binder(self._names, rule, self._form.root).conditions(parse_condition(rule))
        binder = Binder(self._names, rule.origin, self._form.root)
        return lengths_of(rule, binder) if rule.is_type else traits_of(rule, binder)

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
        return [self._part(origin, scope, depth) for origin in self._lines_under(indent)]

    def _part(self, origin: Origin, scope: Scope, depth: int) -> Part:
        heading = re.fullmatch(r"(?:repeat\b(.+)|one\s+of\s*):", origin.text)
        if not heading:
            return self._line(origin, scope)
        if depth == model.DEEPEST_LAYOUT:
            raise origin.error(f"blocks can be nested at most {model.DEEPEST_LAYOUT} deep", "Use fewer levels.")
        if not self._layout or self._indents[self._layout[0]] <= self._indents[origin]:
            raise origin.error("this block has no lines", "Indent the lines that belong to it.")
        if not heading[1]:
            return self._choice(origin, scope, depth)
        if is_until_end := heading[1].split() == ["until", "end"]:
            self._form.repeats_until_end = self._unwritten("the number of repeats", origin, scope, 1)
            rows = self._scope(self._form.repeats_until_end, origin, scope)
        else:
            rows = self._scope(self._count(heading[1], origin, scope), origin, scope)
        body = self._block(rows, self._indents[origin], depth + 1)
        if is_until_end and (scope.parent or self._layout):
            raise origin.error("nothing can follow “repeat until end”", "Make it the last block, and do not indent it.")
        return Repeat(body, rows)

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
        self._form.ranges[choice.chosen] = 0, len(choice.alternatives) - 1
        return choice

    def _line(self, origin: Origin, scope: Scope) -> Line:
        line, end = Line([], scope), 0
        if re.match(r"repeat\s|one\s+of\b", origin.text):
            raise origin.error("a block's heading ends with a colon", "Put its lines under it, indented.")
        while end < len(origin.text):
            if not (item := _ITEM.match(origin.text, end)):
                cure = 'An input line has names, arrays such as a[n], and fixed words such as "1", with spaces between.'
                raise origin.error(f"{quoted(origin.text[end:].strip())} cannot be part of an input line", cure)
            end = item.end()
            count = None if item["count"] is None else self._count(item["count"], origin, scope)
            rows = scope if count is None else self._scope(count, origin, scope)
            line.items.append(item["word"] or self._name(item["name"], origin, rows))
        scope.fixed_words += [item for item in line.items if isinstance(item, str)]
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

    def _name(self, text: str, origin: Origin, scope: Scope) -> Name:
        variants = self._names.setdefault(text, [])
        if not all(_are_alternatives(scope, other.scope) for other in variants) or text in ("and", "or"):
            raise origin.error(f"the name {text} is already taken", f"Give this value another, such as {text}2.")
        name = Name(text, scope, origin)
        if declared := self._types.get(text):
            name.origin, name.decimals, name.letters = declared.origin, declared.decimals or 0, declared.letters
            if name.letters:
                name.length = self._register(Name(f"len({text})", scope, declared.origin, is_written=False))
        variants.append(name)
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


def _are_alternatives(one: Scope, other: Scope) -> bool:
    """Whether two scopes lie in different alternatives of the same choice."""
    first, second = one.alternative, other.alternative
    return bool(first and second and first is not second and leaves(first.count) == leaves(second.count))
