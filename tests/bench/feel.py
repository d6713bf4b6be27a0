"""How the page responds: the delay on a sample, and the longest task on the page's thread."""

from statistics import median

from tests.bench.large import workshop
from tests.bench.measuring import ready_pad, row, seconds_to_open

RUNS = 3

_TIMED_CLICK = """async (id) => {
    const [finished, began] = [nextDone(), performance.now()];
    document.getElementById(id).click();
    return await finished - began;
}"""

_PASTE_A_MILLION_LINES = """async () => {
    const text = "5\\n" + ("99999\\n" + "1234567 -765432\\n".repeat(99999)).repeat(10);
    await new Promise((resolve) => setTimeout(resolve, 300));
    const [finished, began] = [nextDone(), performance.now()];
    const paste = new Event("paste", {bubbles: true, cancelable: true});
    setTimeout(() => document.querySelector("#input-box .cm-content")
        .dispatchEvent(Object.assign(paste, {clipboardData: {getData: () => text}})));
    return (await finished - began) / 1000;
}"""


def _longest_task(pad, what):
    """Browsers report only tasks of 50 ms or more."""
    pad.page.wait_for_timeout(500)
    longest = pad.page.evaluate("() => { const was = longest; longest = 0; return was }")
    return f"longest task while {what}", f"{longest:.0f} ms" if longest else "under 50 ms", "", ""


def _sample_delays(browser):
    """On a fresh visit: the first delay, and the median of the next ten."""
    with ready_pad(browser) as pad:
        delays = []
        for _ in range(11):
            delays.append(pad.page.evaluate(_TIMED_CLICK, "sample"))
            pad.paste("")  # Or the solution would be kept, and not made again.
    return delays[0], median(delays[1:])


def measure(browser):
    first, later = zip(*(_sample_delays(browser) for _ in range(RUNS)), strict=True)
    yield row("a sample, from the click to its verdicts drawn: the first time", first, unit="ms", digits=0)
    yield row("the same, median of the next ten", later, unit="ms", digits=0)

    with ready_pad(browser) as pad:
        _longest_task(pad, "starting")
        seconds_to_open(pad, workshop() / "full.in")
        yield _longest_task(pad, "solving full-size Risk")
        seconds_to_open(pad, workshop() / "full.ans", "#output-file")
        yield _longest_task(pad, "checking its output")
        for step in range(60):
            pad.page.locator("#verdicts").evaluate(
                "(list, at) => { list.scrollTop = at * list.scrollHeight }", step / 59
            )
            pad.page.wait_for_timeout(20)
        yield _longest_task(pad, "scrolling its verdicts")
        assert pad.download() == (workshop() / "full.ans").read_bytes()
        yield _longest_task(pad, "downloading them")

    with ready_pad(browser) as pad:
        yield row("a paste of a million lines, to done", pad.page.evaluate(_PASTE_A_MILLION_LINES))
        yield _longest_task(pad, "taking that paste")
        pad.box().press_sequentially("12345", delay=50)
        yield _longest_task(pad, "typing after it")
