import pytest
from playwright.sync_api import expect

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
    pad.page.goto(site.url, wait_until="commit")
    pad.solve(pastes.CLEAN, state="loading")
    expect(pad.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    site.release.set()
    assert pad.reaches("done").verdicts() == pastes.VERDICTS


@pytest.mark.parametrize(
    ("file", "spoil"),
    [
        (".wasm", lambda content: None),
        (".wasm", lambda content: bytes(len(content))),
        (".mjs", lambda content: content[:1000]),
        ("assets/library", lambda content: bytes(len(content))),
        (".whl", lambda content: bytes(len(content))),
        ("assets/worker", lambda content: None),
    ],
    ids=["wasm missing", "wasm corrupt", "glue cut off", "library corrupt", "wheel corrupt", "worker missing"],
)
def test_a_failed_load_offers_a_retry(pad, site, file, spoil):
    site.spoil, site.max_age = {file: spoil}, 600
    pad.open(state="error").paste(pastes.CLEAN)
    expect(pad.messages).to_contain_text("Python could not be loaded")
    site.spoil = {}
    assert_retry_recovers(pad)


def test_a_hung_load_offers_a_retry(pad, site):
    site.held = ".wasm"
    pad.page.clock.install()
    pad.page.goto(site.url, wait_until="commit")
    pad.paste(pastes.CLEAN)
    while pad.body.get_attribute("data-state") == "loading":
        pad.page.clock.fast_forward(25_000)
    expect(pad.messages).to_contain_text("stalled")
    site.release.set()
    assert_retry_recovers(pad)


def test_a_crashed_worker_offers_a_retry(pad):
    pad.open().page.workers[0].evaluate("() => { JSON.parse = () => { throw new Error('broken') } }")
    pad.paste(pastes.CLEAN)
    expect(pad.reaches("error").messages).to_contain_text("Python stopped unexpectedly. broken")
    assert_retry_recovers(pad)


def test_a_fault_in_python_can_describe_itself(pad):
    """The trimmed library has what a traceback needs."""
    pad.open().page.workers[0].evaluate("() => { JSON.stringify = () => '{' }")
    pad.paste(pastes.CLEAN)
    expect(pad.reaches("error").messages).to_contain_text("JSONDecodeError")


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


def test_files_chosen_while_python_loads_are_all_kept(pad, site):
    site.held = ".wasm"
    pad.page.goto(site.url, wait_until="commit")
    expect(pad.box()).to_be_visible()
    pad.choose_files({"a.in": pastes.CLEAN.encode()})
    pad.choose_files({"a.out": pastes.OUTPUT.encode()}, "#output-file")
    site.release.set()
    expect(pad.comparison).to_have_attribute("data-result", "match")
