"""Drives the built page through the handles that docs/interface.md names. Shared by the tests and the benchmark."""

import os
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from sitebuild import browsers
from sitebuild.tools import NODE_MODULES

PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)

NO_OFFLINE_USE = "delete Navigator.prototype.serviceWorker"
"""As over plain HTTP: a page that starts with this script fetches nothing in order to keep it."""


def launch(playwright, name, *flags):
    """The flags are for Chromium."""
    browser = {"chromium": browsers.CHROMIUM, "firefox": browsers.FIREFOX}[name]
    path = os.environ.get(browser.setting) or browser.obtain()
    path = None if path == browsers.PLAYWRIGHTS_OWN else path
    if name == "firefox":
        return playwright.firefox.launch(channel=path and "moz-firefox", executable_path=path)
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", *flags])


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


class Pad:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.body = page.locator("body")
        self.messages = page.locator("#messages")
        self.proof = page.locator("#proof")
        self.comparison = page.locator("#comparison")
        self.finding = page.locator("#finding")
        self.ran = page.locator("#run")
        self.rows = page.locator("#verdicts .row")

    def open(self, puzzle="risk", state="ready"):
        self.page.goto(f"{self.url}#puzzle={puzzle}")
        return self.reaches(state) if state else self

    def reaches(self, state):
        expect(self.body).to_have_attribute("data-state", state)
        return self

    def choose(self, title):
        self.page.get_by_role("link", name=title).click()
        expect(self.page.locator("#puzzles [aria-current]")).to_have_text(title)

    def box(self, name="Input"):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def paste(self, text, name="Input", html="", replaces=True):
        """Replaces a box's text, or only its selection, as the clipboard would."""
        if replaces:
            self.box(name).press("ControlOrMeta+a")
        if not text:
            self.box(name).press("Delete")
            return
        self.box(name).evaluate(
            """(box, flavours) => {
                const paste = new Event("paste", {bubbles: true, cancelable: true});
                box.dispatchEvent(Object.assign(paste, {clipboardData: {getData: type => flavours[type]}}));
            }""",
            {"text/plain": text, "text/html": html},
        )

    def solve(self, text, output=None, state="done"):
        self.paste(text)
        if output is not None:
            self.paste(output, "Output to check")
        self.button("Solve").click()
        return self.reaches(state)

    def find_bug(self, program, language=None):
        """All that the finding says, details included, once the search is over."""
        self.paste(program, "Your program")
        if language:
            self.page.get_by_label("Language").select_option(label=language)
        self.button("Find my bug").click()
        expect(self.finding).not_to_be_empty(timeout=3 * PATIENCE_MS)
        assert self.finding.get_attribute("data-result") != "none", self.finding.inner_text()
        self.reaches("done")
        return "\n".join(self.finding.locator("p, pre, li").all_text_contents())

    def run(self, program=None):
        """Presses Run, and returns the result once it has ended."""
        if program is not None:
            self.paste(program, "Your program")
        self.button("Run").click()
        expect(self.ran).not_to_be_empty(timeout=3 * PATIENCE_MS)
        expect(self.body).not_to_have_attribute("data-state", "running")
        return self.ran.get_attribute("data-result")

    def listing(self, caption):
        """One of the texts in the card on show, such as "your output"."""
        return self.page.get_by_role("group", name=f"Listing: {caption}", exact=True)

    def unfold(self, name):
        """Opens Statement, Lesson or Tricky tests."""
        if self.button(name).get_attribute("aria-expanded") == "false":
            self.button(name).click()
        return self.page.get_by_role("region", name=name, exact=True)

    def choose_files(self, files, chooser="#input-file"):
        payloads = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
        self.page.set_input_files(chooser, payloads)

    def text(self, name="Input"):
        """What a box shows, which is all of it if it is short."""
        lines = self.box(name).locator(".cm-line:not(:has(.cm-placeholder))").all_text_contents()
        return "\n".join(lines)

    def verdicts(self):
        """Those of the visitor's input: the example's do not count."""
        return self.page.locator("#results:not(.example) #verdicts .verdict").all_text_contents()

    def look(self, theme, width, height):
        """Changes the theme and the window, and lets the page fit itself to them."""
        self.page.emulate_media(color_scheme=theme)
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame) }")

    def accessibility_faults(self):
        """What axe-core finds in the page as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
        violations = self.page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in violations]

    def copied_by(self, button, action=None):
        """What a click, or the action, copies. The button confirms it only for a moment, so that is watched for."""
        watcher = self.button(button).evaluate_handle(
            """(button) => {
                const watcher = {hasConfirmed: false};
                const look = () => { watcher.hasConfirmed ||= button.classList.contains("confirmed") };
                new MutationObserver(look).observe(button, {attributeFilter: ["class"]});
                return watcher;
            }"""
        )
        (action or self.button(button).click)()
        self.page.wait_for_function("(watcher) => watcher.hasConfirmed", arg=watcher)
        return self.page.evaluate("navigator.clipboard.readText()")

    def download(self, button="Download verdicts"):
        with self.page.expect_download(timeout=PATIENCE_MS) as arrival:
            self.button(button).click()
        return arrival.value.path().read_bytes()
