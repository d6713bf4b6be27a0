from verdictpad.proving.lesson import Lesson, Mistake, WorkedExample

LESSON = Lesson(
    hints=[
        "Only the distance to the corner matters: a = n − 1 down and b = m − 1 across. Whoever must move from (0, 0) "
        "has just lost. Work backwards from there.",
        "A square wins if some move leads to a losing square, and loses if every move leads to a winning one. Fill in "
        "a 10 × 10 board for each piece, and look at where the losing squares lie.",
        "The queen loses at (1, 2), (3, 5), (4, 7), (6, 10), (8, 13) and their mirror images. Look at the difference "
        "within each pair, and then at the ratio.",
    ],
    example=WorkedExample(
        task="A queen on a board of 7 rows and 9 columns has 6 down and 8 across to go. Who wins?",
        steps=[
            "Name each square by how far it is from home, down and across. Home, (0, 0), loses for the player to "
            "move, so the rest of its row, column and diagonal wins.",
            "The nearest squares on none of those lines are (1, 2) and (2, 1). Every move from them lands on a "
            "winning square, so they lose, and the rest of their lines wins.",
            "The next squares left over are (3, 5) and (5, 3), and then (4, 7). Each new pair takes the smallest "
            "unused number and the next difference.",
            "(6, 8) has a difference of 2, and the losing pair with that difference is (3, 5). So Bo slides 3 squares "
            "along the diagonal, to row 4 and column 4, and leaves G a losing square. The verdict is B.",
        ],
        input="1\n4 7 9\n",
    ),
    why="""
        To prove that a set of squares is the losing one, check three things: home is in it, no move stays inside it,
        and every other square has a move into it. The winner then steps back into the set on every turn.

        For the king the set is “a and b both even”: any move makes one or both odd, and the same move again mends
        that. For the rook it is a = b: any move shortens one distance, and the answer shortens the other to match.

        The knight can get stuck, so it has three outcomes. The two different jumps together take 3 off both
        distances, so the mover loses where a = b is a multiple of 3, and wins one jump before such a square. From
        anywhere else, home is out of reach, or it needs so few of one jump that the player who would lose can make
        one too many. That is a draw.

        The queen plays Wythoff's game. The k-th losing pair is ⌊kφ⌋ and ⌊kφ⌋ + k = ⌊kφ²⌋, where φ = (1 + √5) / 2.
        Since 1/φ + 1/φ² = 1, Beatty's theorem says that these two sequences hold each positive integer exactly once.
        So no two pairs share a row, a column or a diagonal, and no move joins them. From any other square, either the
        smaller distance has a partner below the larger, and a straight move reaches it, or the pair with the same
        difference lies nearer home, and a diagonal move does.
    """,
    cost="""
        O(1) for a board. Filling in a 1000 × 1000 table for each piece, once, is fast enough too, and is the best way
        to check a formula. For the queen, remember which rows, columns and diagonals hold a losing square: trying
        every move from every square would take over a billion steps.
    """,
    mistakes=[
        Mistake(
            title="Using n and m as the distances",
            text="The piece starts on (1, 1), so it has n − 1 and m − 1 to go. The rook hides this; the others do not.",
            input="1\n1 2 2\n",
            edits={"n - 1, m - 1": "n, m"},
        ),
        Mistake(
            title="Colouring the king's board like a chessboard",
            text="`(a + b) % 2` would be right without the diagonal step. With it, a and b both odd is a win.",
            input="1\n1 4 4\n",
            edits={"a % 2 == 0 and b % 2 == 0": "(a + b) % 2 == 0"},
        ),
        Mistake(
            title="Letting a stuck knight lose",
            text="Usually the player with no move has lost. Here that holds only at home. Elsewhere it is a draw.",
            input="1\n3 2 2\n",
            edits={"if gap == 0 and near % 3 == 0:": "if gap == 0 and near % 3 == 0 or near + gap < 2:"},
        ),
        Mistake(
            title="Assuming that the knight is brought home",
            text="Counting the jumps to home names a winner only if both players help. The loser would rather draw.",
            input="1\n3 5 3\n",
            edits={"if gap == 0 and near % 3 == 0:": "if (a + b) % 6 == 0 and gap <= near:"},
        ),
        Mistake(
            title="Forgetting the queen's mirror image",
            text="The formula is for the smaller distance, which may be either one. Put the two in order first.",
            input="1\n4 3 2\n",
            edits={"if near == times_phi(gap)": "if a == times_phi(gap)"},
        ),
        Mistake(
            title="Writing 1.618 for the golden ratio",
            text="It passes small tests, and first fails at a difference of 233. `(1 + sqrt(5)) / 2` in a `double` is "
            "enough for the judge's boards, and an integer square root is exact on any.",
            input="1\n4 378 611\n",
            edits={"(k + isqrt(5 * k * k)) // 2": "int(k * 1.618)"},
        ),
    ],
)
