"""The set cover problem, for choosing the fewest tests that catch every wrong program."""

from itertools import combinations, takewhile
from math import comb

_MOST_CHOICES = 50_000


def smallest_cover(caught: dict[str, frozenset[int]]) -> list[str]:
    """The fewest keys whose sets hold all that any set holds. Earlier keys are preferred.

    Where there are too many choices to try, it takes the largest set again and again, which is seldom much worse.
    """
    everyone = frozenset().union(*caught.values())
    keys = list({members: key for key, members in reversed(caught.items())}.values())[::-1]
    for size in takewhile(lambda size: comb(len(keys), size) <= _MOST_CHOICES, range(len(keys) + 1)):
        for chosen in combinations(keys, size):
            if frozenset().union(*map(caught.__getitem__, chosen)) == everyone:
                return list(chosen)
    cover: list[str] = []
    while everyone:
        cover.append(max(keys, key=lambda key: len(caught[key] & everyone)))
        everyone -= caught[cover[-1]]
    return cover
