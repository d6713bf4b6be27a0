"""Looking at what the service worker has kept."""

import json

from playwright.sync_api import expect


def cached(pad):
    expect(pad.body).to_have_attribute("data-offline", "ready")
    expect(pad.page.locator("#offline")).to_have_text("Ready offline")
    return pad


def asset(pad, role):
    return json.loads(pad.page.locator("#site").text_content())["assets"][role]["url"]
