"""The entry point for the page, and all else that runs only in a browser.

`bridge` takes each request. "results.solve" is the method `solve` of the class `Requests` in `results`, and so on for
each module in `bridge.PARTS`. The page's types are generated from those methods' annotations.
"""
