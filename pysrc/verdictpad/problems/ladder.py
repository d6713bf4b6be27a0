"""The plan of a search on a format: which sizes and styles of input it tries, and in which order.

It climbs the ladder of sizes three times. The first climb is short and has only modest inputs, which show most bugs.
The second reaches the largest size, and the third has all the rest. So a search that runs out of time has still seen
each size. Each end of a range gets an input of its own: in the second climb if that is large, or else in the first.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, cycle, islice

from verdictpad.format.generating.drawing import Wish
from verdictpad.format.generating.generator import generate_values
from verdictpad.format.generating.known import Known
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.generating.reach import End, ends_of, reached, reaching
from verdictpad.format.generating.styles import STYLES, styles
from verdictpad.format.model import Format
from verdictpad.format.varying import vary
from verdictpad.format.writer import write
from verdictpad.messages import InputError
from verdictpad.problems.problem import Input, Recipe

SMALL_MAGNITUDE = 10
_LADDER = (
    # The size, and how many inputs each climb makes of it. None is the largest size.
    (1, (8, 6, 6)),
    (2, (16, 20, 24)),
    (3, (20, 36, 64)),
    (4, (20, 36, 64)),
    (5, (16, 36, 68)),
    (6, (16, 36, 68)),
    (8, (12, 36, 72)),
    (10, (12, 36, 72)),
    (14, (8, 30, 82)),
    (20, (8, 30, 82)),
    (40, (4, 20, 56)),
    (100, (0, 10, 20)),
    (300, (0, 4, 8)),
    (1000, (0, 3, 5)),
    (5000, (0, 2, 2)),
    (30_000, (0, 1, 1)),
    (None, (0, 6, 18)),
)
_MAGNITUDES = (3, None, 10, 1, 100, None, 10**5)
"""How far values may be from zero, used in turn. Their number is prime, so that every style is tried with each."""
_LARGEST_MAGNITUDES = (None, None, None, None, 3)
_FROM_THE_PROBLEM = (12, 36, 48)
"""For each climb, how many inputs use the words and numbers of the problem's texts, and how many vary its samples."""
_LOPSIDED_SIZES = (14, 40, 100, 300, 300) * 3
"""Each climb has these. A sum outgrows an “infinity” only with dozens of huge values, which the ladder seldom has."""
_KNOWN_SIZES = (1, 2, 3, 5, 10, 20)
_SIZE_OF_A_SAMPLE = 7
_LARGEST_SMALL = 100
_FIRST_WHEN_LARGE = ("random", "huge", "equal", "wide", "path", "star")
"""The budget seldom lasts for every style at the largest size. These most often find overflows and slow code."""


def plan(
    form: Format, like_the_samples: Format, seed: int, samples: Sequence[str], texts: Sequence[str]
) -> list[Recipe]:
    """`like_the_samples` is the format with its hunches. It leads each climb, as its failures leave no doubt.

    `samples` are valid inputs to vary, and `texts` are the programs and the statement.
    """
    seeds, known = count(seed << 16), Known([*texts, *samples])
    forms = list(dict.fromkeys((like_the_samples, form)))
    ladders = [list(_climbs(each, form, seeds)) for each in forms]
    ends = {end.text: (each, end) for each in reversed(forms) for end in ends_of(each)}.values()
    lopsided_sizes = _LOPSIDED_SIZES if "lopsided" in styles(form) else ()
    recipes: list[Recipe] = []
    for climb, (number, *climbs) in enumerate(zip(_FROM_THE_PROBLEM, *ladders, strict=True)):
        extra = [_at_end(each, form, end, next(seeds)) for each, end in ends if _is_large(end) == climb]
        extra += [
            Recipe(
                "known-values",
                partial(_make, like_the_samples, form, size, "random", magnitude, next(seeds), known),
                size,
            )
            for size, magnitude in islice(zip(cycle(_KNOWN_SIZES), cycle(_MAGNITUDES)), number)
        ]
        extra += [
            Recipe("near-samples", partial(_varied, like_the_samples, sample, next(seeds)), _SIZE_OF_A_SAMPLE)
            for sample in islice(cycle(samples), number)
        ]
        extra += [
            Recipe("lopsided", partial(_make, like_the_samples, form, size, "lopsided", None, next(seeds)), size)
            for size in lopsided_sizes
        ]
        recipes += sorted([*climbs[0], *extra], key=lambda recipe: recipe.size)
        recipes += [recipe for later in climbs[1:] for recipe in later]
    return recipes


def _climbs(form: Format, stated: Format, seeds: Iterator[int]) -> Iterator[list[Recipe]]:
    # "random" mixes the other styles part by part, so it gets every second turn.
    turns = cycle(name for style in styles(form) for name in dict.fromkeys(("random", style)))
    small = zip(turns, cycle(_MAGNITUDES))
    largest = zip(sorted(styles(form), key=lambda name: name not in _FIRST_WHEN_LARGE), cycle(_LARGEST_MAGNITUDES))
    for climb in range(3):
        yield [
            Recipe(
                style if size else "largest",
                partial(_make, form, stated, size, style, magnitude, next(seeds)),
                size or math.inf,
            )
            for size, numbers in _LADDER
            for style, magnitude in islice(small if size else largest, numbers[climb])
        ]


def _make(
    form: Format,
    stated: Format,
    size: int | None,
    style: str,
    magnitude: int | None,
    seed: int,
    known: Known | None = None,
) -> Input:
    try:
        values = generate_values(form, seed, Wish(STYLES[style], size, magnitude, known))
    except InputError:
        if form is stated:
            raise
        return _make(stated, stated, size, "random", magnitude, seed, known)  # A hunch is no fault of the format.
    kind = "known-values" if known else style
    if known and size:  # A known number may have become a count, and a slow trusted program is judged by the size.
        size = max([size, *(value for name in plan_of(form).sizes for value in values[name])])
    origin = f"a “{kind}” input of {f'size {size:,}' if size else 'the largest size'}"
    text = write(form, values)
    scale = size or math.inf, _magnitude_of(text) if known else max(magnitude or math.inf, SMALL_MAGNITUDE)
    return Input(text, kind if size else "largest", origin, scale=scale, ends=reached(form, values))


def _is_large(end: End) -> bool:
    return end.is_size and end.value > _LARGEST_SMALL


def _at_end(form: Format, stated: Format, end: End, seed: int) -> Recipe:
    kind, size = ("largest", math.inf) if _is_large(end) else ("ends", max(1, end.value if end.is_size else 1))

    def make() -> Input:
        if not (values := reaching(form, end, seed)):
            return _make(form, stated, 1, "random", None, seed)
        return Input(
            write(form, values), kind, f"an input with {end.text}", scale=(size, math.inf), ends=reached(form, values)
        )

    return Recipe(kind, make, size)


def _varied(form: Format, sample: str, seed: int) -> Input:
    text = vary(form, sample, seed)
    return Input(text, "near-samples", "a sample with small changes", scale=(len(text.split()), _magnitude_of(text)))


def _magnitude_of(text: str) -> int:
    digits = max(map(len, re.findall("[0-9]{1,20}", text)), default=1)
    return int(10**digits)
