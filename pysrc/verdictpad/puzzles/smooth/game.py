"""One game, played as far as it goes."""

from collections import Counter
from typing import NamedTuple

from verdictpad.puzzles.smooth.solver import play
from verdictpad.wording import brief

FRUITS = {2: "apple", 3: "orange", 5: "banana"}
"""What a bundle of each size is traded for."""
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def power(base: int, exponent: int) -> str:
    return str(base) if exponent == 1 else f"{base}{str(exponent).translate(_SUPERSCRIPTS)}"


class Stage(NamedTuple):
    pieces: int
    fruit: str

    def __str__(self) -> str:
        return f"{brief(self.pieces)} {self.fruit}{'' if self.pieces == 1 else 's'}"


class Game:
    def __init__(self, fruit: int) -> None:
        self.fruit = fruit
        self.bundles, self.left = play(fruit)
        self.is_won = self.left == 1
        self.turns = Counter(self.bundles)
        """How many turns bundle in each size, in the order of play."""
        self.stages = [Stage(fruit, "piece")]
        """The row at the start and after each turn."""
        for size in self.bundles:
            self.stages.append(Stage(self.stages[-1].pieces // size, FRUITS[size]))
        if self.is_won:
            self.stages.append(Stage(1, "watermelon"))
