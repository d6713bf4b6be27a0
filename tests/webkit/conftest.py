"""The built site in WebKitGTK, the engine of Safari, driven through WebDriver on a virtual screen.

The tests share one browser and one visit, because WebKit is slow to start Python.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from sitebuild.assemble import DIST
from sitebuild.browsers import obtain_webkit
from sitebuild.server import Server
from tests.support.driver import serving
from tests.support.webkit import WebKitPad

# WebDriver reports no errors of the page, so the page keeps them.
_WATCHER = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
"""


class Site(Server):
    """It notes which files are asked for."""

    def __init__(self):
        super().__init__(DIST, base="/some/repo/")
        self.requests = []

    def content(self, name):
        self.requests.append(name)
        return super().content(name)


@contextmanager
def _virtual_screen():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@pytest.fixture(scope="session")
def site():
    with serving(Site()) as server:
        yield server


@pytest.fixture(scope="session")
def visit(site, tmp_path_factory):
    obtain_webkit()
    with _virtual_screen() as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path_factory.mktemp("home")),
            "DISPLAY": display,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no graphics card, a progress bar would take a whole core.
        }
        with WebKitGTK(
            WebKitGTKOptions(), WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        ) as browser:
            browser.set_window_size(1300, 950)
            yield WebKitPad(browser, site.url).open("smooth")


@pytest.fixture
def pad(visit):
    visit.browser.execute_script(_WATCHER)
    yield visit
    assert visit.browser.execute_script("return window.faults ?? []") == []
