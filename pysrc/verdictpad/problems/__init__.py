"""The general idea of a problem, which is all that Run and the search know of one.

problem          a format, some samples, and perhaps a trusted program, a checker and a generator
puzzle           a problem that is declared in Python, and has a fast reader, proofs and a lesson too
answer           the right output for one input: a sample's own, a puzzle's solver's, or the trusted program's
recipe           a way to make one input; a plan is all the recipes of a search, in order
"""
