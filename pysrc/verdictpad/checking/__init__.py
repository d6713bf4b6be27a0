"""Comparing someone's output, or a whole set of tests, with the right verdicts."""
