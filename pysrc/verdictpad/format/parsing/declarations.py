"""Parses the `is` lines: a value's type or property, or a group's trait, with the conditions that each implies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from verdictpad.format.expressions import combine, how_many, leaves, rows_of
from verdictpad.format.model import MOST_DECIMALS, MOST_WORDS, Condition, Expression, Name, Operation, Origin, Trait
from verdictpad.format.parsing.binding import Binder
from verdictpad.format.parsing.syntax import NAME, parse_value
from verdictpad.format.properties import CLOSERS, MENDS, ROUNDINGS
from verdictpad.wording import is_invisible, quoted

WORD = r"\[(?P<letters>.+?)\]\s*(?:\{(?P<lengths>[^{}#]+)\})?"
_REAL = re.compile(r"(?:a )?real with ([0-9]+) decimals?")
_WORDS = re.compile(r'"[^"\s]+"(?:(?:,| or|, or) "[^"\s]+")*')
_GRAPH = re.compile(r"(?:an? )?((?:(?:simple|connected|directed|acyclic|undirected),? )*)(graph|tree|forest) on (.+)")
_PERMUTATION = re.compile(r"a permutation(?: of (.+?))?(?: with each value (.+) times)?")
_ACROSS_ROWS = " across rows"
_KINDS = {
    "distinct": {"distinct"},
    "sorted": {"sorted"},
    "increasing": {"sorted", "distinct"},
    "symmetric": {"symmetric"},
    "graph": {"graph"},
    "forest": {"graph", "simple", "forest"},
    "tree": {"graph", "simple", "forest", "connected", "tree"},
}
_MOST_LETTERS = 1000
_CHOICES = (
    'After “is” comes one of: [a-z]{1,100}, "Yes" or "No", real with 2 decimals, distinct, sorted, increasing, '
    f"symmetric, a permutation, a tree on n, a simple connected graph on n, {', '.join([*ROUNDINGS, *MENDS])}."
)


@dataclass(frozen=True)
class Declaration:
    subject: list[str]
    """One name, or several that are taken together, as in `x y is distinct`."""
    claim: str
    origin: Origin

    @property
    def letters(self) -> str:
        word = re.fullmatch(WORD, self.claim)
        return _letters(word["letters"], self.origin) if word else ""

    @property
    def decimals(self) -> int | None:
        real = _REAL.fullmatch(self.claim)
        if real and int(real[1]) > MOST_DECIMALS:
            raise self.origin.error(f"a real can have at most {MOST_DECIMALS} decimals", "Use fewer.")
        return int(real[1]) if real else None

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(re.findall(r'"([^"]+)"', self.claim))) if _WORDS.fullmatch(self.claim) else ()

    @property
    def is_type(self) -> bool:
        return bool(self.letters or self.choices) or self.decimals is not None

    @property
    def is_property(self) -> bool:
        return self.claim in ROUNDINGS or self.claim in MENDS


def parse_declarations(origin: Origin) -> list[Declaration]:
    subjects, claim = re.split(r"\bis\b", origin.text, maxsplit=1)
    declarations = [Declaration(subject.split(), " ".join(claim.split()), origin) for subject in subjects.split(",")]
    for each in declarations:
        if not each.subject or not all(re.fullmatch(NAME, text) for text in each.subject):
            raise origin.error("only names can come before “is”", "Write it as in a is sorted, or x, y is distinct.")
        if (each.is_type or each.is_property) and len(each.subject) > 1:
            raise origin.error("this is said of each name by itself", f"Write {', '.join(each.subject)} is …")
    return declarations


def _letters(text: str, origin: Origin) -> str:
    if len(text) > 1 and text[0] == "^":
        cure = "List the characters that a word may have. If “^” is one of them, do not put it first."
        raise origin.error("“[^…]”, for any character but these, is not supported", cure)
    letters = ""
    for first, last in re.findall(r"(?:\\(?=[][\\^.-]))?(.)(?:-(.))?", text):
        if ord(last or first) - ord(first) not in range(_MOST_LETTERS - len(letters)):
            cure = f"A range runs upwards, and a word has at most {_MOST_LETTERS:,} letters. Put a plain “-” last."
            raise origin.error(f"{quoted(f'{first}-{last}')} is not a range of letters", cure)
        letters += "".join(map(chr, range(ord(first), ord(last or first) + 1)))
    if not (visible := letters.replace(" ", "")) or any(each.isspace() or is_invisible(each) for each in visible):
        raise origin.error("a word cannot be only spaces, or hold an invisible character", "List its characters.")
    return "".join(dict.fromkeys(letters))


def give_type(name: Name, declarations: list[Declaration]) -> None:
    """A name that is declared several times has only the letters, choices or decimals that they all allow."""
    first, *others = declarations
    name.origin, name.letters, name.choices = first.origin, first.letters, first.choices
    name.decimals = min(each.decimals or 0 for each in declarations)
    for each in others:
        letters = "".join(filter(set(each.letters).__contains__, name.letters))
        choices = tuple(word for word in name.choices if word in each.choices)
        if not (letters or choices or None not in (first.decimals, each.decimals)):
            raise each.origin.error(f"{name.text} already has a type, which rules this out", "Remove one of the two.")
        if (letters, choices) != (name.letters, name.choices):
            name.origin, name.letters, name.choices = each.origin, letters, choices


def meaning_of(declaration: Declaration, binder: Binder) -> Iterator[Trait | Condition]:
    meaning = _lengths if declaration.is_type else _property if declaration.is_property else _traits
    return meaning(declaration, binder)


def _property(declaration: Declaration, binder: Binder) -> Iterator[Condition]:
    claim, origin = declaration.claim, declaration.origin
    for each in binder.for_each_alternative(declaration.subject):
        name = each.name(declaration.subject[0])
        if name.decimals or name.choices or bool(name.length) != (claim in MENDS):
            cure = "Add a line such as s is [a-z]{1,100}." if claim in MENDS else "Say it of an integer."
            raise origin.error(f"only {'a word' if claim in MENDS else 'an integer'} can be {claim}", cure)
        if not name.length:
            yield each.condition(combine("<=", ROUNDINGS[claim](0, 1), name))
        elif claim == "a bracket sequence":
            pairs = "".join(opener + closer for opener, closer in CLOSERS.items() if opener in name.letters)
            if set(pairs) != set(name.letters):
                raise origin.error("a bracket sequence has only pairs of brackets", "Declare it as in s is [()]{n}.")
            yield each.condition(combine("==", combine("%", name.length, 2), 0))
        elif claim == "free of repeated letters":
            yield each.condition(combine("<=", name.length, len(name.letters)))
        elif claim == "free of equal neighbours" and len(name.letters) == 1:
            yield each.condition(combine("<=", name.length, 1))
        yield each.condition(combine("==", Operation(claim, name, name.letters or -1), name))


def _lengths(declaration: Declaration, binder: Binder) -> Iterator[Condition]:
    """The conditions on the length of a declared word."""
    word, origin = re.fullmatch(WORD, declaration.claim), declaration.origin
    for each in binder.for_each_alternative(declaration.subject):
        if word and (length := each.name(declaration.subject[0]).length):
            ends = re.split(r",(?![^(]*\))", word["lengths"] or "1", maxsplit=1)
            low, high = (each.integer(parse_value(end, origin)) for end in (ends[0], ends[-1]))
            yield from (each.condition(combine("<=", *pair)) for pair in ((1, length), (low, length), (length, high)))


def _traits(declaration: Declaration, binder: Binder) -> Iterator[Trait | Condition]:
    """The trait of each array or repeat that has the subject, and the conditions that follow from it."""
    by_listing: dict[object, list[tuple[Binder, tuple[Name, ...]]]] = {}
    for each in binder.for_each_alternative(declaration.subject):
        names = tuple(map(each.name, declaration.subject))
        scope = each.scope_of(*names)
        if not scope.listing.parent or any(name.scope is not scope for name in names) or len(set(names)) < len(names):
            cure = "Name values of one array or repeat. For single values, write a condition such as a != b."
            raise declaration.origin.error(f"{' '.join(declaration.subject)} is not a list", cure)
        by_listing.setdefault(scope.listing, []).append((each, names))
    for members in by_listing.values():
        trait = _trait(declaration, members[0][0], [names for _, names in members])
        yield trait
        yield from _implied(trait)


def _trait(declaration: Declaration, binder: Binder, variants: list[tuple[Name, ...]]) -> Trait:
    origin, names, claim = declaration.origin, variants[0], declaration.claim.removesuffix(_ACROSS_ROWS)
    scope = names[0].scope.listing.outer
    if claim != declaration.claim or (claim == "symmetric" and not names[0].letters):
        if not scope.listing.parent:
            raise origin.error(f"{names[0].text} is not a table", "A table is an array inside a repeat.")
        scope = scope.listing.outer
    integers = 0 if any(name.length or name.decimals or name.choices for name in names) else len(names)
    trait = Trait(frozenset(_KINDS.get(claim, ())), variants, scope, origin)

    def one_value(text: str) -> Expression:
        value = binder.integer(parse_value(text, origin))
        if any(leaf.scope not in scope.path for leaf in leaves(value)):
            raise origin.error(f"{quoted(text)} must be one value for the whole list", "Read it outside the list.")
        return value

    def with_ends(text: str, kinds: set[str]) -> Trait:
        first, last = map(one_value, ["1", *text.split("..", 1)][-2:])
        return replace(trait, kinds=frozenset(kinds), first=first, last=last)

    if permutation := _PERMUTATION.fullmatch(claim):
        if integers != 1:
            raise origin.error("a permutation is one list of integers", "List several with commas: p, q is …")
        times = one_value(permutation[2] or "1")
        kinds = {"permutation", "distinct"} if times == 1 else {"permutation"}
        trait = replace(trait, kinds=frozenset(kinds), last=combine("//", rows_of(trait), times), times=times)
        return with_ends(permutation[1], kinds) if permutation[1] else trait
    if graph := _GRAPH.fullmatch(claim):
        if integers != 2:
            raise origin.error("an edge is two integers", "Name both of its ends, with no comma: u v is a tree on n.")
        kinds = _KINDS[graph[2]] | set(re.findall(r"\w+", graph[1]))
        kinds |= {"directed"} if "acyclic" in kinds else set()
        if {"directed", "undirected"} <= kinds:
            raise origin.error("a graph cannot be both directed and undirected", "Here “acyclic” means directed.")
        return with_ends(graph[3], kinds)
    if not trait.kinds or "graph" in trait.kinds:
        raise origin.error(f"{quoted(declaration.claim)} is not something that a value can be", _CHOICES)
    if claim == "symmetric" and (len(names) > 1 or names[0].scope.alternative):
        raise origin.error("only one table can be symmetric", "List several with commas: a, b is symmetric.")
    return trait


def _implied(trait: Trait) -> Iterator[Condition]:
    """The bounds of a permutation's values or of a vertex, and how many rows there can be."""
    name, rows, values = trait.variants[0][0], rows_of(trait), how_many(trait.first, trait.last)
    if "symmetric" in trait.kinds:
        lines, width = (name.scope, name.length) if name.length else (name.scope.outer, name.scope.count)
        yield Condition(combine("==", width, lines.count), lines, trait.origin)
    for name in (name for names in trait.variants for name in names if trait.kinds & {"graph", "permutation"}):
        yield Condition(combine("<=", trait.first, name), name.scope, trait.origin)
        yield Condition(combine("<=", name, trait.last), name.scope, trait.origin)
    others = combine("-", values, 1)
    ordered_pairs = combine("*", values, others)
    has_both_ways = "directed" in trait.kinds and "acyclic" not in trait.kinds
    for kind, test in (
        ("permutation", combine("==", rows, combine("*", values, trait.times))),
        ("connected", combine("<=", others, rows)),
        ("forest", combine("<=", rows, others)),
        ("simple", combine("<=", rows, ordered_pairs if has_both_ways else combine("//", ordered_pairs, 2))),
        ("acyclic", combine("<=", rows, combine("*", combine("max", others, 0), MOST_WORDS))),  # A loop is a cycle.
    ):
        if kind in trait.kinds:
            yield Condition(test, trait.scope, trait.origin)
