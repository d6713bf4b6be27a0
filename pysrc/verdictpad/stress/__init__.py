"""Judging someone's program: on the inputs that they give (`running`), or on those that a search finds (`search`).

Nothing here runs a program itself but `process`. The rest yields lists of `Trial`s and is sent back their `Run`s, so
the terminal can answer with subprocesses and the page with workers, in their own time.
"""

TIME_LIMIT = 5.0
BUDGET = 30.0
"""Seconds for the search, and as many again for shrinking."""
