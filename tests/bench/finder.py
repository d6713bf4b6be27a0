"""How long "Find my bug" takes, from the click to a shrunk failure."""

from itertools import count

from tests.bench.measuring import ready_pad, row, timed_click
from tests.support import gallery, gallery_cpp, gallery_js

RUNS = 3
_edits = count()


def _seconds(pad, puzzle, program):
    pad.open(puzzle, state=None).paste("")  # Or the search would start from the last failing input.
    pad.paste(f"{program}\n{' ' * next(_edits)}", "Your program")  # Or it would not be compiled again.
    return timed_click(pad, "Find my bug", "finding", "bug")


def _after_a_reload(pad, puzzle, program):
    pad.page.reload()  # It comes back with the failing input, which it solves.
    return _seconds(pad.reaches("done"), puzzle, program)


def measure(browser):
    golden = "bo", "#include <bits/stdc++.h>\n" + gallery_cpp.PORTABLE["1.618"].program
    overflow = gallery_cpp.PORTABLE["int is too narrow"][:2]
    shift = gallery_js.EXAMPLES["a 32-bit shift"][:2]
    python = "bo", gallery.WRONG["bo"]["1.618 for the golden ratio"][0]
    with ready_pad(browser) as pad:
        yield row("a C++ bug: the first ever, with the compiler fetched over loopback", _seconds(pad, *golden))
        yield row("the same, on a later visit", [_after_a_reload(pad, *golden) for _ in range(RUNS)])
        for what, example in (
            ("the same, again in one visit", golden),
            ("a C++ overflow in Risk", overflow),
            ("a JavaScript bug", shift),
            ("a Python bug", python),
        ):
            yield row(what, [_seconds(pad, *example) for _ in range(RUNS)])
