"""What a parsed format is made of, and the limits on formats and inputs."""

from dataclasses import dataclass, field

from verdictpad.messages import InputError, Place
from verdictpad.wording import visible

MOST_CHARACTERS = 20_000
LONGEST_LINE = 500
"""Not counting its comment."""
MOST_NAMES = 100
MOST_CONDITIONS = 500
DEEPEST_LAYOUT = 6
DEEPEST_EXPRESSION = 40
MOST_DIGITS = 100
MOST_DECIMALS = 18
MOST_WORDS = 4_000_000
MOST_INPUT_CHARACTERS = 32 * 1024**2


class FormatError(InputError):
    """A fault in a format. Its place is in the format, and its hint is the cure."""


@dataclass(frozen=True)
class Origin:
    """A line of a format, without its indentation and comment."""

    line: int
    column: int
    text: str

    def error(self, text: str, cure: str) -> FormatError:
        return FormatError(text, Place(self.line, self.column, len(self.text)), cure)

    def __str__(self) -> str:
        return f"“{visible(self.text, 100)}” (line {self.line} of the format)"


def too_large(origin: Origin) -> FormatError:
    cure = "Use smaller numbers. Declare a very long number as a word, such as n is [0-9]{1,1000}."
    return origin.error(f"a number here can have more than {MOST_DIGITS} digits", cure)


@dataclass(eq=False)
class Scope:
    parent: "Scope | None"
    count: "Expression"
    """How many rows it has for each row of its parent. An alternative has 0 or 1."""
    origin: Origin
    is_alternative: bool = False
    names: "list[Name]" = field(default_factory=list)
    fixed_words: list[str] = field(default_factory=list)

    @property
    def path(self) -> "list[Scope]":
        """Itself, and then each scope around it."""
        return [self, *self.parent.path] if self.parent else [self]

    @property
    def outer(self) -> "Scope":
        return self.parent or self

    @property
    def alternative(self) -> "Scope | None":
        """The alternative that it is, or lies in."""
        return next((scope for scope in self.path if scope.is_alternative), None)

    @property
    def listing(self) -> "Scope":
        """The array or repeat that its rows are in, or else the whole input."""
        return self.outer.listing if self.is_alternative else self


@dataclass(eq=False)
class Name:
    """Besides those that a format spells out, there is one for a word's length, for the choice of an alternative, and
    for the number of times that a `repeat until` repeats."""

    text: str
    scope: Scope = field(repr=False)
    origin: Origin = field(repr=False)
    """Where it is read, or for a word or a real, where it is declared to be one."""
    is_written: bool = True
    decimals: int = 0
    letters: str = ""
    length: "Name | None" = None
    """Only a word has one."""
    choices: tuple[str, ...] = ()
    """For a choice of words. Its value is a number: the word's place among these, from 0."""


@dataclass(frozen=True)
class Index:
    """A row's place in its group, from 1."""

    scope: Scope


@dataclass(frozen=True)
class Item:
    """The value that a name has at a place in its group, from 1, for each row of `scope`."""

    name: Name
    place: "Expression"
    scope: Scope


@dataclass(frozen=True)
class Total:
    """The sum of `term` over the rows of `rows`, for each row of `scope`."""

    term: "Expression"
    rows: Scope
    scope: Scope


@dataclass(frozen=True)
class Operation:
    symbol: str
    left: "Expression"
    right: "Expression"


Leaf = Name | Index | Item | Total
Expression = int | str | Leaf | Operation
Range = tuple[int, int]
"""The lowest and the highest value."""


@dataclass(frozen=True)
class Condition:
    test: Expression
    scope: Scope
    origin: Origin


@dataclass(frozen=True, eq=False)
class Trait:
    kinds: frozenset[str]
    """Of distinct, sorted, permutation, symmetric; or graph, with any of simple, connected, directed, acyclic,
    forest, tree."""
    variants: list[tuple[Name, ...]]
    """The names that it is about. Alternatives that share those names each have their own."""
    scope: Scope
    """It holds within each row of this."""
    origin: Origin
    first: Expression = 1
    last: Expression = 0
    """The values of a permutation, or the vertices of a graph, run from `first` to this."""
    times: Expression = 1
    """How often each value of a permutation occurs."""


@dataclass(frozen=True, eq=False)
class Line:
    items: list[Name | str]
    """A `str` is a fixed word. A name of another scope than the line's is an array."""
    scope: Scope


@dataclass(frozen=True, eq=False)
class Repeat:
    body: "list[Part]"
    scope: Scope
    until: tuple[str, ...] | None = None
    """If it has no count, the words that follow its last row; none, if the input ends there."""


@dataclass(frozen=True, eq=False)
class Choice:
    chosen: Name
    alternatives: dict[str, Repeat]
    """By their first word."""


Part = Line | Repeat | Choice


@dataclass(frozen=True)
class Call:
    """How a checker or a validator is run: whose conventions it follows, and the arguments that it gets."""

    is_kattis: bool = False
    arguments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    """What a format says about judging. It can say this without describing an input."""

    tolerance: float | None = None
    """Both absolute and relative."""
    absolute_tolerance: float | None = None
    relative_tolerance: float | None = None
    compares_as_text: bool = False
    """Whether numbers must be written exactly as in the answer."""
    time_limit: float | None = None
    ignores_case: bool = False
    """Whether the judge takes `YES` for `Yes`."""
    spacing: str = ""
    """The judge's rule, if it is known: "any" or "exact"."""
    tests_are_valid: bool = False
    """Whether the tests are a jury's, which neither the format nor the validator may refuse."""
    checker: Call = Call()
    validator: Call = Call()
    checks: tuple[str, ...] = ()
    """The words of the `# check:` comments."""


@dataclass(eq=False)
class Format:
    scopes: list[Scope]
    """The whole input first. Each count depends only on earlier scopes."""
    layout: list[Part] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    ranges: dict[Leaf, Range] = field(default_factory=dict)
    """What each number and each sum stays within, in every valid input."""
    unwritten_counts: list[Name] = field(default_factory=list)
    """How many times each `repeat until` repeats."""
    settings: Settings = Settings()

    @property
    def root(self) -> Scope:
        return self.scopes[0]

    @property
    def names(self) -> list[Name]:
        return [name for scope in self.scopes for name in scope.names]
