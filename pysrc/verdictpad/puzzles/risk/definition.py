from verdictpad.puzzle import Limit, Puzzle, Table, count
from verdictpad.puzzles.risk.batch import VERDICTS, solve
from verdictpad.puzzles.risk.solver import REACHABLE, UNREACHABLE
from verdictpad.wording import brief

COORDINATE = Limit("coordinate", -(10**7), 10**7)
MOVES = Table(count("N", 100_000), "move", {"x": COORDINATE, "y": COORDINATE})
DESTINATIONS = Table(count("Q", 100_000), "destination", {"x": COORDINATE, "y": COORDINATE})


def point(x: int, y: int) -> str:
    return f"({brief(x)}, {brief(y)})"


PUZZLE = Puzzle(
    name="risk",
    title="Risk",
    credit="NTUJ 908, by Kelvin",
    url="http://acm.csie.org/ntujudge/problem.php?id=908",
    summary="Can a piece reach each destination by adding and subtracting its moves?",
    statement="""
        A piece starts at the origin of the integer plane. It has N moves, each a vector that it may add to its
        position or subtract from it, as often as it likes and in any order.

        For each of Q destinations, print “kerkerknight rules” if the piece can get there, and “kerbowen rules” if
        it cannot. A move may be (0, 0), moves may repeat, and they may all lie on one line.
    """,
    cases=count("T", 100),
    tables=(MOVES, DESTINATIONS),
    verdicts=VERDICTS,
    meanings={REACHABLE: "reachable", UNREACHABLE: "out of reach"},
    sample=(
        "2\n"
        "2\n1 2\n2 1\n"
        "7\n-1 1\n7 -7\n100 0\n77 0\n0 96\n0 33\n2 40\n"
        "5\n1 2\n9 100\n2 1\n-9 -99\n2 1\n"
        "6\n0 0\n1 2\n7 6\n-1 0\n0 1\n1234567 7654321\n"
    ),
    example_query=2,
    solve=solve,
    label=point,
    order=1,
)
