"""The game can be won exactly when F has no prime factor but 2, 3 and 5.

A turn divides the count by 2, 3 or 5. That removes one such factor and touches no other, so the order of the
turns makes no difference: take any turn that is possible, and see whether the count ends at 1. An empty row
stays empty for ever, and so is a defeat.

Each turn at least halves the count, so a row takes O(log F) divisions.
"""

from verdictpad.rows import Rows


def play(fruit: int) -> tuple[list[int], int]:
    """The bundle size of each turn, and the count at which no turn is left."""
    bundles = []
    for size in (5, 3, 2):
        while fruit and fruit % size == 0:
            bundles.append(size)
            fruit //= size
    return bundles, fruit


def can_win(fruit: int) -> bool:
    _, left = play(fruit)
    return left == 1


def solve(rows: Rows) -> bytes:
    return bytes(can_win(fruit) for (fruit,) in rows)
