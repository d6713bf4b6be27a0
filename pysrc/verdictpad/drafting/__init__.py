"""Drafts a format from a pasted statement and its samples.

The entry point is `draft.draft`. The modules, in the order that it uses them:

    sections     splits the statement into its story, its description of the input, its samples and so on
    notation     repairs the mathematics that copying has damaged, and gives it one spelling
    conditions   finds the comparisons, such as 1 <= n <= 10^5
    clues        finds the names and the counts that the description of the input mentions
    layout       says what a layout is, and how it reads a sample
    search       finds the layout that reads every sample and agrees best with the clues
    columns      lists the layout's named values, with what the samples hold for each
    rules        writes their types and bounds, with the help of the next four
    words        finds the characters that a word may have
    translation  writes the comparisons with the layout's names
    graphs       finds the edges, and what is promised about them
    promises     turns phrases such as "is a permutation" into conditions, and lists those that are left
    answers      finds the time limit, the tolerance, and signs of several right answers
    writing      collects the format's lines, and keeps only those that every sample obeys
"""
