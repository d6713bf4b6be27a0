import os

import pytest
from playwright.sync_api import expect

COUNT = 1_200_000
"""Too many rows for a browser to lay out."""
YES, NO = b"kerkerknight rules\n", b"kerbowen rules\n"
OUTPUT = (NO + YES) * (COUNT // 2)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("large")
    text = f"1\n1\n2 0\n{COUNT}\n" + "".join(f"{x} 0\n" for x in range(1, COUNT + 1))
    (folder / "large.in").write_text(text)
    (folder / "broken.in").write_text(text.replace("\n1000000 0", "\n1000000 O"))
    (folder / "large.out").write_bytes(OUTPUT[: -len(YES)] + NO)
    return folder


def _row(pad, number):
    return pad.page.locator(f"#query-{number}")


@pytest.mark.firefox
def test_a_large_file_is_streamed_and_checked(started, folder):
    pad = started()
    pad.page.set_input_files("#input-file", folder / "large.in")
    expect(pad.reaches("done").page.locator("#input-box")).to_contain_text("Only a part is shown")
    pad.page.set_input_files("#output-file", folder / "large.out")
    expect(pad.comparison).to_contain_text(f"query {COUNT} ")
    expect(pad.proof).to_contain_text(f"({COUNT}, 0) = {COUNT // 2} × (2, 0)")
    expect(pad.page.locator(".line-query")).to_have_text(f"{COUNT} 0")


def test_any_verdict_can_be_reached_and_all_downloaded(started, folder):
    pad = started()
    pad.page.set_input_files("#input-file", folder / "large.in")
    verdicts = pad.reaches("done").page.locator("#verdicts")
    verdicts.evaluate("(list) => { list.scrollTop = list.scrollHeight }")
    expect(_row(pad, COUNT)).to_be_in_viewport(ratio=0.9)
    pad.page.get_by_label("Go to query").fill("777777")
    pad.page.keyboard.press("Enter")
    expect(_row(pad, 777_777)).to_be_in_viewport(ratio=0.9)
    expect(_row(pad, 777_777).locator("span")).to_contain_text(["777777", "777781", "(777777, 0)", "kerbowen rules"])
    assert pad.page.evaluate(
        "[...document.querySelectorAll('.row > *')].every((it) => it.scrollWidth <= it.clientWidth)"
    )
    verdicts.hover()
    pad.page.mouse.wheel(0, -26 * 9)
    expect(_row(pad, 777_768)).to_be_in_viewport(ratio=0.9)
    assert pad.rows.count() < 100
    with pad.page.expect_download() as arrival:
        pad.button("Download verdicts").dblclick()
    assert arrival.value.path().read_bytes() == OUTPUT
    expect(_row(pad.reaches("done"), 777_768)).to_be_visible()


def test_an_error_deep_in_a_file_is_shown_and_the_excerpt_cannot_be_edited(started, folder):
    pad = started()
    pad.page.set_input_files("#input-file", folder / "broken.in")
    expect(pad.reaches("error").messages).to_contain_text("line 1000004, column 9")
    expect(pad.page.locator(".line-error")).to_have_text("1000000 O")
    has_gone_at_once = "(button) => { button.click(); return document.activeElement.ariaLabel === 'Input' }"
    assert pad.button("Go to line 1000004").evaluate(has_gone_at_once)
    pad.page.keyboard.type("5")
    expect(pad.page.locator(".line-error")).to_have_text("1000000 O")
    assert pad.solve("1 1 1 1 1 0 1").verdicts() == ["kerbowen rules"]
    expect(pad.button("Close file")).to_have_count(0)


def test_a_file_stays_selected_while_its_excerpt_changes(started, folder):
    pad = started()
    pad.page.set_input_files("#input-file", folder / "large.in")
    expect(pad.reaches("done").page.locator(".line-query")).to_have_text("1 0")
    pad.box().press("ControlOrMeta+a")
    pad.page.set_input_files("#output-file", folder / "large.out")
    expect(pad.page.locator(".line-query")).to_have_text(f"{COUNT} 0")
    pad.box().press("7")
    assert pad.text() == "7"


def test_a_paste_of_a_million_lines(pad, folder):
    pad.open().paste((folder / "large.in").read_text())
    expect(pad.reaches("done").page.locator("#count")).to_have_text("1,200,000")
    pad.box().press("9")
    expect(pad.messages).to_contain_text("too long to store")
    expect(pad.page.locator("#no-verdicts")).to_contain_text("Press Solve")
    assert pad.verdicts() == []


def test_solve_does_not_restart_a_solve_that_is_under_way(pad, folder):
    (worker,) = pad.open().page.workers
    pad.page.evaluate(
        """() => new MutationObserver((_, observer) => {
            if (document.body.dataset.state !== "running") return;
            observer.disconnect();
            setTimeout(() => document.getElementById("solve").click(), 20);
        }).observe(document.body, {attributeFilter: ["data-state"]})"""
    )
    pad.page.set_input_files("#input-file", folder / "large.in")
    assert pad.reaches("done").page.workers == [worker]


def test_solve_shows_no_old_verdicts_for_a_file_that_has_changed(started, tmp_path):
    (path := tmp_path / "changing.in").write_text("1" + " " * 2**20 + "6")
    pad = started("smooth")
    pad.page.set_input_files("#input-file", path)
    assert pad.reaches("done").verdicts() == ["VICTORY"]
    path.write_text("1" + " " * 2**20 + "7")
    os.utime(path, (0, 0))
    pad.button("Solve").click()
    expect(pad.reaches("error").messages).to_contain_text("open it again")
    assert pad.verdicts() == []
