"""The entry point for a terminal. Exit 0: fine; 1: a difference or a failure; 2: bad input."""

from verdictpad.cli.main import main

__all__ = ["main"]
