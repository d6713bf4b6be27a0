import inspect
from dataclasses import replace
from functools import cache

import pytest

import verdictpad
from sitebuild.lessons import lesson_page, mistaken_program
from tests.support.calls import run_here
from tests.support.oracles import PUZZLES
from verdictpad import puzzles
from verdictpad.generating.kinds import kind_named

TAUGHT = [puzzle for puzzle in puzzles.every() if puzzle.part("lesson")]
MISTAKES = [
    pytest.param(puzzle, number, id=f"{puzzle.name}: {mistake.title}")
    for puzzle in TAUGHT
    for number, mistake in enumerate(puzzle.part("lesson").LESSON.mistakes)
]

page_of = cache(lesson_page)


@cache
def _joined(puzzle):
    return puzzle.write(kind_named(puzzle, "joined").cases(0))


def _program(puzzle, number):
    return mistaken_program(inspect.getsource(puzzle.part("solver")), puzzle.part("lesson").LESSON.mistakes[number])


@pytest.mark.parametrize(("puzzle", "number"), MISTAKES)
def test_a_mistake_is_exposed_by_its_small_input(puzzle, number):
    shown = page_of(puzzle).mistakes[number]
    solved = verdictpad.solve(puzzle.name, shown.input)
    assert solved.messages == []
    assert len(shown.input.split()) <= 20
    run = run_here(_program(puzzle, number), shown.input)
    if shown.given is None:
        assert run.ending == "crash"
    else:
        assert run.output == shown.output
        wrong = verdictpad.check(puzzle.name, shown.input, shown.output).first_query - 1
        assert (shown.given, shown.right) == (shown.output.splitlines()[wrong], solved.verdicts[wrong])


@pytest.mark.parametrize(("puzzle", "number"), [each for each in MISTAKES if each.values[0].name in PUZZLES])
def test_a_mistake_is_exposed_by_the_joined_input(puzzle, number):
    text = _joined(puzzle)
    assert verdictpad.check(puzzle.name, text, run_here(_program(puzzle, number), text).output).result == "differ"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"input": "1\n7\n"}, "does not expose"), ({"edits": {"no such code": ""}}, "exactly once")],
)
def test_the_build_refuses_a_mistake_that_is_none(monkeypatch, change, complaint):
    smooth = puzzles.named("smooth")
    lesson = smooth.part("lesson").LESSON
    spoilt = replace(lesson, mistakes=[replace(lesson.mistakes[0], **change)])
    monkeypatch.setattr(smooth.part("lesson"), "LESSON", spoilt)
    with pytest.raises(ValueError, match=complaint):
        lesson_page(smooth)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("risk", ["kerkerknight rules", "kerbowen rules"]), ("bo", ["B"]), ("smooth", ["VICTORY", "DEFEAT"])],
)
def test_a_lesson_shows_the_whole_solver_and_a_true_example(name, expected):
    puzzle = puzzles.named(name)
    page = page_of(puzzle)
    shown = "".join(part if isinstance(part, str) else part[1] for part in page.source)
    assert shown == page.program == inspect.getsource(puzzle.part("solver"))
    assert verdictpad.solve(name, page.example.input) == verdictpad.Solved(expected, [])
    assert page.example.scene.figures
