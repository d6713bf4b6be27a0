"""The built site, under a sub-path. A test fails if the page throws or strays.

`pad` is a first visit. `started` is a page whose Python is running already, which saves a test two seconds.
"""

import threading
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from sitebuild.assemble import DIST
from sitebuild.server import Handler, Server
from tests.support.driver import NO_OFFLINE_USE, PATIENCE_MS, Pad, launch, serving
from tests.support.runners import OPTIMISE_LESS

_UNOPTIMISED = "--liftoff-only"
"""Chromium spends over a third of a first visit optimising WebAssembly, and a test's page closes before that pays."""


def pytest_configure(config):
    config.addinivalue_line("markers", "firefox: run in Firefox as well as in Chromium")
    config.addinivalue_line("markers", "offline: let a first visit cache the site, which takes seconds of work")


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        in_both = metafunc.definition.get_closest_marker("firefox")
        metafunc.parametrize("engine", ["chromium", "firefox"] if in_both else ["chromium"])


class _Handler(Handler):
    def do_GET(self):  # noqa: N802
        self.server.requests.append(self.path)
        if self.server.is_down:
            self.close_connection = True
        else:
            super().do_GET()


class Site(Server):
    """It can go down, and can spoil or hold back the files whose names contain a given text."""

    def __init__(self):
        super().__init__(DIST, base="/some/repo/", max_age=0)
        self.RequestHandlerClass = _Handler
        self.requests = []
        self.is_down = False
        self.spoil = {}
        self.held = None
        self.release = threading.Event()

    def content(self, name):
        if self.held and self.held in name:
            self.release.wait(120)
        content = super().content(name)
        return next((spoil(content) for part, spoil in self.spoil.items() if part in name), content)


@pytest.fixture
def site():
    with serving(Site()) as server:
        yield server
        server.release.set()


@pytest.fixture(scope="session")
def browsers():
    with sync_playwright() as playwright, ExitStack() as stack:
        started = cache(lambda *how: stack.enter_context(launch(playwright, *how)))
        yield lambda engine, v8: started(engine, f"--js-flags={v8}") if engine == "chromium" else started(engine)


@pytest.fixture
def faults():
    """What has gone wrong in any page. A test that expects something must take it out."""
    found = []
    yield found
    assert found == []


def _new_pad(browser, engine, site, faults, **options):
    def watch(request):
        if not request.url.startswith((site.url, "blob:", "data:", "file:", "about:")):
            faults.append(f"a request left the site: {request.url}")

    if engine == "chromium":
        options["permissions"] = ["clipboard-read", "clipboard-write"]
    context = browser.new_context(**options)
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda fault: faults.append(str(fault.error)))
    context.on("request", watch)
    return Pad(context.new_page(), site.url)


@pytest.fixture
def visit(browsers, engine, site, faults, request):
    """Makes a new visitor, with the options of a browser context."""
    contexts = []

    def new_pad(**options):
        pad = _new_pad(browsers(engine, _UNOPTIMISED), engine, site, faults, **options)
        if not request.node.get_closest_marker("offline"):
            pad.page.context.add_init_script(NO_OFFLINE_USE)
        contexts.append(pad.page.context)
        return pad

    yield new_pad
    for context in contexts:
        context.close()
    assert all(path.startswith(site.base) for path in site.requests)


@pytest.fixture
def pad(visit):
    return visit()


@pytest.fixture(scope="session")
def _shared_pads(browsers):
    with serving(Site()) as site:

        @cache
        def of(engine):
            faults = []
            return _new_pad(browsers(engine, OPTIMISE_LESS), engine, site, faults).open(), faults

        yield of


@pytest.fixture
def started(_shared_pads, engine, faults):
    """Gives the shared page on a puzzle, with empty boxes. Earlier tests may have left history and drafts in it."""
    pad, its_faults = _shared_pads(engine)

    def on(puzzle="risk", width=1280, height=720):
        pad.page.set_viewport_size({"width": width, "height": height})
        pad.open(puzzle, state=None)
        expect(pad.page.locator("#puzzles [aria-current]")).to_have_attribute("href", f"#puzzle={puzzle}")
        leftovers = "#stop:enabled, #tests:not([hidden]) #close-tests, #about [aria-expanded=true]"
        pad.page.locator(leftovers).evaluate_all("(buttons) => buttons.forEach((button) => button.click())")
        if puzzle == "any":
            pad.paste("x", "Your program")
            pad.button("New problem").click()
            return pad.reaches("ready")
        for box in ("Your program", "Output to check", "Input"):
            pad.paste("x", box)  # So that emptying it is a change, even if it was empty.
            pad.paste("", box)
        return pad.reaches("ready")

    yield on
    faults += its_faults
    its_faults.clear()
