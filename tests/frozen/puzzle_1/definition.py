from verdictpad.puzzles.frozen_1.solver import solve

from verdictpad.puzzle import Limit, Puzzle, Table, count
from verdictpad.wording import brief

FRUIT = Limit("F", 1, 2**53 - 1, least=0)
ROWS = Table(count("N", 20), "row", {"F": FRUIT})

PUZZLE = Puzzle(
    name="frozen_1",
    title="Fruit",
    credit="CodinGame",
    summary="Can a row of fruit be bundled in twos, threes and fives until one is left?",
    statement="""
        A row starts with F pieces of fruit. On each turn the whole row is traded in, with nothing left over: for one
        apple per 2 pieces, one orange per 3, or one banana per 5. A row of one is traded for a watermelon, and that
        wins the game.

        For each F, print “VICTORY” if the game can be won, and “DEFEAT” if it cannot.
    """,
    tables=(ROWS,),
    verdicts=("DEFEAT", "VICTORY"),
    sample="10\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n",
    solve=solve,
    label=brief,
    order=3,
)
