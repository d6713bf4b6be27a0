"""A first visit and a return visit, beside stock Pyodide installing the same wheel with micropip."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from sitebuild import browsers, runtime
from sitebuild.assemble import DIST
from sitebuild.server import Handler, Server
from sitebuild.tools import PYODIDE
from tests.bench.measuring import row, watched_page
from tests.support.driver import Pad, serving

RUNS = 7
STAY_MS = 5000
INPUT, VERDICT = "1 1 2 2 1 3 3", "kerbowen rules"

_STOCK_PAGE = """<!doctype html><body data-state="loading"><script type="module">
    new Worker("worker.js", {type: "module"}).onmessage = ({data}) => {
        document.body.textContent = data;
        document.body.dataset.state = "done";
    };
</script>"""

_STOCK_WORKER = """
    import {loadPyodide} from "./pyodide.mjs";
    const pyodide = await loadPyodide();
    await pyodide.loadPackage(new URL("%s", location).href);
    await pyodide.pyimport("micropip").install(new URL("%s", location).href);
    postMessage(pyodide.runPython(`import verdictpad; str(verdictpad.solve("risk", "%s").verdicts)`));
"""


class _CountingHandler(Handler):
    def send_body(self, name, body):
        self.server.sent += len(body)
        super().send_body(name, body)


def _counting(folder):
    server = Server(folder)
    server.RequestHandlerClass = _CountingHandler
    return serving(server)


def _stock_site(folder):
    shutil.copytree(PYODIDE, folder)
    wheels = [Path(shutil.copy(wheel, folder)).name for wheel in (runtime.micropip(), runtime.wheel())]
    (folder / "index.html").write_text(_STOCK_PAGE)
    (folder / "worker.js").write_text(_STOCK_WORKER % (*wheels, INPUT))
    return folder


class _Visit(NamedTuple):
    verdict_seconds: float
    megabytes: float
    example_seconds: float | None


def _visit(context, server, *, typing=False, staying=False):
    """`typing` enters the input and presses Solve as soon as the page lets it. `staying` lets the caches fill."""
    server.sent = 0
    page = watched_page(context)
    page.add_init_script("window.finished = nextDone(); window.shown = nextDrawn('#verdicts .row', {childList: true})")
    page.goto(f"{server.url}#puzzle=risk", wait_until="commit")
    example_seconds = None
    if typing:
        example_seconds = page.evaluate("shown") / 1000
        pad = Pad(page, server.url)
        pad.box().press_sequentially(INPUT)
        pad.button("Solve").click()
    visit = _Visit(page.evaluate("finished") / 1000, server.sent / 1e6, example_seconds)
    assert VERDICT in page.inner_text("#verdicts" if page.locator("#verdicts").count() else "body")
    if staying:
        page.wait_for_timeout(STAY_MS)
    page.close()
    return visit


def _first_visit(browser, server, **options):
    with browser.new_context() as context:
        return _visit(context, server, **options)


def _return_visits(browser, ours, stock, profile):
    """In a profile on disk, as only that caches compiled code. Our page solves the draft that it finds."""
    path = browsers.CHROMIUM.obtain()
    program = None if path == browsers.PLAYWRIGHTS_OWN else path
    with browser.browser_type.launch_persistent_context(profile, executable_path=program) as context:
        for is_first in (True, False):  # The second is the first that the service worker serves.
            _visit(context, ours, typing=is_first, staying=True)
            _visit(context, stock, staying=True)
        return [[_visit(context, server).verdict_seconds for server in (ours, stock)] for _ in range(RUNS)]


def measure(browser):
    with (
        tempfile.TemporaryDirectory() as scratch,
        _counting(DIST) as ours,
        _counting(_stock_site(Path(scratch, "stock"))) as stock,
    ):
        # The first pair is dropped: it pays for the server's gzip and the browser's own start.
        pairs = [(_first_visit(browser, ours, typing=True), _first_visit(browser, stock)) for _ in range(RUNS + 1)][1:]
        our_returns, stock_returns = zip(*_return_visits(browser, ours, stock, Path(scratch, "profile")), strict=True)
    our_firsts, stock_firsts = (_Visit(*zip(*visits, strict=True)) for visits in zip(*pairs, strict=True))
    yield row("first visit, to the first verdict", our_firsts.verdict_seconds, stock_firsts.verdict_seconds)
    yield row("first visit, to the example on screen", our_firsts.example_seconds, stock_firsts.verdict_seconds)
    yield row("bytes fetched by the first verdict", our_firsts.megabytes, stock_firsts.megabytes, "MB")
    yield row("return visit, to the first verdict", our_returns, stock_returns)
    yield row("the same, beside our own first visit", our_returns, our_firsts.verdict_seconds)
