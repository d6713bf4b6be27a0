"""How long "Find my bug" takes, from the click to a shrunk failure."""

from tests.bench.measuring import ready_pad, row
from tests.support import gallery, gallery_cpp, gallery_js

RUNS = 3

_TIMED_CLICK = """() => new Promise((resolve) => {
    const finding = document.getElementById("finding");
    const began = performance.now();
    new MutationObserver(() => {
        if (finding.dataset.result !== "none") resolve([finding.dataset.result, (performance.now() - began) / 1000]);
    }).observe(finding, {attributeFilter: ["data-result"]});
    document.getElementById("find-bug").click();
})"""


def _seconds(pad, puzzle, program):
    pad.open(puzzle, state=None).paste("", "Your program")
    pad.paste(program, "Your program")
    result, seconds = pad.page.evaluate(_TIMED_CLICK)
    assert result == "bug", pad.finding.inner_text()
    return seconds


def _after_a_reload(pad, puzzle, program):
    pad.page.reload()  # It comes back with the failing input, which it solves.
    return _seconds(pad.reaches("done"), puzzle, program)


def measure(browser):
    golden = "bo", "#include <bits/stdc++.h>\n" + gallery_cpp.PORTABLE["1.618"].program
    overflow = gallery_cpp.PORTABLE["int is too narrow"][:2]
    shift = gallery_js.IN_THE_PAGE["a 32-bit shift"][:2]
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
