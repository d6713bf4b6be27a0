"""Looking at what the service worker has kept."""

import json

from playwright.sync_api import expect

from tests.support.driver import PATIENCE_MS

_UNTIL_KEPT = """async ([url, patience]) => {
    for (const start = Date.now(); Date.now() - start < patience; ) {
        const release = (await caches.keys()).findLast((name) => /^verdictpad \\S+ \\w+$/.test(name));
        if (release && (await caches.match(url, {cacheName: release}))) return true;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def cached(pad):
    expect(pad.body).to_have_attribute("data-offline", "ready")
    expect(pad.page.locator("#offline")).to_have_text("Ready offline")
    return pad


def asset(pad, role):
    return json.loads(pad.page.locator("#site").text_content())["assets"][role]["url"]


def wait_until_kept(pad, url):
    assert pad.page.evaluate(_UNTIL_KEPT, [url, PATIENCE_MS])
