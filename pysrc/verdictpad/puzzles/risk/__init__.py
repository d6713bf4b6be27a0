"""Risk: which points can a piece reach?"""
