"""The facts that the runners of Python and JavaScript report."""

WORDS = {
    # Causes of a crash.
    "exception": "{0}",
    "no-module": "a failed import of “{0}” (check its spelling, or add it under “Libraries”)",
    "thrown-value": "an exception",
    "python-2-name": "NameError (this looks like Python 2, and the page runs Python 3)",
    # Why a program does not compile.
    "python-2-syntax": "{0} (this looks like Python 2, and the page runs Python 3)",
    "unpaired-brackets": "SyntaxError: the brackets do not pair up",
    # Limits of the page, for Python.
    "python-files-full": "The program wrote over {0} MB to files, which is all that the page has room for.",
    "python-in-library": "The {0} came from inside the module “{1}”, which may behave differently on a judge.",
    "python-many-digits": (
        "Python 3.11 and later refuse to convert an integer of over 4,300 digits, and a judge with an older one does "
        "not. Call sys.set_int_max_str_digits(0) to lift the limit."
    ),
    "python-narrow-hash": "hash(){at} gives 32 bits in the browser and 64 on most judges, so more values collide here.",
    "python-narrow-sizes": "Lengths, indexes and C's “long” have 32 bits in the browser, and 64 on most judges.",
    "python-no-member": (
        "The page runs Python {0}, whose module “{1}” has no “{2}”. Unless that is mistyped, it belongs to another "
        "version or another system."
    ),
    "python-no-module": "Python in a browser lacks the standard module “{0}”.",
    "python-no-package": "The page does not have “{0}”, which some judges do.",
    "python-no-system": (
        "The program asked the system for something that a browser may not have, such as starting a process."
    ),
    "python-not-pypy": "The page runs CPython, and a judge's PyPy can be many times faster.",
    "python-slow-start": ("It was at work on a table far larger than its input, which a judge may fill in time."),
    "python-threads-wait": (
        "The page runs each thread to its end when it is started, so threads cannot wait for each other."
    ),
    "python-too-deep": (
        "The browser's stack was full. Recursion that passes through built-in code, such as map() or sorted(), ends "
        "a few hundred calls deep here; a loop or a comprehension in its place does not."
    ),
    # Limits of the page, for JavaScript.
    "javascript-many-arrays": (
        "The program took {0} GB of memory for large arrays, and the page cannot tell how much of it is still in use."
    ),
    "node-in-library": "The {0} came from inside the page's imitation of Node, and Node itself may not throw it.",
    "node-many-arguments": (
        "The browser's stack was full without a deep recursion. Spreading a long array into a call, as in "
        "Math.max(...a), does that; in Node it takes about 120,000 items."
    ),
    "node-module-syntax": "The page reads only the usual forms of “import” and “export”, and this is not one of them.",
    "node-no-member": "The page has only a part of Node, and “{0}” is not in it, or is mistyped.",
    "node-no-package": "The page does not have “{0}”, which some judges do.",
}
