import hashlib
import io
import zipfile

import pytest

import verdictpad
from verdictpad import puzzles
from verdictpad.generating.dice import Dice
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kind_named, kinds_of, write_pack

EVERY_KIND = [pytest.param(p, kind, id=f"{p.name}-{kind.name}") for p in puzzles.every() for kind in kinds_of(p)]


def generated(puzzle, kind, seed):
    return b"".join(kind.chunks(puzzle, seed))


@pytest.mark.parametrize(("puzzle", "kind"), EVERY_KIND)
def test_every_kind_is_within_the_limits(puzzle, kind):
    if kind.size is Size.ON_REQUEST:  # One draw of it.
        assert puzzle.allows(kind.make(Dice(kind.name, 0)))
        return
    for seed in range(-1, 25) if kind.size is Size.SMALL else [0]:
        solved = verdictpad.solve(puzzle.name, generated(puzzle, kind, seed))
        assert solved.verdicts
        assert solved.messages == []


def test_a_seed_gives_the_same_bytes_on_every_python():
    digests = {
        p.name: hashlib.sha256(b"".join(generated(p, k, 7) for k in kinds_of(p) if k.size is Size.SMALL)).hexdigest()[
            :12
        ]
        for p in puzzles.every()
    }
    assert digests == {"risk": "5bcae25fd563", "bo": "242947a5ba3a", "smooth": "e01b577e6371"}


@pytest.mark.parametrize("puzzle", puzzles.every(), ids=lambda puzzle: puzzle.name)
def test_seeds_differ(puzzle):
    assert len({generated(puzzle, kind_named(puzzle, "random"), seed) for seed in range(-2, 3)}) == 5


def test_tiny_leaves_no_case_out():
    risk, bo, smooth = (kind_named(puzzle, "tiny") for puzzle in puzzles.every())
    assert len({tuple(moves) for seed in range(7) for moves, _ in risk.cases(seed)}) == 25 + 25**2
    assert set(bo.cases(0)[0][0]) >= {(t, n, m) for t in range(1, 5) for n in range(2, 16) for m in range(2, 16)}
    assert [f for seed in range(25) for (f,) in smooth.cases(seed)[0][0]] == list(range(1, 501))


@pytest.mark.parametrize("puzzle", puzzles.every(), ids=lambda puzzle: puzzle.name)
def test_a_pack_has_an_answered_test_of_every_kind_but_the_huge(puzzle):
    write_pack(puzzle, 3, buffer := io.BytesIO())
    archive = zipfile.ZipFile(buffer)
    names = [kind.name for kind in kinds_of(puzzle) if kind.name != "full-size"]
    assert archive.namelist() == [f"{name}.{suffix}" for name in names for suffix in ("in", "ans")]
    for name in names:
        assert verdictpad.check(puzzle.name, archive.read(f"{name}.in"), archive.read(f"{name}.ans")).result == "match"
