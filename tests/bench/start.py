"""A first visit, up to the first verdict, beside stock Pyodide installing the same wheel with micropip."""

import shutil
import tempfile
from pathlib import Path

from sitebuild import runtime
from sitebuild.assemble import DIST
from sitebuild.server import Handler, Server
from sitebuild.tools import PYODIDE
from tests.bench.measuring import row, watched_page
from tests.support.driver import serving

RUNS = 7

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
    postMessage(pyodide.runPython(`
        import verdictpad
        str(verdictpad.solve("risk", verdictpad.puzzles.named("risk").sample).verdicts)`));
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
    (folder / "worker.js").write_text(_STOCK_WORKER % tuple(wheels))
    return folder


def _visit(browser, server):
    server.sent = 0
    page = watched_page(browser)
    page.add_init_script(
        """window.finished = nextDone();
        addEventListener("DOMContentLoaded", () => setTimeout(() => document.getElementById("sample")?.click()));"""
    )
    page.goto(server.url, wait_until="commit")
    seconds = page.evaluate("finished") / 1000
    megabytes = server.sent / 1e6
    assert "kerbowen rules" in page.inner_text("body")
    page.context.close()
    return seconds, megabytes


def measure(browser):
    with (
        tempfile.TemporaryDirectory() as scratch,
        _counting(DIST) as ours,
        _counting(_stock_site(Path(scratch, "stock"))) as stock,
    ):
        visits = [(_visit(browser, ours), _visit(browser, stock)) for _ in range(RUNS)]
    best_ours, best_stock = map(min, zip(*visits, strict=True))
    yield row("first visit, to the first verdict", best_ours[0], best_stock[0])
    yield row("bytes fetched by then", best_ours[1], best_stock[1], "MB")
