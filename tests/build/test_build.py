import subprocess
import sys
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from sitebuild import browsers
from sitebuild.assemble import DIST
from sitebuild.tools import BuildError, digest
from tests.support.tree import build, copy_of_tree


def _contents(folder):
    return {path.relative_to(folder): digest(path.read_bytes()) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_a_build_elsewhere_is_the_same_bytes_and_serve_serves_only_it(tmp_path):
    """One test, as a build from nothing is slow."""
    tree = copy_of_tree(tmp_path / "verdictpad (1)")
    assert _contents(build(tree, afresh=True)) == _contents(DIST)

    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen(
        [sys.executable, tree / "build.py", "serve", "--port", "0"], stdout=subprocess.PIPE
    ) as server:
        try:
            url = next(word.decode() for line in server.stdout for word in line.split() if word.startswith(b"http"))
            assert urlsplit(url).hostname == "127.0.0.1"
            assert b"<title>Verdictpad" in fetch(url.removesuffix("verdictpad/")).read()
            with pytest.raises(HTTPError, match="404"):
                fetch(f"{url}%2e%2e/build.py")
        finally:
            server.terminate()


def test_a_browser_setting_must_name_a_program(monkeypatch):
    monkeypatch.setenv("VERDICTPAD_CHROMIUM", sys.executable)
    assert browsers.CHROMIUM.obtain() == sys.executable
    monkeypatch.setenv("VERDICTPAD_CHROMIUM", "no-such-browser")
    with pytest.raises(BuildError, match="not a program"):
        browsers.CHROMIUM.obtain()


def test_with_no_browser_to_be_had_it_says_what_to_install(monkeypatch):
    def fail(*command, **options):
        raise BuildError

    monkeypatch.delenv("VERDICTPAD_CHROMIUM", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(browsers, "run", fail)
    with pytest.raises(BuildError, match="apt install chromium"):
        browsers.Browser("chromium", ("chromium",), "chromium").obtain()
    with pytest.raises(BuildError, match=r"apt install webkit2gtk-driver xvfb.*VERDICTPAD_WEBKIT=none"):
        browsers.obtain_webkit()
