from verdictpad.proving.lesson import Lesson, Mistake, WorkedExample

LESSON = Lesson(
    hints=[
        "Forget the fruit. What does one turn do to the number of pieces?",
        "Play 60 in two different orders, and then 42. Can a turn ever spoil a game that could have been won?",
        "Write F as a product of primes. Each turn crosses one of them out. Which can never be crossed out?",
    ],
    example=WorkedExample(
        task="Can a row of 60 be won? And a row of 42?",
        steps=[
            "60 is a multiple of 5, so bundle in fives: 12 bananas.",
            "12 is no multiple of 5, but it is one of 3: 4 oranges.",
            "Bundle in twos, twice: 2 apples, and then 1. A VICTORY, whose turns spell out 60 = 5 · 3 · 2 · 2.",
            "42 goes to 14 oranges and then to 7 apples, where no bundle fits. Starting with twos ends at 7 as well, "
            "because 42 = 2 · 3 · 7. That is a DEFEAT.",
        ],
        input="2\n60\n42\n",
    ),
    why="""
        A turn divides the count by 2, 3 or 5. A number splits into primes in only one way, so the turn removes one
        of those three from the list of F's prime factors and leaves the rest of the list as it was.

        If the list holds any other prime, that prime is still there after every turn, and the count is never 1. If
        it holds no other, a turn is possible for as long as the list is not empty, and an empty list means a count
        of 1. Neither case depends on the order of the turns, so there is nothing to search: divide by whatever fits,
        and see what is left.
    """,
    cost="""
        Each turn at least halves the count, so a row takes O(log F) divisions: 52 turns at most. There is no need to
        find the other factors, which by trial division would take up to 95 million steps for one row.
    """,
    mistakes=[
        Mistake(
            title="Reading F into 32 bits",
            text="F goes up to 2⁵³, and an `int` stops just short of 2³¹. Use `long long`, and read it with `%lld`.",
            input="1\n4294967297\n",
            edits={"verdict(next(numbers))": "verdict((next(numbers) + 2**31) % 2**32 - 2**31)"},
        ),
        Mistake(
            title="Dividing by each size only once",
            text="A prime can occur many times, so each division needs a `while`, not an `if`.",
            input="1\n4\n",
            edits={"while fruit > 0": "if fruit > 0"},
        ),
        Mistake(
            title="Asking only for a first turn",
            text="Being a multiple of 2, 3 or 5 gets the game started. It says nothing about how it ends.",
            input="1\n14\n",
            edits={"if left == 1": "if left == 1 or left < fruit"},
        ),
        Mistake(
            title="Calling 1 a defeat",
            text="No bundle fits a row of one, and none is needed: it is traded for the watermelon straight away.",
            input="1\n1\n",
            edits={"if left == 1": "if left == 1 and fruit > 1"},
        ),
        Mistake(
            title="Listing the bad primes",
            text="Testing for 7, 11 and 13 passes small tests, but no list is long enough. Remove the good primes.",
            input="1\n17\n",
            edits={"if left == 1": "if left % 7 and left % 11 and left % 13"},
        ),
    ],
)
