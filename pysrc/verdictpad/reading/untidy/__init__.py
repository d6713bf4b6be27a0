r"""Finds the input in a text that does not read as it stands, or explains why there is none.

    run        a sequence of numbers with no other word between them. The input is always a whole run: numbers are
               never left out to make a count fit
    label      the words before a run on its first line, as "T =" in "T = 2"
    shape      how a run divides into counts and rows, if it fits the puzzle's counts exactly
    stray      a short run that belongs to the prose, such as a page number
    confirmed  a run is confirmed when it is followed by as many verdicts as it has queries
    gutter     the line numbers that an editor or a blog shows beside a text
    reading    one way to read the text: a mask, notes on what the mask hides, and the sample's output if there is one

For Smooth!, "Limit: 1 s\nTest 1\n2\n6\n7\nVICTORY\nDEFEAT" has the runs 1 and 2 6 7; the 1 after "Test" is part of a
heading. The second run has a shape, with two queries, and two verdicts confirm it. The reading hides the rest.

`retry` is the entry point.
"""
