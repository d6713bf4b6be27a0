"""The named kinds of input. Each fixes one thing that uniformly random values miss, and leaves the rest to chance."""

from collections.abc import Callable
from dataclasses import dataclass

from verdictpad.format.generating import patterns as p
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.generating.targets import targets_of
from verdictpad.format.model import Format

ANY_PATTERN = (
    *[p.uniform] * 10,
    *[p.small, p.scaled, p.magnitudes, p.narrow, p.few, p.ends, p.huge] * 2,
    *(p.equal, p.mostly, p.powers, p.ascending, p.descending, p.nearly_sorted, p.periodic, p.mirrored, p.runs),
)
ANY_LARGE_PATTERN = (*ANY_PATTERN, *[p.huge] * 12)
"""For when no magnitude is given. Small values have turns of their own, so these lean towards overflow."""
ANY_LETTERS = (
    *[p.uniform] * 7,
    *[p.mostly, p.prefixes] * 3,
    *(p.equal, p.ascending, p.descending, p.periodic, p.mirrored, p.fibonacci, p.balanced, p.runs),
)
ANY_SHAPE = (*["random"] * 3, "deep", "path", "star", "binary", "caterpillar", "rings", "dense", "parallel")
SPARSE = ("path", "star", "branching", "rings")
"""The styles whose shape more edges would hide."""


def _has_numbers(form: Format) -> bool:
    return any(name.is_written and not name.length and name not in plan_of(form).sizes for name in form.names)


def _has_words(form: Format) -> bool:
    return any(name.length for name in form.names)


def _has_lists(form: Format) -> bool:
    return len(form.scopes) > 1 or _has_words(form)


def _has_ranges(form: Format) -> bool:
    return bool(plan_of(form).intervals)


def _has_targets(form: Format) -> bool:
    return bool(targets_of(form))


def _has_trees(form: Format) -> bool:
    """Edges, or an array of parents, each before its child."""
    return _has_graph(form) or any(map(plan_of(form).is_parent, form.names))


def _has_graph(form: Format, without: str = "") -> bool:
    return any("graph" in trait.kinds and without not in trait.kinds for trait in form.traits)


def _has_cases(form: Format) -> bool:
    return bool(plan_of(form).case_counts)


@dataclass(frozen=True)
class Style:
    catches: str
    applies: Callable[[Format], bool]
    numbers: tuple[p.Pattern, ...] = ()
    letters: tuple[p.Pattern, ...] = ()
    shapes: tuple[str, ...] = ()
    parents: tuple[p.Pattern, ...] = ()
    """For a number that points at an earlier row."""


def _ordered(catches: str, *patterns: p.Pattern) -> Style:
    return Style(catches, _has_lists, patterns, patterns)


STYLES = {
    "random": Style("a mix of all the other kinds, part by part", lambda _: True),
    "uniform": Style("every value as likely as any other", lambda _: True, (p.uniform,), (p.uniform,), ("random",)),
    "small": Style("values near zero: ties, zeros and signs", _has_numbers, (p.small,)),
    "narrow": Style("values close together: ties, and being off by one", _has_numbers, (p.narrow, p.few)),
    "ends": Style("values at the very ends of their ranges", _has_numbers, (p.ends,)),
    "huge": Style("values at or near their largest: overflow and lost precision", _has_numbers, (p.huge,)),
    "magnitudes": Style("tiny values beside huge ones, and powers", _has_numbers, (p.magnitudes, p.powers)),
    "equal": _ordered("all values the same", p.equal),
    "sorted": _ordered("values in rising order", p.ascending),
    "reversed": _ordered("values in falling order", p.descending),
    "patterns": _ordered("periods, palindromes and runs", p.periodic, p.prefixes, p.mirrored, p.fibonacci, p.runs),
    "targets": Style("a number at or next to a sum from a list: a capacity that just fits", _has_targets),
    "few-letters": Style("two or three letters: many matches", _has_words, letters=(p.uniform, p.mostly, p.balanced)),
    "wide": Style("ranges that cover nearly everything: a slow loop in each query", _has_ranges),
    "path": Style("a long chain: deep recursion", _has_trees, shapes=("path",), parents=(p.top,)),
    "star": Style("one vertex next to all others", _has_trees, shapes=("star",), parents=(p.bottom,)),
    "branching": Style("binary trees and caterpillars", _has_graph, shapes=("binary", "caterpillar", "deep")),
    "rings": Style("cycles and paths, apart or in a chain", lambda form: _has_graph(form, "forest"), shapes=("rings",)),
    "dense": Style("many edges on few vertices", lambda form: _has_graph(form, "forest"), shapes=("dense",)),
    "parallel": Style("the same edge again, and loops", lambda form: _has_graph(form, "simple"), shapes=("parallel",)),
    "many-cases": Style("several small cases together: state that is not cleared", _has_cases),
}


def styles(form: Format) -> dict[str, str]:
    """The names of those that mean something for a format, and what each catches."""
    return {name: style.catches for name, style in STYLES.items() if style.applies(form)}
