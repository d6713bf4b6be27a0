"""Offline use, on awkward hosts and bad networks."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support import gallery
from tests.support.offline import asset, cached

pytestmark = pytest.mark.offline

_DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


def _redirect_as_cloudflare_does(site):
    """index.html goes to its folder, and any other page to its name without the suffix."""

    class Redirecting(site.RequestHandlerClass):
        def do_GET(self):  # noqa: N802
            if self.path.endswith(".html") and not site.is_down:
                self.send_response(308)
                self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
                self.send_header("Content-Length", "0")
                return self.end_headers()
            if re.search(r"/sandbox-\w+$", self.path):
                self.path += ".html"
            return super().do_GET()

    site.RequestHandlerClass = Redirecting


@pytest.mark.firefox
def test_everything_works_offline_after_one_visit_to_a_host_that_redirects(pad, site):
    _redirect_as_cloudflare_does(site)
    cached(pad.open("smooth"))
    assert [site.requests.count(site.base + asset(pad, role)) for role in ("wasm", "library")] == [1, 1]
    site.is_down = True
    pad.page.reload()
    assert cached(pad).solve("1 6").verdicts() == ["VICTORY"]
    assert "Wrong answer" in pad.find_bug(gallery.WRONG["smooth"]["one is a defeat"][0])
    pad.paste("#include <stdio.h>\nint main() {}", "Your program")
    pad.button("Find my bug").click()
    expect(pad.finding).to_contain_text("offline")
    expect(pad.unfold("Lesson")).to_contain_text("def main")
    pad.choose("Any problem")
    pad.paste("Input\nThe only line has n (1 ≤ n ≤ 9).\n\nSample Input\n3\nSample Output\n3\n", "Problem text")
    pad.paste("print(input())", "Trusted program")
    assert "Wrong answer" in pad.find_bug("print(0)")
    expect(pad.button("Reload")).to_have_count(0)


@pytest.mark.firefox
def test_caching_waits_for_python_and_shares_its_download_with_run(pad, site):
    site.held = ".wasm"
    pad.open("smooth", state="loading").paste(gallery.SMOOTH, "Your program")
    pad.page.wait_for_timeout(1500)
    assert not [path for path in site.requests if re.search("service-worker|whole-library|sandbox", path)]

    released, site.release, site.held = site.release, threading.Event(), "whole-library"
    with pad.page.expect_request(re.compile("whole-library")):
        released.set()
    pad.button("Run").click()
    expect(pad.page.get_by_role("progressbar", name="Loading the standard library")).to_be_visible()
    site.release.set()
    expect(cached(pad).ran).to_have_attribute("data-result", "pass")
    assert site.requests.count(site.base + asset(pad, "wholeLibrary")) == 1


def test_the_cache_is_filled_after_a_dropped_connection_and_after_it_is_deleted(pad, site):
    def drop(content):
        raise ConnectionResetError

    site.spoil = {"whole-library": drop}
    expect(pad.open().page.locator("#offline")).to_have_text("Not yet ready offline")
    assert pad.body.get_attribute("data-offline") is None
    site.spoil = {}
    cached(pad)
    site.is_down = True
    pad.page.reload()

    pad.reaches("ready").page.evaluate(_DELETE_CACHES)
    site.is_down = False
    pad.page.reload()
    expect(cached(pad).button("Reload")).to_have_count(0)
    site.is_down = True
    pad.page.reload()
    cached(pad).reaches("ready").page.evaluate(_DELETE_CACHES)
    pad.page.context.new_cdp_session(pad.page).send("Network.clearBrowserCache")  # Or it would be filled from that.
    pad.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(pad.page.locator("#offline")).to_have_text("Not yet ready offline")


_FAIL = "() => Promise.reject(new Error('Internal error'))"


def test_a_failing_cache_leaves_the_site_working_online(pad, site):
    broken = f"CacheStorage.prototype.match = CacheStorage.prototype.open = CacheStorage.prototype.keys = {_FAIL};"
    site.spoil = {"service-worker": lambda content: broken.encode() + content}
    expect(pad.open("smooth").page.locator("#offline")).to_have_text("Not yet ready offline")
    pad.page.reload()
    assert pad.page.evaluate("navigator.serviceWorker.controller !== null")
    assert pad.reaches("ready").solve("1 6").verdicts() == ["VICTORY"]


def test_a_full_disk_does_not_hide_a_new_release_whose_reload_asks_first_and_clears_old_files(pad, site):
    cached(pad.open()).page.evaluate(
        "async () => (await caches.open((await caches.keys())[0])).put('old', new Response())"
    )
    version = (site.folder / "version.txt").read_bytes()
    full = f"Cache.prototype.put = {_FAIL};".encode()
    site.spoil = {"service-worker": lambda content: full + content.replace(version, b"0123")}
    pad.page.evaluate("dispatchEvent(new Event('online'))")

    pad.choose_files({"1.in": b"1 1 1 1 1 0 1", "2.in": b"0"})  # A set is not stored, so Reload must ask first.
    expect(pad.page.locator("#tests")).to_be_visible()
    asked = []
    pad.page.on("dialog", lambda dialog: dialog.accept() if asked else (asked.append(dialog.message), dialog.dismiss()))
    with pad.page.expect_event("dialog"):
        pad.button("Reload").click()
    expect(pad.page.locator("#tests")).to_be_visible()
    assert "files" in asked[0]
    with pad.page.expect_navigation():
        pad.button("Reload").click()
    assert pad.reaches("ready").page.evaluate("async () => (await caches.match('old')) === undefined")
