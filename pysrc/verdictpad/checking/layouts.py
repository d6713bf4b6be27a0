"""Which files of a folder or a zip are tests, and which answer goes with which input."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

_INPUT_FOLDERS = ("in", "input", "inputs")
_ANSWER_FOLDERS = ("ans", "answer", "answers", "out", "output", "outputs")
_ANSWER_SUFFIXES = (".ans", ".out")
_NOT_TESTS = {"__macosx", "thumbs.db", "desktop.ini", "invalid_input", "invalid_output", "valid_output"}
_NOT_TESTS |= {"invalid_inputs", "invalid_outputs", "submissions", "__pycache__", "node_modules"}


class Pair(NamedTuple):
    name: str
    input: str
    answer: str | None


def is_ignored(name: str) -> bool:
    """Whether a file or folder is litter, or a part of a Kattis package that holds no tests for a solver."""
    is_hidden = name.startswith(".") and name not in ("..", ".cph") and not name.endswith(".prob")
    return is_hidden or name.startswith("._") or name.lower() in _NOT_TESTS


def is_json(path: str) -> bool:
    return path.lower().endswith((".json", ".prob"))


def natural_order(name: str) -> list[tuple[int, str]]:
    """Sorts 2 before 10."""
    parts = re.split(r"(\d+)", name)
    return [(len(part), part) if position % 2 else (0, part) for position, part in enumerate(parts)]


def pairs(paths: Iterable[str]) -> Iterator[Pair]:
    exact = set(paths)
    any_case = {path.lower(): path for path in sorted(exact)}
    for name in exact:
        path = PurePosixPath(name)
        in_input_folder = any(folder.lower() in _INPUT_FOLDERS for folder in path.parts[:-1])
        if path.suffix.lower() == ".in" or (in_input_folder and _may_be_input(path)):
            answers = (each if each in exact else any_case.get(each.lower()) for each in _possible_answers(path))
            yield Pair(name.removesuffix(path.suffix), name, next(filter(None, answers), None))


def _may_be_input(path: PurePosixPath) -> bool:
    return path.suffix.lower() in ("", ".txt") and path.stem.lower() != "readme"


def _possible_answers(path: PurePosixPath) -> Iterator[str]:
    """Best first."""
    folders = path.parts[:-1]
    siblings = [
        PurePosixPath(*folders[:depth], sibling, *folders[depth + 1 :])
        for depth in reversed(range(len(folders)))
        if folders[depth].lower() in _INPUT_FOLDERS
        for sibling in _ANSWER_FOLDERS
    ]
    for suffix in _ANSWER_SUFFIXES:
        yield from (str(folder / (path.stem + suffix)) for folder in (path.parent, *siblings))
    for name in (path.name, path.name.replace("input", "output"), path.name.replace("in", "out", 1)):
        yield from (str(folder / name) for folder in siblings)
