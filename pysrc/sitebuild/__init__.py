"""The steps that build.py runs. None of this is in the wheel."""
