"""A statement's routes into “Problem text”."""

import pytest
from playwright.sync_api import expect

from verdictpad.statement.elements import MOST_TAGS

BOX = "Problem text"
PLAIN = "Double\nInput\nOne integer n (1 ≤ n ≤ 105).\nSample Input\n4\nSample Output\n8\n16 is too large"
HTML = (
    '<h1>Double</h1><img src="/fetched.png" onerror="throw 1"><h3>Input</h3><p>One integer n (1 ≤ n ≤ 10<sup>5</sup>).'
    "<h3>Sample Input</h3><pre>4</pre><h3>Sample Output</h3><pre>8</pre><p>16 is too large</p>"
)


def _shows_the_markdown(pad):
    expect(pad.box(BOX)).to_contain_text("n ≤ $10^5$")
    expect(pad.box("Format")).to_contain_text("n <= 10^5")
    expect(pad.page.locator("#samples button")).to_have_count(1)


@pytest.mark.firefox
def test_a_copy_is_stored_as_markdown_and_fetches_nothing(pad, site):
    pad.open("any").paste(PLAIN, BOX, HTML)
    _shows_the_markdown(pad)
    pad.page.reload()
    _shows_the_markdown(pad)
    assert not [path for path in site.requests if "fetched" in path]


def test_a_few_words_go_in_at_the_cursor_and_can_be_undone(started):
    pad = started("any")
    pad.paste("n ≤ .", BOX)
    pad.box(BOX).press("ArrowLeft")
    pad.paste("105", BOX, "10<sup>5</sup>", replaces=False)
    expect(pad.box(BOX)).to_have_text("n ≤ $10^5$.")
    pad.box(BOX).press("ControlOrMeta+z")
    expect(pad.box(BOX)).to_have_text("n ≤ .")


def test_the_plain_text_stands_in_until_python_is_ready(pad, site):
    site.held = ".wasm"
    pad.open("any", state="loading").paste(PLAIN, BOX, HTML)
    assert pad.text(BOX) == PLAIN
    site.release.set()
    _shows_the_markdown(pad)
    assert pad.page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':draft:')).length") == 1
    pad.box(BOX).press("ControlOrMeta+z")
    expect(pad.box(BOX).locator(".cm-placeholder")).to_be_visible()


def test_the_plain_text_is_used_where_the_html_is_too_large(started):
    pad = started("any")
    pad.paste(PLAIN, BOX, "<br>" * (MOST_TAGS + 1))
    expect(pad.page.locator(".message")).to_contain_text("its plain text was used")
    assert pad.text(BOX) == PLAIN


def test_a_saved_page_is_opened_as_markdown(started):
    pad = started("any")
    pad.choose_files({"double.html": HTML.encode()}, "#statement-file")
    _shows_the_markdown(pad)
