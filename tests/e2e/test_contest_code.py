"""What contest code needs of a real browser: a deep stack, packages and the visitor's libraries."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.offline import cached

_DEEP = """#include <bits/stdc++.h>
using namespace std;
double plain(int n, long long step, float half) { return n ? plain(n - 1, step, half) * half * 2 + step : 0; }
int main() {
  int n; cin >> n;
  function<int(int)> wrapped = [&](int k) { return k ? wrapped(k - 1) % n + 1 : 0; };
  auto own = [&](auto &&self, int k) -> int { return k ? self(self, k - 1) % n + 1 : 0; };
  cout << (int)plain(n, 1, 0.5) << ' ' << wrapped(n) << ' ' << own(own, n) << endl;
  function<int(int)> faulty = [&](int k) { return k ? faulty(k - 1) % n + 1
    : vector<int>().back(); };
  return faulty(n);
}"""


def test_a_million_calls_run_and_a_fault_at_the_bottom_has_its_line(started):
    pad = started("any")
    pad.paste("1000000")
    assert pad.run(_DEEP) == "bug"
    expect(pad.listing("your output")).to_have_text("1000000 1000000 1000000")
    expect(pad.ran).to_contain_text("empty vector) at line 10")


def _zip(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


@pytest.mark.offline
def test_a_library_is_added_once_and_a_package_is_fetched_once(pad, site):
    program = "import kit.words, sortedcontainers\nprint(kit.words.WIN)"
    pad.open("smooth").paste("1\n1\n")
    assert pad.run(program) == "unstarted"
    assert not [path for path in site.requests if "/parts/" in path]
    pad.button("Add a library").click()
    kit = _zip({"kit-main/kit/words.py": "WIN = 'VICTORY'", "kit-main/logo.png": "", "__MACOSX/words.py": ""})
    pad.choose_files({"kit.zip": kit, "broken.zip": b"PK", "notes.pdf": b""}, "#library-file")
    libraries = pad.page.get_by_role("dialog", name="Libraries")
    expect(libraries.get_by_role("listitem")).to_have_text(["kit.zipRemove"])
    expect(libraries.get_by_role("alert")).to_contain_text(["“broken.zip” was not added", "“notes.pdf” was not added"])
    assert pad.accessibility_faults() == []
    pad.page.keyboard.press("Escape")
    assert pad.run() == "pass"

    cached(pad)
    site.is_down = True
    pad.page.reload()
    assert pad.reaches("done").run() == "pass"
    pad.button("Libraries").click()
    pad.button("Remove kit.zip").click()
    expect(libraries.get_by_role("listitem")).to_have_count(0)
    pad.page.keyboard.press("Escape")
    assert pad.run() == "unstarted"
