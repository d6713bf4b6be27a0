"""Drafts a format from a statement and its samples. The entry point is `draft.draft`.

Reading the text:
    repair       mends the formulas of a copy as plain text
    tokens       cuts a paragraph into names, numbers, signs, words and literals
    parser       finds the formulas among the tokens
    formulas     a formula as a tree; `chains` takes comparisons apart
    sentences    each sentence, with a record of which of its words have been understood

Finding the layout:
    layout       says what a layout is, and how it reads a sample
    blocks       reads it from a block that shows the input by its names
    search       otherwise finds the one that reads every sample and agrees best with the `clues` in the prose
    columns      lists its named values, with what the samples hold for each

Writing the format:
    rules        goes through the sentences, with the help of all that follows
    subjects     finds which columns a name or a phrase is about
    phrase       what a rule is given; `translation` writes a comparison with the format's names
    words        the types of words, from their `alphabets`
    comparisons, bounds, lists, letters, numbers, graphs: the rules, by what they are about
    finishing    assumes what the statement does not give
    leftovers    decides which sentences need a check line
    answers      finds the time limit, the tolerance, and signs of several right answers
    writing      collects the format's lines, and keeps only those that every sample obeys
"""
