"""The format language: one description of an input, which reads, validates, writes, generates and shrinks it.

scope      the whole input (one row), or the rows of a repeat, the places of an array, or the uses of an alternative
name       a number or a word that each row of its scope has
column     all the values of a name, through the whole input; an input's `Values` are a column for each name
group      the rows of a scope that belong to one row of an outer scope, such as one test case's array
twins      arrays or repeats with the same count; they share a scope, so they line up place by place
size       a name that decides how long an input is: a count, a word's length, a number of vertices
condition  a comparison that must hold in each row of its scope
trait      what an `is` line promises about a whole group: distinct, sorted, a tree
end        the least or the most that a name or a sum may be

Every number is held as an integer: a real with two decimals is held in hundredths. So is a choice of words.
"""
