"""F's factors, and then the turns that win or the count at which the game sticks."""

from itertools import accumulate

from verdictpad.proving.proof import Proof, Prover
from verdictpad.puzzles.smooth.game import FRUITS, Game, power
from verdictpad.puzzles.smooth.picture import scene
from verdictpad.wording import brief, listed, plural

_MOST_TURNS_TOLD = 5


def prover() -> Prover:
    return _prove


def _prove(fruit: int) -> Proof:
    game = Game(fruit)
    return Proof(_text(game), {"bundles": game.bundles, "left": game.left}, lambda _: scene(game))


def _text(game: Game) -> str:
    if game.fruit == 0:
        return "An empty row stays empty whatever the turn, so it never comes down to one fruit."
    if game.fruit == 1:
        return f"The row is down to one already: {_chain(game)}."
    if game.is_won:
        return f"{_factors(game)} has no prime factor but 2, 3 and 5, so each can be bundled away: {_chain(game)}."
    remainders = listed([f"{game.left % size} over in {size}s" for size in FRUITS])
    if not game.bundles:
        return f"{brief(game.left)} is no multiple of 2, 3 or 5, so there is no first turn: it leaves {remainders}."
    return (
        f"{_factors(game)}, and no turn removes the factor {brief(game.left)}: it leaves {remainders}. "
        f"In any order, the game sticks there: {_chain(game)}."
    )


def _factors(game: Game) -> str:
    """Such as "140 = 2² · 5 · 7"; or just "5", where there is nothing to take apart."""
    factors = [power(size, times) for size, times in sorted(game.turns.items())]
    product = " · ".join(factors if game.is_won else [*factors, brief(game.left)])
    return product if product == str(game.fruit) else f"{brief(game.fruit)} = {product}"


def _chain(game: Game) -> str:
    """Every turn of a short game. In a long one, all the turns of one bundle size are folded into one step."""
    turns = len(game.bundles)
    told = list(map(str, game.stages[1 : turns + 1]))
    if turns > _MOST_TURNS_TOLD:
        counts = game.turns.values()
        steps = zip(accumulate(counts), counts, strict=True)
        told = [f"{game.stages[done]} ({plural(times, 'turn')})" for done, times in steps]
    return " → ".join([brief(game.fruit), *told, *map(str, game.stages[turns + 1 :])])
