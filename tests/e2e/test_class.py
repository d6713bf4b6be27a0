"""A class: Check all on a puzzle and on a problem, and the link for a class."""

import csv
import io
import zipfile

from playwright.sync_api import expect

from tests.support import gallery
from tests.support.driver import Pad
from tests.support.sets import zipped

FORMAT = "n\na[n]\n1 <= n <= 6\n|a| <= 1000\n"
RIGHT = "input()\nprint(max(map(int, input().split())))\n"
WRONG = "input()\nprint(max(0, *map(int, input().split())))\n"
WRONG_JS = "readline();\nconsole.log(Math.max(0, ...readline().split(' ').map(Number)));\n"


def check_all(pad, programs):
    pad.choose_files({"class.zip": zipped(programs)}, "#programs-file")
    rows = pad.page.locator("#class tr[data-result]")
    expect(rows).to_have_count(len(programs))
    pad.button("Check all").click()
    expect(pad.page.locator("#class tr[data-result=none]")).to_have_count(0)
    pad.reaches("done")
    return [(row.get_by_role("button").inner_text(), row.get_attribute("data-result")) for row in rows.all()]


def test_a_class_on_a_puzzle_is_grouped_and_a_row_opens_with_its_proof(pad):
    pad.open("smooth").paste("print('mine')", "Your program")
    wrong = gallery.on_seven("f = 1")
    programs = {
        "=ann.py": wrong,
        "bob.py": gallery.SMOOTH,
        "cy.py": gallery.on_seven("while True: print('x' * 999)"),
        "di.py": f"{wrong}\n",
        "ed.py": "def",
        "fay.java": "class A {}",
    }
    assert check_all(pad, programs) == [
        ("=ann.py", "bug"),
        ("di.py", "bug"),
        ("cy.py", "bug"),
        ("ed.py", "unstarted"),
        ("bob.py", "pass"),
        ("fay.java", "unjudged"),
    ]
    table = list(csv.DictReader(io.StringIO(pad.download("Download table").decode("utf-8-sig"))))
    assert [(row["name"], row["mistake"], row["input"]) for row in table[:3]] == [
        ("'=ann.py", "1", "1\n7\n"),
        ("di.py", "1", "1\n7\n"),
        ("cy.py", "2", "1\n7\n"),
    ]
    tests = zipfile.ZipFile(io.BytesIO(pad.download("Keep the one test that catches every bug")))
    assert [tests.read(name) for name in tests.namelist()] == [b"1\n7\n", b"DEFEAT\n"]
    assert pad.accessibility_faults() == []

    pad.button("di.py").click()
    expect(pad.finding).to_have_attribute("data-result", "bug")
    expect(pad.proof).to_contain_text("7")
    expect(pad.box("Your program")).to_contain_text("f = 1")
    pad.button("Back to your own program").click()
    assert (pad.text("Your program"), pad.text()) == ("print('mine')", "")
    pad.page.reload()
    expect(pad.page.locator("#class tr[data-result=none]")).to_have_count(6)


def test_a_link_for_a_class_has_its_tests_and_no_program(pad):
    pad.open("any").paste(FORMAT, "Format")
    pad.paste(RIGHT, "Trusted program")
    assert check_all(pad, {"a.py": WRONG, "b.js": WRONG_JS}) == [("a.py", "bug"), ("b.js", "bug")]
    pad.button("Keep the one test that catches every bug").click()
    expect(pad.page.locator("#samples button")).to_have_count(1)
    link = pad.copied_by("Copy link for a class")
    expect(pad.page.locator("#link-note")).to_contain_text("no program")
    pad.paste(f"{FORMAT}a != 5", "Format")
    expect(pad.page.locator("#class tr[data-result=none]")).to_have_count(2)

    student = Pad(pad.page.context.new_page(), pad.url)
    student.page.goto(link)
    expect(student.page.locator("#samples")).to_contain_text("tests for the class")
    assert (student.text("Trusted program"), student.text("Format")) == ("", FORMAT)
    assert "This rests on the" in student.find_bug(RIGHT)
    expect(student.finding).to_have_attribute("data-result", "pass")
    assert student.run(WRONG) == "bug"
