from verdictpad.puzzle import Limit, Puzzle, Table, count, each_query
from verdictpad.puzzles.bo.solver import Piece, verdict
from verdictpad.wording import brief

TYPE = Limit("type", 1, 4, least=1, most=4, legend="1 (king), 2 (rook), 3 (knight) or 4 (queen)")
SIDE = Limit("n, m", 2, 1000, least=1)
BOARDS = Table(count("T", 1000), "case", {"type": TYPE, "n": SIDE, "m": SIDE})
MEANINGS = {"G": "G wins", "D": "a draw", "B": "Bo wins"}


def board(piece: int, n: int, m: int) -> str:
    return f"{Piece(piece).name.lower()}, {brief(n)} × {brief(m)}"


PUZZLE = Puzzle(
    name="bo",
    title="Life Winner Bo",
    credit="HDU 5754, from the 2016 Multi-University Training Contest",
    url="https://acm.hdu.edu.cn/showproblem.php?pid=5754",
    summary="Two players push one chess piece towards the far corner. Who gets it there?",
    statement="""
        A king, rook, knight or queen stands on square (1, 1) of a board with n rows and m columns. Bo and G take
        turns to move it, Bo first, as in chess but never up or to the left. Whoever moves it to (n, m) wins. If it
        gets stuck on any other square, the game is a draw.

        Both play perfectly, and would rather draw than lose. Print “B” if Bo wins, “G” if G wins and “D” for a draw.
    """,
    tables=(BOARDS,),
    verdicts=tuple(MEANINGS),
    meanings=MEANINGS,
    sample="4\n1 5 5\n2 5 5\n3 5 5\n4 5 5\n",
    example_query=4,
    featured=True,
    solve=each_query(verdict, tuple(MEANINGS)),
    label=board,
    order=2,
)
