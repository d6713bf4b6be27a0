r"""What is done with a text that does not read as it stands: find the input in it, or say why there is none.

    run        numbers with no other word between them. An input is always a whole run, so that no count is
               made to fit by leaving numbers out
    label      the words before a run on its first line, as "T =" in "T = 2"
    shape      how a run divides into counts and rows, if it fits the puzzle's counts exactly
    stray      a number or two that belong to the prose, such as a page number
    confirmed  said of a run that is followed by as many verdicts as it has queries
    gutter     the line numbers that an editor or a blog shows beside a text
    reading    one way to take the text: a mask, notes on what it hides, and the sample's output if there is one

For Smooth!, "Limit: 1 s\nTest 1\n2\n6\n7\nVICTORY\nDEFEAT" has the runs 1 and 2 6 7; the 1 after "Test" only numbers a
heading. The second run has a shape, with two queries, and two verdicts confirm it. The reading hides the rest.

`readings` is the way in for finding an input, and `diagnosis` for explaining an error.
"""
