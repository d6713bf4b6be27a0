"""The plan of a search on a format: which sizes and styles of input it tries, and in which order.

It climbs the ladder of sizes three times. The first climb is short and has only small inputs, which show most bugs.
The second reaches the largest size, and the third has all the rest. So a search that runs out of time has still seen
each size.
"""

import math
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice

from verdictpad.format.generating.generator import generate
from verdictpad.format.generating.styles import styles
from verdictpad.format.model import Format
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
_FIRST_WHEN_LARGE = ("random", "huge", "equal", "wide", "path", "star")
"""The budget seldom lasts for every style at the largest size. These most often find overflows and slow code."""


def plan(form: Format, like_the_samples: Format, seed: int) -> list[Recipe]:
    """`like_the_samples` is the format with its hunches. It leads each climb, as its failures leave no doubt."""
    seeds = count(seed << 16)
    ladders = [list(_climbs(each, form, seeds)) for each in dict.fromkeys((like_the_samples, form))]
    return [recipe for climbs in zip(*ladders, strict=True) for climb in climbs for recipe in climb]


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


def _make(form: Format, stated: Format, size: int | None, style: str, magnitude: int | None, seed: int) -> Input:
    try:
        text = generate(form, seed, style, size, magnitude)
    except InputError:
        if form is stated:
            raise
        return _make(stated, stated, size, "random", magnitude, seed)  # A hunch is no fault of the visitor's format.
    origin = f"a “{style}” input of {f'size {size:,}' if size else 'the largest size'}"
    scale = size or math.inf, max(magnitude or math.inf, SMALL_MAGNITUDE)
    return Input(text, style if size else "largest", origin, scale=scale)
