"""Seeded inputs within the judge's limits, each kind aimed at some sort of mistake."""
