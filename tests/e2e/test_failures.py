import io
import zipfile

import pytest
from playwright.sync_api import expect

from sitebuild import server
from sitebuild.assemble import DIST, WEB
from tests.support import pastes
from tests.support.driver import PATIENCE_MS

# Makes the worker's next read of a file misbehave.
_SABOTAGE = "() => { FileReaderSync.prototype.readAsArrayBuffer = () => { %s } }"


def assert_retry_recovers(pad):
    assert pad.text() == pastes.CLEAN
    pad.button("Retry").click()
    assert pad.reaches("done").verdicts() == pastes.VERDICTS
    expect(pad.messages).to_be_empty()


@pytest.mark.firefox
def test_a_request_made_while_python_loads_is_run(pad, site):
    site.held = ".wasm"
    pad.open(state="loading").solve(pastes.CLEAN, state="loading")
    expect(pad.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    site.release.set()
    assert pad.reaches("done").verdicts() == pastes.VERDICTS


def _zeros(content):
    return bytes(len(content))


def test_each_failed_load_offers_a_retry(pad, site):
    """These files arrive and do not work. Those that do not arrive are in tests/unit/page/downloads.test.js."""
    site.spoil, site.max_age = {".wasm": _zeros}, 600
    pad.open(state="error").paste(pastes.CLEAN)
    for file, spoil in [
        (".mjs", lambda content: b"}" * len(content)),
        ("assets/library", _zeros),
        (".whl", _zeros),
        ("assets/worker", lambda content: None),
        ("assets/worker", lambda content: content[:1000]),
    ]:
        expect(pad.messages).to_contain_text("Python could not be loaded")
        site.spoil, site.requests = {file: spoil}, []
        pad.button("Retry").click()
        pad.reaches("error")
        assert any(file in path for path in site.requests)
    site.spoil = {}
    assert_retry_recovers(pad)


def test_a_failure_is_handled_while_another_file_is_still_awaited(pad, site):
    site.spoil, site.held = {".wasm": lambda content: bytes(len(content))}, ".mjs"
    expect(pad.open(state="error").messages).to_contain_text("Python could not be loaded")


def test_a_host_that_does_not_know_wasm_files(pad, site, monkeypatch):
    monkeypatch.delitem(server.TYPES, ".wasm")
    assert pad.open().solve(pastes.CLEAN).verdicts() == pastes.VERDICTS


def test_pyodide_can_tell_an_ipad_from_inside_the_worker(pad, site):
    """On an iPad, and only there, Pyodide does not compile a tiny module that crashes iOS 18."""
    spy = b"""{
        Object.defineProperty(navigator, "platform", {value: "MacIntel"});
        const {compile} = WebAssembly;
        self.compiled = 0;
        WebAssembly.compile = (bytes) => (compiled++, compile(bytes));
    }"""
    site.spoil = {"assets/worker": lambda content: spy + content}
    assert pad.open().page.workers[0].evaluate("compiled") == 1
    pad.page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    with pad.page.expect_worker() as started:
        pad.page.reload()
    assert pad.reaches("ready").solve(pastes.CLEAN).verdicts() == pastes.VERDICTS
    assert started.value.evaluate("compiled") == 0


def _without_chinese(library):
    """The same library, of the same size, as if the build's rehearsal had missed a module that C imports."""
    with zipfile.ZipFile(io.BytesIO(library)) as whole, zipfile.ZipFile(buffer := io.BytesIO(), "w") as part:
        for member in whole.infolist():
            part.writestr(member.filename.replace("encodings/gbk", "encodings/xxx"), whole.read(member))
    return buffer.getvalue()


@pytest.mark.firefox
def test_a_module_that_was_left_out_fetches_the_whole_library(pad, site):
    site.spoil = {"assets/library": _without_chinese}
    assert pad.open().solve(pastes.CLEAN).verdicts() == pastes.VERDICTS
    assert not [path for path in site.requests if "whole-library" in path]
    pad.choose_files({"chinese.in": "1\n1\n（1，1）\n1\n（2，2）\n".encode("gbk")})
    expect(pad.rows).to_have_count(1)
    assert pad.verdicts() == pastes.VERDICTS[:1]
    assert len([path for path in site.requests if "whole-library" in path]) == 1


def test_a_crashed_worker_offers_a_retry(pad):
    pad.open().page.workers[0].evaluate("() => { JSON.parse = () => { throw new Error('broken') } }")
    pad.paste(pastes.CLEAN)
    expect(pad.reaches("error").messages).to_contain_text("Python stopped unexpectedly. broken")
    assert_retry_recovers(pad)


def test_a_fault_in_python_can_describe_itself(pad):
    """The fault is in lanes.js, so this also shows that Python calls that."""
    pad.open().page.workers[0].evaluate("() => { DataView = function () { throw new Error('broken') } }")
    pad.paste(pastes.CLEAN)
    expect(pad.reaches("error").messages).to_contain_text("JsException: Error: broken")


def test_a_file_that_can_no_longer_be_read(pad):
    pad.open().page.workers[0].evaluate(_SABOTAGE % "throw new Error()")
    pad.choose_files({"gone.in": b"1"})
    expect(pad.reaches("error").messages).to_contain_text("can no longer be read")


def test_stop_ends_the_worker(pad):
    (worker,) = pad.open().page.workers
    worker.evaluate(_SABOTAGE % "for (;;);")
    pad.paste(pastes.CLEAN)
    pad.reaches("running")
    # Chromium lets a terminated worker run on for about two seconds, so its end must be waited for.
    with worker.expect_event("close", timeout=PATIENCE_MS), pad.page.expect_worker():
        pad.button("Stop").click()
    expect(pad.reaches("ready").messages).to_contain_text("Stopped")
    assert pad.verdicts() == []
    pad.button("Solve").click()
    assert pad.reaches("done").verdicts() == pastes.VERDICTS
    assert worker not in pad.page.workers


def test_new_text_does_not_wait_for_an_endless_old_job(pad):
    pad.open().page.workers[0].evaluate(_SABOTAGE % "for (;;);")
    pad.solve("0", state="running")
    assert pad.solve(pastes.CLEAN).verdicts() == pastes.VERDICTS


@pytest.mark.parametrize("folder", [DIST, WEB], ids=["built", "unbuilt"])
def test_opened_as_a_file_it_says_how_to_serve_it(pad, folder):
    pad.page.goto((folder / "index.html").as_uri())
    expect(pad.page.get_by_role("alert")).to_contain_text("python build.py serve")


def test_a_missing_script_is_reported(pad, site):
    site.spoil = {"assets/main": lambda content: None}
    expect(pad.open(state="error").page.get_by_role("alert")).to_contain_text("reload")


def test_a_pending_request_is_slow_and_no_failure(pad, site):
    site.held = "assets/"
    pad.page.clock.install()
    pad.page.goto(site.url, wait_until="commit")
    expect(pad.page.locator("footer")).to_be_attached()
    pad.page.clock.fast_forward(600_000)
    expect(pad.page.locator("#slow")).to_be_visible()
    expect(pad.reaches("loading").page.get_by_role("alert")).to_have_count(0)
    site.release.set()
    expect(pad.box()).to_be_visible()
    expect(pad.reaches("ready").page.locator("#slow")).to_be_hidden()


def test_a_slow_worker_script_is_no_failure(pad, site):
    site.held = "assets/worker"
    pad.page.clock.install()
    with pad.page.expect_request_finished(lambda request: request.url.endswith(".wasm")):
        pad.open(state="loading")
    expect(pad.page.get_by_role("progressbar", name="Loading Python")).to_have_js_property("position", 1)
    pad.page.clock.fast_forward(600_000)
    site.release.set()
    assert pad.reaches("ready").solve(pastes.CLEAN).verdicts() == pastes.VERDICTS


def test_retry_brings_all_of_any_problem(pad, site):
    site.spoil = dict.fromkeys([".wasm", "assets/tab-"], lambda content: None)
    expect(pad.open("any", state="error").messages).to_contain_text("This tab could not be loaded")
    site.spoil = {}
    pad.button("Retry").click()
    expect(pad.reaches("ready").box("Format")).to_be_visible()
    expect(pad.messages).to_be_empty()


def test_a_sandbox_that_the_browser_refuses_is_tried_again_and_then_explained(pad):
    pad.page.add_init_script("""if (window !== top) {
        const Real = Worker;
        Worker = function (url, options) { return new Real(top.refusals-- > 0 ? "data:text/plain," : url, options) };
    }""")
    pad.open("smooth").page.evaluate("refusals = 2")
    pad.run("console.log('VICTORY')")
    expect(pad.ran).to_contain_text("did not start. Try again, or reload the page.")
    pad.page.evaluate("refusals = 1")
    pad.paste("1\n1\n")
    assert pad.run() == "pass"


def test_files_chosen_while_python_loads_are_all_kept(pad, site):
    site.held = ".wasm"
    pad.open(state="loading").choose_files({"a.in": pastes.CLEAN.encode()})
    pad.choose_files({"a.out": pastes.OUTPUT.encode()}, "#output-file")
    site.release.set()
    expect(pad.comparison).to_have_attribute("data-result", "match")
