"""A folder added under puzzles/ is a puzzle: one written for the first release, or from today's guide."""

import importlib
import re
import shutil
import sys

import pytest

import verdictpad
from sitebuild.catalogue import entry
from sitebuild.lessons import lesson_page
from sitebuild.tools import ROOT
from tests.support.calls import run_here
from verdictpad import puzzles
from verdictpad.generating.kinds import kinds_of


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Adds the folders in `tmp_path` to the puzzles, for one test."""

    def load():
        monkeypatch.setattr(puzzles, "__path__", [str(tmp_path), *puzzles.__path__])
        importlib.invalidate_caches()
        puzzles.every.cache_clear()

    yield load
    puzzles.every.cache_clear()
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(str(tmp_path)):
            del sys.modules[name]


def test_a_folder_written_for_the_first_release_still_works(add, tmp_path):
    shutil.copytree(ROOT / "tests/frozen/puzzle_1", tmp_path / "frozen_1")
    add()
    fruit, smooth = puzzles.named("frozen_1"), puzzles.named("smooth")
    assert verdictpad.solve("frozen_1", "2 14 15").verdicts == ["DEFEAT", "VICTORY"]
    assert verdictpad.explain("frozen_1", "1 15", 1)["text"] == "15 → 3 bananas → 1 orange → 1 watermelon."
    assert entry(fruit).example.explanation.scene.figures[0].caption == "Turn by turn"
    assert "can_win" in str(lesson_page(fruit).source)
    made = [{kind.name: kind.cases(1) for kind in kinds_of(puzzle)} for puzzle in (fruit, smooth)]
    assert fruit.allows(made[0]["joined"])
    assert made[0] | {"joined": None} == made[1] | {"joined": None}


def test_the_example_of_the_guide_works(add, tmp_path):
    guide = (ROOT / "docs/adding-a-puzzle.md").read_text("utf-8")
    (tmp_path / "guided").mkdir()  # Under another name, since someone may have followed the guide.
    for name, source in re.findall(r"puzzles/leap/(\w+\.py)`\n\n```python\n(.*?)```", guide, re.DOTALL):
        (tmp_path / "guided" / name).write_text(re.sub(r'(?<=[."])leap\b', "guided", source), "utf-8")
    add()
    leap = puzzles.named("guided")
    assert verdictpad.solve("guided", "2 1900 2000").verdicts == ["COMMON", "LEAP"]
    assert all(leap.allows(kind.cases(0)) for kind in kinds_of(leap))
    lesson = lesson_page(leap)
    assert (lesson.hints, lesson.why[-1]) == ([], ["Each year takes O(1)."])
    assert run_here(lesson.program, "2 1900 2000").output == "COMMON\nLEAP\n"
