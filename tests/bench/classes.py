"""Check all on twenty Python programs, beside twenty searches one after another."""

import time

from playwright.sync_api import expect

from tests.bench.any_problem import BRUTE, FORMAT
from tests.bench.measuring import ready_pad, row
from tests.support import gallery

_STRETCH = """input()
a = list(map(int, input().split()))
best = ending = a[0]
for x in a[1:]:
    ending = max(x, ending + x)
    best = max(best, ending)
print(best)
"""
_STRETCH_SLIPS = [
    ("best = ending = a[0]\nfor x in a[1:]", "best = ending = 0\nfor x in a"),
    ("print(best)", "print(ending)"),
    ("a[1:]", "a[1:-1]"),
    ("max(x, ending + x)", "max(0, ending + x)"),
    ("ending + x)", "(ending + x + 2**31) % 2**32 - 2**31)"),
    ("max(x, ending + x)", "ending + x if x > 0 else x"),
    ("a[1:]", "a[1:1000]"),
]


def twenty(right, wrong):
    """Seven mistakes, each made twice, and six right programs, mixed. No two texts are the same."""
    texts = [text for pair in zip(wrong, [*[right] * 6, None], reversed(wrong), strict=True) for text in pair if text]
    return {f"student-{number}.py": f"{text}# {number}\n" for number, text in enumerate(texts, 1)}


RISK = twenty(gallery.RISK, [program for program, *_ in gallery.WRONG["risk"].values()])


def check_all(pad, programs):
    """The seconds that it took, and how many programs were caught."""
    pad.choose_files({name: text.encode() for name, text in programs.items()}, "#programs-file")
    expect(pad.page.locator("#class tr[data-result]")).to_have_count(len(programs))
    began = time.perf_counter()
    pad.button("Check all").click()
    pad.page.wait_for_selector("body[data-state=done] #class:not(:has(tr[data-result=none]))", timeout=0)
    return time.perf_counter() - began, pad.page.locator("#class tr[data-result=bug]").count()


def _forget_failures(pad, format):
    """Input, or a kept test, would carry one program's failure over to the next."""
    if format:
        pad.paste(format, "Format")  # An empty problem cannot be left for a new one.
        pad.button("New problem").click()
        pad.paste(format, "Format")
        pad.paste(BRUTE, "Trusted program")
    pad.paste("")


def _one_by_one(pad, programs, format):
    seconds = caught = 0
    for text in programs.values():
        _forget_failures(pad, format)
        began = time.perf_counter()
        pad.find_bug(text)
        seconds += time.perf_counter() - began
        caught += pad.finding.get_attribute("data-result") == "bug"
    return seconds, caught


def measure(browser):
    stretch = twenty(_STRETCH, [gallery.slip(_STRETCH, *edit) for edit in _STRETCH_SLIPS])
    for title, tab, format, programs in (
        ("Risk", "risk", "", RISK),
        ("a problem", "any", FORMAT.format("2e5"), stretch),
    ):
        with ready_pad(browser) as pad:
            pad.open(tab, state=None)
            apart = _one_by_one(pad, programs, format)
            _forget_failures(pad, format)
            together = check_all(pad, programs)
        yield row(f"twenty programs on {title}", together[0], apart[0], digits=0)
        yield row("programs caught, of fourteen wrong ones", together[1], apart[1], unit="", digits=0)
