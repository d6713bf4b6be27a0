"""What the parts of the benchmark share."""

from contextlib import contextmanager

from sitebuild.assemble import DIST
from sitebuild.server import Server
from tests.support.driver import Pad, serving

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

    // The time of the first frame drawn after the state next becomes "done".
    window.nextDone = () => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (document.body.dataset.state !== "done") return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, {subtree: true, attributeFilter: ["data-state"]});
    });
"""


class _SpyingServer(Server):
    def content(self, name):
        content = super().content(name)
        return _MEMORY_SPY + content if name.startswith("assets/worker-") else content


def watched_page(browser):
    """A first visit: nothing cached, nothing stored."""
    page = browser.new_context().new_page()
    page.add_init_script(_WATCHERS)
    return page


@contextmanager
def ready_pad(browser):
    with serving(_SpyingServer(DIST)) as server:
        page = watched_page(browser)
        page.add_init_script("navigator.serviceWorker.register = () => Promise.reject()")
        yield Pad(page, server.url).open()
        page.context.close()


def seconds_to_open(pad, path, chooser="#input-file"):
    pad.page.evaluate("addEventListener('change', () => { window.began = performance.now() }, true)")
    pad.page.evaluate("void (window.finished = nextDone())")
    pad.page.set_input_files(chooser, path)
    return pad.page.evaluate("async () => await finished - began") / 1000


def row(what, ours, baseline=None, unit="s", digits=2):
    if baseline is None:
        return what, f"{ours:.{digits}f} {unit}", "", ""
    return what, f"{ours:.{digits}f} {unit}", f"{baseline:.{digits}f} {unit}", f"{ours / baseline:.2f}×"
