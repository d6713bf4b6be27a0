"""Smooth!: can a row of fruit be bundled down to one?"""
