"""Opens a contest package as an ordinary problem. Nothing here runs a program.

package      the folder in which a jury keeps a problem: its statement, tests, validators and submissions
submission   a program that comes with the verdict that it should get
rules        how the jury judges an output, as the settings lines of a format

The entry point is `opening`. `kattis` and `polygon` each read one layout of folders into a `Package`.
"""
