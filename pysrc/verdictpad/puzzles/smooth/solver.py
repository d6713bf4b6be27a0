"""Smooth!: the game can be won exactly when F has no prime factor but 2, 3 and 5.

A turn divides the count by 2, 3 or 5. That removes one such factor and touches no other, so the order of the
turns makes no difference: take any turn that is possible, and see whether the count ends at 1.

Each turn at least halves the count, so a row takes O(log F) divisions.
"""

from __future__ import annotations

import sys

VICTORY, DEFEAT = "VICTORY", "DEFEAT"


def play(fruit: int) -> tuple[list[int], int]:
    """The bundle size of each turn, and the count at which no turn is left: 140 gives [5, 2, 2] and 7."""
    bundles = []
    for size in (5, 3, 2):
        while fruit > 0 and fruit % size == 0:  # An empty row would divide for ever.
            bundles.append(size)
            fruit //= size
    return bundles, fruit


def verdict(fruit: int) -> str:
    _, left = play(fruit)
    return VICTORY if left == 1 else DEFEAT


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        print(verdict(next(numbers)))


if __name__ == "__main__":
    main()
