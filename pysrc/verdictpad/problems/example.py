"""The worked example of the “Any problem” tab. Its program passes the sample, and is wrong."""

from verdictpad.problems.folder import ProblemFiles
from verdictpad.problems.problem import Sample

_STATEMENT = """\
Coin Walk

A robot walks from the top left square of a grid to the bottom right one. Each step goes one square right, or one \
square down. It picks up the coin on every square that it visits. How many coins can it collect at most?

Input
The first line has the number of rows r and of columns c (1 ≤ r, c ≤ 100).
Each of the next r lines has c characters: "o" for a coin, and "." for an empty square.

Output
Print the largest number of coins.

Sample Input
3 4
.oo.
..o.
o..o

Sample Output
4
"""

_FORMAT = """\
r c
repeat r:
    row

1 <= r, c <= 100
row is [.o]{c}
"""

_PROGRAM = """\
r, c = map(int, input().split())
grid = [input() for _ in range(r)]
i = j = 0
coins = int(grid[0][0] == "o")
while (i, j) != (r - 1, c - 1):
    # Step right if there is a coin there, or no way down.
    if i == r - 1 or (j < c - 1 and grid[i][j + 1] == "o"):
        j += 1
    else:
        i += 1
    coins += grid[i][j] == "o"
print(coins)
"""

_TRUSTED = """\
r, c = map(int, input().split())
grid = [input() for _ in range(r)]


def best(i, j):  # Tries every walk: slow, but plainly right.
    if i == r or j == c:
        return 0
    return (grid[i][j] == "o") + max(best(i + 1, j), best(i, j + 1))


print(best(0, 0))
"""

EXAMPLE = ProblemFiles(
    statement=_STATEMENT,
    format=_FORMAT,
    samples=[Sample("Sample 1", "3 4\n.oo.\n..o.\no..o\n", "4\n")],
    program=_PROGRAM,
    trusted=_TRUSTED,
)
