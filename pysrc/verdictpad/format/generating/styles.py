"""The named kinds of input. Each fixes one thing that uniformly random values miss, and leaves the rest to chance."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from verdictpad.format.generating import graphs as g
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
ANY_SHAPE = (*[g.RANDOM] * 3, g.DEEP, g.PATH, g.STAR, g.BINARY, g.CATERPILLAR, g.RINGS, g.DENSE, g.PARALLEL)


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


def _may_have_cycles(form: Format) -> bool:
    return _has_graph(form, without="forest")


@dataclass(frozen=True)
class Style:
    """All that sets a kind of input apart. Where a field is a tuple, one of its members is picked at each use."""

    catches: str
    applies: Callable[[Format], bool] = lambda _: True
    numbers: tuple[p.Pattern, ...] = ()
    """Empty for any pattern."""
    parents: tuple[p.Pattern, ...] = ()
    """For a number that points at an earlier row."""
    intervals: tuple[tuple[p.Pattern, p.Pattern], ...] = ()
    """For the two ends of a range such as l <= r."""
    aims_at_sums: tuple[bool, ...] = (False,)
    """Whether a single number is moved close to the sum of some values of a list."""
    relates_numbers: tuple[bool, ...] = (False,)
    """Whether a list stays close to its twin, and a number that another bounds is spread evenly under it."""
    letters: tuple[p.Pattern, ...] = ANY_LETTERS
    alphabets: tuple[int, ...] = (2, 2, 2, 3, 4, 1000)
    """How many of the allowed letters are used."""
    whole_alphabet: int = 4
    """An alphabet of up to this many letters, as a grid has, is used whole all the same."""
    relates_words: tuple[bool, ...] = (False, True, True)
    """Whether a second word occurs in the first."""
    shapes: tuple[g.Shape, ...] = ANY_SHAPE
    is_sparse: tuple[bool, ...] = (False, True)
    """Whether a graph has about as many edges as vertices. More would hide a shape."""
    has_few_vertices: bool = False
    has_many_cases: bool = False


_AT_TIMES = (False, True)


def _ordered(catches: str, *patterns: p.Pattern) -> Style:
    return Style(catches, _has_lists, patterns, letters=patterns)


def _sparse(catches: str, applies: Callable[[Format], bool], *shapes: g.Shape) -> Style:
    return Style(catches, applies, shapes=shapes, is_sparse=(True,))


STYLES = {
    "random": Style("a mix of all the other kinds, part by part", aims_at_sums=_AT_TIMES, relates_numbers=_AT_TIMES),
    "uniform": Style(
        "every value as likely as any other",
        numbers=(p.uniform,),
        letters=(p.uniform,),
        relates_words=(False,),
        shapes=(g.RANDOM,),
    ),
    "small": Style("values near zero: ties, zeros and signs", _has_numbers, (p.small,), aims_at_sums=_AT_TIMES),
    "narrow": Style(
        "values close together: ties, and being off by one", _has_numbers, (p.narrow, p.few), aims_at_sums=_AT_TIMES
    ),
    "ends": Style("values at the very ends of their ranges", _has_numbers, (p.ends,)),
    "huge": Style("values at or near their largest: overflow and lost precision", _has_numbers, (p.huge,)),
    "magnitudes": Style("tiny values beside huge ones, and powers", _has_numbers, (p.magnitudes, p.powers)),
    "lopsided": Style(
        "some names huge and the others tiny: an “infinity” that is too small",
        _has_numbers,
        (p.huge, p.huge, p.small, p.mostly_least),
    ),
    "equal": _ordered("all values the same", p.equal),
    "sorted": _ordered("values in rising order", p.ascending),
    "reversed": _ordered("values in falling order", p.descending),
    "patterns": replace(
        _ordered("periods, palindromes and runs", p.periodic, p.prefixes, p.mirrored, p.fibonacci, p.runs),
        aims_at_sums=_AT_TIMES,
    ),
    "targets": Style(
        "a number at or next to a sum from a list: a capacity that just fits",
        _has_targets,
        aims_at_sums=(True,),
        relates_numbers=_AT_TIMES,
    ),
    "few-letters": Style(
        "two or three letters: many matches",
        _has_words,
        letters=(p.uniform, p.mostly, p.balanced),
        alphabets=(2, 2, 2, 3),
        whole_alphabet=0,
    ),
    "wide": Style(
        "ranges that cover nearly everything: a slow loop in each query",
        _has_ranges,
        intervals=((p.near_bottom, p.near_top),),
    ),
    "path": replace(_sparse("a long chain: deep recursion", _has_trees, g.PATH), parents=(p.top,)),
    "star": replace(_sparse("one vertex next to all others", _has_trees, g.STAR), parents=(p.bottom,)),
    "branching": _sparse("binary trees and caterpillars", _has_graph, g.BINARY, g.CATERPILLAR, g.DEEP),
    "rings": _sparse("cycles and paths, apart or in a chain", _may_have_cycles, g.RINGS),
    "dense": Style(
        "many edges on few vertices", _may_have_cycles, shapes=(g.DENSE,), is_sparse=(False,), has_few_vertices=True
    ),
    "parallel": Style("the same edge again, and loops", lambda form: _has_graph(form, "simple"), shapes=(g.PARALLEL,)),
    "many-cases": Style("several small cases together: state that is not cleared", _has_cases, has_many_cases=True),
}


def styles(form: Format) -> dict[str, str]:
    """The names of those that mean something for a format, and what each catches."""
    return {name: style.catches for name, style in STYLES.items() if style.applies(form)}
