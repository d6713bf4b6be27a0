import hashlib
import zipfile
from dataclasses import replace

import pytest

import verdictpad
from tests.support import gallery
from tests.support.calls import cli, run_here
from tests.support.oracles import PUZZLES
from verdictpad import puzzles
from verdictpad.generating.dice import Dice
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kind_named, kinds_of, routine_kinds
from verdictpad.page.inputs import Requests
from verdictpad.puzzle import Limit, Table

EVERY_KIND = [pytest.param(p, kind, id=f"{p.name}-{kind.name}") for p in puzzles.every() for kind in kinds_of(p)]


def generated(puzzle, kind, seed):
    return b"".join(kind.chunks(puzzle, seed))


@pytest.mark.parametrize(("puzzle", "kind"), EVERY_KIND)
def test_every_kind_is_within_the_limits(puzzle, kind):
    if kind.size is Size.ON_REQUEST:  # One draw of it.
        assert puzzle.allows(kind.make(Dice(kind.name, 0)))
        return
    for seed in range(-1, 3) if kind.size is Size.SMALL else [0]:
        solved = verdictpad.solve(puzzle.name, generated(puzzle, kind, seed))
        assert solved.verdicts
        assert solved.messages == []


@pytest.mark.parametrize(
    ("name", "digest"), [("risk", "5bcae25fd563"), ("bo", "242947a5ba3a"), ("smooth", "e01b577e6371")]
)
def test_a_seed_gives_the_same_bytes_on_every_python(name, digest):
    puzzle = puzzles.named(name)
    text = b"".join(generated(puzzle, kind, 7) for kind in kinds_of(puzzle) if kind.size is Size.SMALL)
    assert hashlib.sha256(text).hexdigest()[:12] == digest


@pytest.mark.parametrize("name", PUZZLES)
def test_seeds_differ(name):
    puzzle = puzzles.named(name)
    assert len({generated(puzzle, kind_named(puzzle, "random"), seed) for seed in range(-2, 3)}) == 5


def test_tiny_leaves_no_case_out():
    risk, bo, smooth = (kind_named(puzzle, "tiny") for puzzle in map(puzzles.named, PUZZLES))
    assert len({tuple(moves) for seed in range(7) for moves, _ in risk.cases(seed)}) == 25 + 25**2
    assert set(bo.cases(0)[0][0]) >= {(t, n, m) for t in range(1, 5) for n in range(2, 16) for m in range(2, 16)}
    assert [f for seed in range(25) for (f,) in smooth.cases(seed)[0][0]] == list(range(1, 501))


@pytest.mark.parametrize("name", ["bo", "smooth"])
def test_a_pack_has_an_answered_test_of_every_kind_and_says_how_to_use_them(name, tmp_path):
    assert cli("pack", name, tmp_path / "tests.zip", "--seed", 3)[0] == 0
    archive = zipfile.ZipFile(tmp_path / "tests.zip")
    kinds = [kind.name for kind in kinds_of(puzzles.named(name))]
    assert archive.namelist() == ["README.txt", *(f"{kind}.{suffix}" for kind in kinds for suffix in ("in", "ans"))]
    for kind in kinds:
        assert verdictpad.check(name, archive.read(f"{kind}.in"), archive.read(f"{kind}.ans")).result == "match"
    assert f"verdictpad check {name} ." in archive.read("README.txt").decode()


def test_a_pack_leaves_out_only_the_huge_kind():
    risk = puzzles.named("risk")
    assert {kind.name for kind in kinds_of(risk)} - {kind.name for kind in routine_kinds(risk)} == {"full-size"}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("name", "count"), [("risk", 100), ("bo", 1000), ("smooth", 20)])
def test_the_joined_input_is_full_and_exposes_every_wrong_program(name, count, seed):
    text = b"".join(Requests(lambda status, fraction: None).joined(name, str(seed)).chunks).decode()
    solved = verdictpad.solve(name, text)
    right = "\n".join([*solved.verdicts, ""]).encode()
    assert (int(text.split()[0]), solved.messages) == (count, [])
    assert max(len(text), len(right)) < 200_000
    assert [
        flaw for flaw, (program, *_) in gallery.WRONG[name].items() if run_here(program, text).output == right
    ] == []


@pytest.mark.parametrize("cases", [None, Limit("T", 2, 10**6)])
@pytest.mark.parametrize("fewest", [1, 3])
def test_any_puzzle_gets_a_joined_input_that_can_be_pasted(cases, fewest):
    table = Table(Limit("N", fewest, 10**6), "row", {"x": Limit("x", 0, 10**60), "y": Limit("y", 0, 10**60)})
    sample = "2 " * bool(cases) + "3 1 1 2 2 3 3 " * (4 if cases else 2)
    puzzle = replace(puzzles.named("risk"), cases=cases, tables=(table, table), sample=sample, part=lambda name: None)
    joined = kind_named(puzzle, "joined").cases(0)
    assert puzzle.allows(joined)
    assert 30_000 < len(puzzle.write(joined)) < 200_000
