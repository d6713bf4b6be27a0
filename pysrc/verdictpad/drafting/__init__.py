"""Drafts a format from a pasted statement and its samples. `draft.draft` is the entry point.

sections    splits the statement into its story, its description of the input, its samples and so on
notation    repairs the mathematics that copying has damaged, and gives it one spelling
conditions  finds the comparisons, such as 1 <= n <= 10^5
clues       finds the names and the counts that the description of the input mentions
layout      what a layout is, and how it reads a sample
search      finds the layout that reads every sample and agrees best with the clues
columns     the layout's named values, with what the samples hold for each
rules       writes their types and bounds, with the help of the five modules below
translation writes the comparisons with the layout's names
graphs      finds the edges, and what is promised about them
words       finds the characters that a word may have
promises    turns phrases such as "is a permutation" into conditions, and lists those that are left
writing     collects the format's lines, and keeps only those that every sample obeys
"""
