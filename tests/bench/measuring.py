"""What the parts of the benchmark share."""

from collections.abc import Sequence
from contextlib import contextmanager
from statistics import median

from sitebuild.assemble import DIST
from sitebuild.server import Server
from tests.support.driver import NO_OFFLINE_USE, Pad, serving

# Goes in front of the worker's script, since the page has no reason to tell of its memory.
_MEMORY_SPY = b"""{
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = async (module, imports) => {
        const made = await instantiate(module, imports);
        const memory = [...Object.values(made.exports), ...Object.values(imports?.env ?? {})]
            .find((each) => each instanceof WebAssembly.Memory);
        if (memory) self.heapSize = () => memory.buffer.byteLength;
        return made;
    };
}"""

_WATCHERS = """
    window.longest = 0;
    new PerformanceObserver((list) => {
        for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({type: "longtask"});

    // The time of the first frame drawn after a change to the page leaves something matching the selector.
    window.nextDrawn = (selector, changes) => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, {subtree: true, ...changes});
    });
    window.nextDone = () => nextDrawn("body[data-state=done]", {attributeFilter: ["data-state"]});
"""

_TIMED_CLICK = """(button, id) => new Promise((resolve) => {
    const card = document.getElementById(id);
    const began = performance.now();
    button.click();
    new MutationObserver(() => {
        if (card.dataset.result !== "none") resolve([card.dataset.result, (performance.now() - began) / 1000]);
    }).observe(card, {attributeFilter: ["data-result"]});
})"""


class _SpyingServer(Server):
    def content(self, name):
        content = super().content(name)
        return _MEMORY_SPY + content if name.startswith("assets/worker-") else content


def watched_page(context):
    page = context.new_page()
    page.add_init_script(_WATCHERS)
    page.wait_for_timeout(1000)  # A new window keeps the browser itself busy for a moment.
    return page


@contextmanager
def ready_pad(browser):
    with serving(_SpyingServer(DIST)) as server:
        page = watched_page(browser.new_context())
        page.add_init_script(NO_OFFLINE_USE)
        yield Pad(page, server.url).open()
        page.context.close()


def timed_click(pad, button, card, expected):
    """Seconds from a click until the card with this id has its result."""
    result, seconds = pad.button(button).evaluate(_TIMED_CLICK, card)
    assert result == expected, pad.page.locator(f"#{card}").inner_text()
    return seconds


def seconds_to_open(pad, path, chooser="#input-file"):
    pad.page.evaluate("addEventListener('change', () => { window.began = performance.now() }, true)")
    pad.page.evaluate("void (window.finished = nextDone())")
    pad.page.set_input_files(chooser, path)
    return pad.page.evaluate("async () => await finished - began") / 1000


def _spread(runs, digits, unit):
    """The median, and the range if there is one."""
    low, middle, high = (f"{value:.{digits}f}" for value in (min(runs), median(runs), max(runs)))
    return f"{middle}{unit}" if low == high else f"{middle}{unit} ({low}–{high})"


def row(what, ours, baseline=None, unit="s", digits=2):
    """Takes one figure, or one for each run. Each run is set against the baseline's run that came next to it."""
    ours, baseline = (runs if isinstance(runs, Sequence | None) else [runs] for runs in (ours, baseline))
    if baseline is None:
        return what, _spread(ours, digits, f" {unit}"), "", ""
    ratios = [one / other for one, other in zip(ours, baseline, strict=True)]
    return what, _spread(ours, digits, f" {unit}"), _spread(baseline, digits, f" {unit}"), _spread(ratios, 2, "×")
