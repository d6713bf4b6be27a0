from verdictpad.proving.lesson import Lesson, Mistake, WorkedExample

LESSON = Lesson(
    hints=[
        "Start on a line. With moves of 4 and 6, forwards or backwards, which points can the piece reach? "
        "Which old algorithm finds that for any list of moves?",
        "Replace one move by its difference with another. Can the piece reach anything new? Has it lost anything?",
        "Run Euclid's algorithm on the x coordinates, and let each y come along. You end with one move that changes x, "
        "and others that are all vertical. How many vertical ones do you need?",
    ],
    example=WorkedExample(
        task="The moves are (4, 1) and (6, 4). Can the piece reach (8, 7)? And (4, 4)?",
        steps=[
            "Take the first move off the second: (6, 4) − (4, 1) = (2, 3).",
            "Take that off the first, twice: (4, 1) − 2 × (2, 3) = (0, −5). It is vertical, so Euclid is done, and the "
            "basis is u = (2, 3), v = (0, 5).",
            "Only u changes x, so (8, 7) needs it exactly 4 times. That leaves (0, −5), which is −v: reachable. "
            "In the moves as given, that is the route in the picture: 2 × (6, 4) − (4, 1).",
            "(4, 4) needs u twice. That leaves (0, −2), and 2 is no multiple of 5: out of reach.",
        ],
        input="1\n2\n4 1\n6 4\n2\n8 7\n4 4\n",
    ),
    why="""
        Replacing a move p by p − q, where q is another move, changes nothing about where the piece can go: the new
        move is made of old ones, and the old one is (p − q) + q. So we may subtract moves from each other as we
        please.

        Euclid's algorithm does just that. Run on two moves' x coordinates, it leaves one with their gcd and one with
        0. After all the moves, a single vector (a, b) has an x that is not 0. The others are vertical, and on a line
        a set of moves is worth exactly its gcd, (0, c). This pair is the lattice's Hermite normal form.

        Now there is no choice left. Only (a, b) changes x, so to reach (x, y) it must be used k = x / a times, which
        has to be a whole number. What remains, y − k·b, has to be a multiple of c. If the moves all lie on one line,
        then a or c is 0, and “a multiple of 0” simply means 0.
    """,
    cost="""
        Merging a move takes O(log C) steps for coordinates up to C, and a destination takes O(1). Skip the moves that
        are reachable already, and only a few dozen are ever merged, since each of the others adds a dimension or at
        least halves the area a·c. That makes O(N + Q) for a case, in constant memory. Reading the input is the slow
        part.
    """,
    mistakes=[
        Mistake(
            title="Taking a gcd for each axis",
            text="A move changes x and y together. Each can be right by itself while the pair is out of reach.",
            input="1\n1\n1 1\n1\n1 0\n",
            edits={"is_multiple(y - k * self.b, self.c)": "is_multiple(y, gcd(self.b, self.c))"},
        ),
        Mistake(
            title="Stopping at two moves",
            text="Two moves that are not parallel span the plane with fractions. With whole numbers, a third can help.",
            input="1\n3\n2 0\n0 2\n1 1\n1\n1 1\n",
            edits={"if move not in lattice:": "if lattice.a * lattice.c == 0:"},
        ),
        Mistake(
            title="Dividing by zero",
            text="When all the moves lie on one line, c is 0, or a is if the line is vertical. Test before each `%`.",
            input="1\n1\n1 2\n1\n2 4\n",
            edits={"number % of == 0 if of else number == 0": "number % of == 0"},
        ),
        Mistake(
            title="Losing the remainder of x / a",
            text="Integer division rounds without a word. Check that a really goes into x before you look at y.",
            input="1\n1\n2 0\n1\n1 0\n",
            edits={"x == k * self.a and ": "(self.a != 0 or x == 0) and "},
        ),
        Mistake(
            title="Overflow",
            text="The inputs fit in 32 bits, but c can reach 2·10¹⁴, and k·b can pass even 64 bits. Keep b below c, "
            "and multiply in `__int128`. This input is enough to break an `int`.",
            input="1\n1\n1 65536\n1\n65536 0\n",
            edits={"y - k * self.b": "(y - k * self.b + 2**31) % 2**32 - 2**31"},
        ),
        Mistake(
            title="Keeping the last case's basis",
            text="With a, b and c as globals, each case inherits the moves of those before it. Reset them every time.",
            input="2\n1\n1 0\n1\n1 0\n1\n0 1\n1\n1 0\n",
            edits={
                "    lattice = Lattice()\n": "    global lattice\n",
                "def span(": "lattice = Lattice()\ndef span(",
            },
        ),
    ],
)
