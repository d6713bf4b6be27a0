"""Solve programming puzzles, check an output, and prove each verdict. The names here are the public API."""

from verdictpad.api import Checked, Solved, check, explain, puzzle_names, solve
from verdictpad.messages import InputError

__all__ = ["Checked", "InputError", "Solved", "check", "explain", "puzzle_names", "solve"]
