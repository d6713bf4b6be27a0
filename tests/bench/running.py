"""How long Run takes, from the click to its result."""

from itertools import count

from tests.bench.measuring import ready_pad, row, timed_click
from tests.support import gallery, gallery_cpp

RUNS = 5
READING_MS = 3000
"""How long a visitor takes, at the least, from the page being ready to pressing Run."""

_CPP = "#include <bits/stdc++.h>\n" + gallery_cpp.BO
_JAVASCRIPT = "for (let n = readline(); n--; ) console.log(30n ** 53n % BigInt(readline()) ? 'DEFEAT' : 'VICTORY');\n"
_edits = count(2)


def _run(pad):
    return timed_click(pad, "Run", "run", "pass")


def _edited(pad, program):
    pad.paste(program + "\n" * next(_edits), "Your program")
    return _run(pad)


def _on_a_new_input(pad):
    pad.solve(f"1\n4 {next(_edits)} 9\n")
    return _run(pad)


def _on_a_later_visit(pad, pause_ms, program=None):
    pad.page.reload()
    pad.reaches("done").page.wait_for_timeout(pause_ms)
    return _edited(pad, program) if program else _run(pad)


def measure(browser):
    with ready_pad(browser) as pad:
        pad.open("bo", state=None)
        yield row("C++: the first Run ever, with the compiler fetched over loopback", _edited(pad, _CPP))
        yield row("an edited program", [_edited(pad, _CPP) for _ in range(RUNS)])
        yield row("an unchanged program on a new input", [_on_a_new_input(pad) for _ in range(RUNS)])
        yield row(
            "a later visit's first Run, 3 s after the page is ready",
            [_on_a_later_visit(pad, READING_MS) for _ in range(3)],
        )
        yield row("the same, edited first", [_on_a_later_visit(pad, READING_MS, _CPP) for _ in range(3)])
        yield row("unedited, as soon as the page is ready", [_on_a_later_visit(pad, 0) for _ in range(3)])
        pad.open("smooth", state=None)
        for language, program in (("Python", gallery.SMOOTH), ("JavaScript", _JAVASCRIPT)):
            yield row(f"{language}: the first Run of a visit", _edited(pad, program))
            yield row("an edited program", [_edited(pad, program) for _ in range(RUNS)])
