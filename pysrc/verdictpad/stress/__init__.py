"""Finding the smallest input on which someone's program fails.

The search runs no program itself. It yields a `Trial` and is sent back a `Run`, so the terminal can answer with a
subprocess and the page with a worker, in their own time.
"""
