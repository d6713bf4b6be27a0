"""The facts that any runner may report."""

WORDS = {
    # Causes of a crash.
    "exit-code": "exit code {0}",
    "signal": "signal {0} ({1})",
    "stack-overflow": "a stack overflow (its recursion is endless, or deeper than a judge allows)",
    "out-of-memory": "no memory left (the page allows it {0} MB)",
    # Why a program does not compile.
    "compiler-error": "{0}",
    # Notes.
    "named-input": "The program read “{0}”, so it was given the input there. Check that your judge has that file.",
    "named-output": "It was judged on what it wrote to “{0}”.",
    # Limits of the page.
    "stack-depth": "The browser's stack was full after about {0} calls.",
    "stack-full": "A browser's stack holds at most a few tens of thousands of calls.",
    "browser-ended": "The browser ended the program.",
    "browser-error": "The browser gave up on the program: {0}",
    "slower-here": (
        "Programs run more slowly in a browser than on a judge, but most judges allow less time than this."
    ),
}
