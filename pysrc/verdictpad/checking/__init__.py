"""Holding someone's output, or a whole set of tests, against the right verdicts."""
