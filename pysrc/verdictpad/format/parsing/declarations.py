"""Parses the `is` lines: words, reals, and the traits of a group, with the conditions that each implies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from verdictpad.format.expressions import combine, combine_all, how_many, leaves, total
from verdictpad.format.model import MOST_DECIMALS, MOST_WORDS, Condition, Expression, Name, Origin, Trait
from verdictpad.format.parsing.binding import Binder
from verdictpad.format.parsing.syntax import NAME, parse_value
from verdictpad.wording import is_invisible, quoted

WORD = r"\[(?P<letters>.+?)\]\s*(?:\{(?P<lengths>[^{}#]+)\})?"
_REAL = re.compile(r"(?:a )?real with ([0-9]+) decimals?")
_GRAPH = re.compile(r"(?:an? )?(?:tree|((?:(?:simple|connected|directed|acyclic|undirected),? )*)graph) on (.+)")
_ORDERS = {
    "distinct": {"distinct"},
    "sorted": {"sorted"},
    "increasing": {"sorted", "distinct"},
    "a permutation": {"permutation", "distinct"},
}
_MOST_LETTERS = 1000
_CHOICES = (
    "After “is” comes one of: [a-z]{1,100}, real with 2 decimals, distinct, sorted, increasing, a permutation, "
    "a tree on n, a simple connected graph on n."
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
    def is_type(self) -> bool:
        return bool(self.letters) or self.decimals is not None


def parse_declarations(origin: Origin) -> list[Declaration]:
    subjects, claim = re.split(r"\bis\b", origin.text, maxsplit=1)
    declarations = [Declaration(subject.split(), " ".join(claim.split()), origin) for subject in subjects.split(",")]
    for each in declarations:
        if not each.subject or not all(re.fullmatch(NAME, text) for text in each.subject):
            raise origin.error("only names can come before “is”", "Write it as in a is sorted, or x, y is distinct.")
        if each.is_type and len(each.subject) > 1:
            raise origin.error("a type is given to each name by itself", f"Write {', '.join(each.subject)} is …")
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
    if any(letter.isspace() or is_invisible(letter) for letter in letters):
        raise origin.error("a word cannot hold a space or an invisible character", "An input is read word by word.")
    return "".join(dict.fromkeys(letters))


def lengths_of(declaration: Declaration, binder: Binder) -> Iterator[Condition]:
    """The conditions on the length of a declared word."""
    word, origin = re.fullmatch(WORD, declaration.claim), declaration.origin
    for each in binder.for_each_alternative(declaration.subject):
        if word and (length := each.name(declaration.subject[0]).length):
            ends = re.split(r",(?![^(]*\))", word["lengths"] or "1", maxsplit=1)
            low, high = (each.integer(parse_value(end, origin)) for end in (ends[0], ends[-1]))
            yield from (each.condition(combine("<=", *pair)) for pair in ((1, length), (low, length), (length, high)))


def traits_of(declaration: Declaration, binder: Binder) -> Iterator[Trait | Condition]:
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
    origin, names = declaration.origin, variants[0]
    scope = names[0].scope.listing.outer
    integers = 0 if any(name.length or name.decimals for name in names) else len(names)
    if kinds := _ORDERS.get(declaration.claim):
        if "permutation" in kinds and integers != 1:
            raise origin.error("a permutation is one list of integers", "List several with commas: p, q is …")
        return Trait(frozenset(kinds), variants, scope, origin)
    if not (graph := _GRAPH.fullmatch(declaration.claim)):
        raise origin.error(f"{quoted(declaration.claim)} is not something that a value can be", _CHOICES)
    if integers != 2:
        raise origin.error("an edge is two integers", "Name both of its ends, with no comma: u v is a tree on n.")
    kinds = {"tree", "simple", "connected"} if graph[1] is None else set(re.findall(r"\w+", graph[1]))
    kinds |= {"graph", "directed"} if "acyclic" in kinds else {"graph"}
    if {"directed", "undirected"} <= kinds:
        raise origin.error("a graph cannot be both directed and undirected", "Here “acyclic” means directed.")
    first, last = (binder.integer(parse_value(end, origin)) for end in ["1", *graph[2].split("..", 1)][-2:])
    if any(leaf.scope not in scope.path for leaf in leaves(how_many(first, last))):
        raise origin.error("the number of vertices must be one value for all the edges", "Read it outside their list.")
    return Trait(frozenset(kinds), variants, scope, origin, first, last)


def rows_of(trait: Trait) -> Expression:
    """How many rows each of its groups has."""
    return combine_all("+", (total(1, names[0].scope, trait.scope) for names in trait.variants))


def _implied(trait: Trait) -> Iterator[Condition]:
    """The bounds of a permutation's values or of a vertex, and how many edges there can be."""
    if not trait.kinds & {"graph", "permutation"}:
        return
    rows = rows_of(trait)
    first, last = (trait.first_vertex, trait.last_vertex) if "graph" in trait.kinds else (1, rows)
    for name in (name for names in trait.variants for name in names):
        yield Condition(combine("<=", first, name), name.scope, trait.origin)
        yield Condition(combine("<=", name, last), name.scope, trait.origin)
    vertices = how_many(first, last)
    others = combine("-", vertices, 1)
    ordered_pairs = combine("*", vertices, others)
    has_both_ways = "directed" in trait.kinds and "acyclic" not in trait.kinds
    for kind, fewer, more in (
        ("connected", others, rows),
        ("tree", rows, others),
        ("simple", rows, ordered_pairs if has_both_ways else combine("//", ordered_pairs, 2)),
        ("acyclic", rows, combine("*", combine("max", others, 0), MOST_WORDS)),  # One vertex can have no edge.
    ):
        if kind in trait.kinds:
            yield Condition(combine("<=", fewer, more), trait.scope, trait.origin)
