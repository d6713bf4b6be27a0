"""The facts that the runners of Python and JavaScript report."""

WORDS = {
    # Causes of a crash.
    "exception": "{0}",
    "thrown-value": "an exception",
    "python-2-name": "NameError (this looks like Python 2, and the page runs Python 3)",
    "python-version": "ImportError (the page runs Python {0})",
    "python-most-calls": "{0} (the page allows {1} calls)",
    "python-out-of-memory": "MemoryError: no memory left (the page allows it {0} MB)",
    # Why a program does not compile.
    "python-2-syntax": "{0} (this looks like Python 2, and the page runs Python 3)",
    "unpaired-brackets": "SyntaxError: the brackets do not pair up",
    # Limits of the page.
    "python-narrow-sizes": "Lengths, indexes and C's “long” have 32 bits in the browser, and 64 on most judges.",
    "python-no-system": "The program does something that a browser cannot, such as starting a process.",
    "python-no-package": "The page has only the standard library, and “{0}” is no part of it.",
    "python-no-module": "Python in a browser lacks the standard module “{0}”.",
    "python-too-deep": (
        "Recursion that passes through built-in code, such as map() or sorted(), ends a few hundred calls deep here."
    ),
    "python-not-pypy": "The page runs CPython, and a judge's PyPy can be many times faster.",
    "javascript-too-deep": (
        "A browser's stack holds a few thousand calls, and Node's about ten thousand. "
        "Spreading a long array fills it too."
    ),
    "javascript-many-arrays": (
        "The program made {0} GB of large arrays, and the page cannot tell how many it still holds."
    ),
    "node-no-member": "The page has only a part of Node, and “{0}” is not in it, or is mistyped.",
    "node-no-package": "The page has no packages from npm, such as “{0}”.",
    "node-no-function": "The page does not imitate “{0}”.",
}
