r"""From bytes to a puzzle's rows: source → encoding → pieces → scanner → document → reader.

    source    the bytes, which can be read from any offset
    piece     about 64 KB of their text, cut between words
    plain     text in which each odd character is replaced by the usual one, as "−" by "-"
    word      what stands between spaces or separators
    obstacle  the first word that is not surely a number; scanning stops there
    block     a piece together with the numbers that were scanned from it
    document  all the blocks, as one sequence of numbers; a number's *index* counts from 0
    cursor    a position in a document, from which numbers are taken in order
    reader    takes them as counts and rows, as the puzzle declares, and checks their limits
    mask      hides from the scanner whatever is not input, such as a title

Text is never shortened on the way, only overwritten, so an offset or a column is always that of the original.

For Smooth!, "2\n(6)\n７\n" is one piece. Its plain text is "2\n(6)\n7\n", and its block holds 2, 6 and 7 at indexes
0 to 2. The reader takes 2 as the count, and (6,) and (7,) as the rows.

With "Example 1\n" in front, "Example" is an obstacle and that first attempt fails. Only then is `untidy` imported.
It finds the input in the text, and the same steps run again with a mask over the first line.
"""
