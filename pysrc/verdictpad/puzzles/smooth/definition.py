from verdictpad.puzzle import Limit, Puzzle, Table, count, each_query
from verdictpad.puzzles.smooth.solver import DEFEAT, VICTORY, verdict
from verdictpad.wording import brief

FRUIT = Limit("F", 1, 2**53 - 1, least=0)
ROWS = Table(count("N", 20), "row", {"F": FRUIT})
MEANINGS = {VICTORY: "comes down to one", DEFEAT: "gets stuck"}

PUZZLE = Puzzle(
    name="smooth",
    title="Smooth!",
    credit="CodinGame",
    url="https://www.codingame.com/training/easy/smooth",
    summary="Can a row of fruit be bundled in twos, threes and fives until one is left?",
    statement="""
        A row starts with F pieces of fruit. On each turn the whole row is traded in, with nothing left over: for one
        apple per 2 pieces, one orange per 3, or one banana per 5. A row of one is traded for a watermelon, and that
        wins the game.

        For each F, print “VICTORY” if the game can be won, and “DEFEAT” if it cannot.
    """,
    tables=(ROWS,),
    verdicts=tuple(MEANINGS),
    meanings=MEANINGS,
    sample="10\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n",
    example_query=10,
    solve=each_query(verdict, tuple(MEANINGS)),
    label=brief,
    order=3,
)
