"""A problem as files: read from a folder or a zip, and written as a zip."""

import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from verdictpad.checking import names
from verdictpad.checking.contents import is_compiled
from verdictpad.checking.files import File, Files, Test, in_folder, is_zip
from verdictpad.format.parsing.lines import has_layout
from verdictpad.messages import InputError
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.pack import write_zip
from verdictpad.problems.problem import LARGEST_TEXT, Problem, Role, Sample, text_of
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Source, opened
from verdictpad.wording import visible

FORMAT = "format.txt"
_STATEMENTS = ("statement.txt", "statement.md")
_STEMS: dict[Role, str] = {
    "yours": "program",
    "trusted": "solver",
    "checker": "checker",
    "generator": "generator",
    "validator": "validator",
}
_SUFFIXES = {"python": "py", "cpp": "cpp", "c": "c", "javascript": "js"}
_KEPT = re.compile(r"kept/([^/]+)\.input\.txt")
"""Kept tests are not named NAME.in, as that would make them samples."""
_LONGEST_NAME = 60
_LONGEST_FORMAT = 1024**2


@dataclass(frozen=True)
class ProblemFiles:
    statement: str = ""
    format: str = ""
    samples: list[Sample] = field(default_factory=list)
    kept: list[Sample] = field(default_factory=list)
    program: str = ""
    trusted: str = ""
    checker: str = ""
    generator: str = ""
    validator: str = ""
    languages: dict[Role, str] = field(default_factory=dict)
    """By role. A program that has none is Python."""
    left_out: int = 0
    """How many samples there was no room for."""

    @property
    def title(self) -> str:
        return self.statement.strip().partition("\n")[0].lstrip("# ").strip()


class _SampleOnDisk:
    """An `AnySample` that holds no text."""

    is_open_ended = False

    def __init__(self, test: Test) -> None:
        self.name, self._test = test.name, test

    @property
    def input(self) -> str:
        return _text(self._test.input)

    @property
    def answer(self) -> str | None:
        return _text(self._test.answer) if self._test.answer else None

    @cached_property
    def size(self) -> int:
        return size_of(self._test.input)


def problem_at(path: Path) -> Problem:
    """From a problem's folder, or from a format alone. Its programs are solver.py, checker.py and validator.py."""
    if not path.is_dir():
        with opened(path) as source, naming(str(path)):
            files = ProblemFiles(format=_format_text(source))
        return _problem(files, path, path)
    with naming(str(path)):
        found = _wanted(in_folder(path))
        files = _without_tests(found)
    problem = _problem(files, path, path / FORMAT)
    problem.samples = [_SampleOnDisk(test) for test in _sample_tests(found)]
    for role in ("trusted", "checker", "validator"):
        if files.languages.get(role) == "python":
            problem.programs[role] = path.absolute() / f"{_STEMS[role]}.py"
    return problem


def problem_with_tests(path: Path, statement: str, format: str, tests: Iterable[Test]) -> Problem:
    problem = _problem(ProblemFiles(statement, format), path, Path(FORMAT))
    problem.samples = [_SampleOnDisk(test) for test in tests]
    return problem


def _problem(files: ProblemFiles, path: Path, format_path: Path) -> Problem:
    with naming(str(format_path)):
        problem = (FormatProblem if has_layout(files.format) else Problem)(files.format)
    problem.name, problem.title, problem.statement = str(path), files.title or path.absolute().name, files.statement
    return problem


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Adds a file's name to an error."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{visible(name, 200)}{', ' if error.place else ': '}{error}", hint=error.hint) from error


def unwrapped(found: Files) -> Files:
    """The files of the folder that has the format, which a zip may wrap in others."""
    roots = [path.removesuffix(FORMAT) for path in found if path.rpartition("/")[2] == FORMAT and _is_wanted(path)]
    return within_one_problem(found, roots)


def within_one_problem(found: Files, roots: Collection[str]) -> Files:
    """The files under the outermost of these folders."""
    root = min(roots, key=lambda each: each.count("/"), default="")
    if sum(each.count("/") == root.count("/") for each in roots) > 1:
        raise InputError("there are several problems here", hint="Choose the folder of one of them.")
    return {path.removeprefix(root): found[path] for path in found if path.startswith(root)}


def read_files(found: Files, room: int) -> ProblemFiles:
    """With as many samples as fit in `room` bytes."""
    found = _wanted(found)
    files = _without_tests(found)
    samples, left_out = as_samples(_sample_tests(found), room)
    kept, _ = as_samples(_kept_tests(found), LARGEST_TEXT)  # The page held these before, so it has room for them.
    return replace(files, samples=samples, kept=kept, left_out=left_out)


def _without_tests(found: Files) -> ProblemFiles:
    format = ""
    if FORMAT in found:
        with naming(FORMAT), found[FORMAT]() as source:
            format = _format_text(source)

    def text(path: str) -> str:
        return _text(File(path, found[path])) if path in found else ""

    programs, languages = [], {}
    for role, stem in _STEMS.items():
        language = next((each for each, suffix in _SUFFIXES.items() if f"{stem}.{suffix}" in found), None)
        programs.append(text(f"{stem}.{_SUFFIXES.get(language or '', 'txt')}"))
        if language:
            languages[role] = language
    yours, trusted, checker, generator, validator = programs
    statement = text(next(filter(found.__contains__, _STATEMENTS), ""))
    return ProblemFiles(statement, format, [], [], yours, trusted, checker, generator, validator, languages)


def _format_text(source: Source) -> str:
    if is_zip(source):
        raise InputError("this is a zip, and not a format", hint="If it holds a problem's folder, unpack it first.")
    text = Text(source).read(_LONGEST_FORMAT + 1)
    if "\0" in text:
        raise InputError("this is a binary file, and not a format", hint="Save the format as plain text.")
    if len(text) > _LONGEST_FORMAT:
        raise InputError("this text is larger than 1 MiB, the most that a format may be")
    return text


def _wanted(found: Files) -> Files:
    return {path: found[path] for path in sorted(found, key=names.natural_order) if _is_wanted(path)}


def _is_wanted(path: str) -> bool:
    *folders, name = parts = path.split("/")
    is_skipped = any(map(names.is_litter, parts)) or any(map(names.holds_no_tests, folders))
    return not (is_skipped or names.is_hidden_or_backup(name))


def _sample_tests(found: Files) -> Iterator[Test]:
    by_name = defaultdict(list)
    for path in found:
        by_name[path.rpartition("/")[2]].append(path)
    for stem in (path.removesuffix(".in") for path in found if path.endswith(".in")):
        name = stem.rpartition("/")[2]
        answers = [f"{stem}.ans", f"{stem}.out"]
        if len(by_name[f"{name}.in"]) == 1:  # Then its answer may be in another folder.
            answers = [answers[0], *by_name[f"{name}.ans"], answers[1], *by_name[f"{name}.out"]]
        yield _test(found, stem, f"{stem}.in", answers)


def _kept_tests(found: Files) -> Iterator[Test]:
    for path in filter(None, map(_KEPT.fullmatch, found)):
        yield _test(found, path[1], path[0], [f"kept/{path[1]}.answer.txt"])


def _test(found: Files, name: str, input: str, answers: list[str]) -> Test:
    outputs = [File(path, found[path]) for path in answers if path in found and not is_compiled(found[path])]
    return Test(name, File(input, found[input]), outputs[:1])


def as_samples(tests: Iterable[Test], room: int) -> tuple[list[Sample], int]:
    """The tests that fit in `room` bytes in all, and how many do not. Those are not read."""
    samples, left_out = [], 0
    for test in tests:
        if (size := sum(map(size_of, filter(None, (test.input, test.answer))))) > room:
            left_out += 1
            continue
        room -= size
        samples.append(Sample(test.name, _text(test.input), _text(test.answer) if test.answer else None))
    return samples, left_out


def size_of(file: File) -> int:
    with naming(file.name), file.open() as source:
        return source.size or 0


def _text(file: File) -> str:
    with naming(file.name):
        return text_of(file)


def as_zip(files: ProblemFiles) -> bytes:
    folder = _file_name(files.title.lower()) or "problem"
    members = ((f"{folder}/{name}", text.encode(errors="replace")) for name, text in _texts(files) if text is not None)
    write_zip(members, file := io.BytesIO())
    return file.getvalue()


def _texts(files: ProblemFiles) -> Iterator[tuple[str, str | None]]:
    yield FORMAT, files.format
    yield _STATEMENTS[0], files.statement or None
    programs = (files.program, files.trusted, files.checker, files.generator, files.validator)
    for (role, stem), source in zip(_STEMS.items(), programs, strict=True):
        yield f"{stem}.{_SUFFIXES.get(files.languages.get(role, 'python'), 'txt')}", source if source.strip() else None
    for number, sample in enumerate(files.samples, 1):
        answer = None if sample.is_open_ended else sample.answer  # A file cannot say that its end is a guess.
        yield from ((f"{number}.in", sample.input), (f"{number}.ans", answer))
    for number, test in enumerate(files.kept, 1):
        yield from ((f"kept/{number}.input.txt", test.input), (f"kept/{number}.answer.txt", test.answer))


def _file_name(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text))[:_LONGEST_NAME]
