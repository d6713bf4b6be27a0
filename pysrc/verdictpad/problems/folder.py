"""A problem as files: read from a folder or a zip, and written as a zip."""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from verdictpad.checking import names
from verdictpad.checking.files import Files, in_folder
from verdictpad.messages import InputError
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.pack import write_zip
from verdictpad.problems.problem import LARGEST_TEXT, Problem, Role, Sample, whole_text
from verdictpad.reading.source import Source, opened
from verdictpad.wording import visible

FORMAT = "format.txt"
_STATEMENTS = ("statement.txt", "statement.md")
_STEMS: dict[Role, str] = {"yours": "program", "trusted": "solver", "checker": "checker", "generator": "generator"}
_SUFFIXES = {"python": "py", "cpp": "cpp", "c": "c", "javascript": "js"}
_KEPT = re.compile(r"kept/([^/]+)\.input\.txt")
"""Kept tests are not named NAME.in, as that would make them samples."""
_LONGEST_NAME = 60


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
    languages: dict[Role, str] = field(default_factory=dict)
    """By role. A program that has none is Python."""

    @property
    def title(self) -> str:
        return self.statement.strip().partition("\n")[0].lstrip("# ").strip()


def problem_at(path: Path) -> Problem:
    """From a problem's folder, or from a format alone. Only solver.py and checker.py count as its programs."""
    if not path.is_dir():
        with opened(path) as source:
            return _problem(ProblemFiles(format=_text(source)), path, path)
    try:
        files = read_files(in_folder(path))
    except InputError as error:
        raise _in_file(error, str(path)) from error
    problem = _problem(files, path, path / FORMAT)
    for role in ("trusted", "checker"):
        if files.languages.get(role) == "python":
            problem.programs[role] = path.absolute() / f"{_STEMS[role]}.py"
    return problem


def _problem(files: ProblemFiles, path: Path, format_path: Path) -> Problem:
    try:
        problem = FormatProblem(files.format, files.samples)
    except InputError as error:
        raise _in_file(error, str(format_path)) from error
    problem.name, problem.title, problem.statement = str(path), files.title or path.absolute().name, files.statement
    return problem


def _in_file(error: InputError, name: str) -> InputError:
    return InputError(f"{visible(name, 200)}{', ' if error.place else ': '}{error}", hint=error.hint)


def unwrapped(found: Files) -> Files:
    """The files of the folder that has the format, which a zip may wrap in others."""
    roots = [path.removesuffix(FORMAT) for path in found if path.rpartition("/")[2] == FORMAT and _is_wanted(path)]
    root = min(roots, key=lambda each: each.count("/"), default="")
    if sum(each.count("/") == root.count("/") for each in roots) > 1:
        raise InputError("there are several problems here", hint="Choose the folder of one of them.")
    return {path.removeprefix(root): found[path] for path in found if path.startswith(root)}


def read_files(found: Files) -> ProblemFiles:
    if FORMAT not in found:
        raise InputError(f"there is no {FORMAT} here", hint=f"A problem's folder describes its input in {FORMAT}.")
    found = {path: found[path] for path in sorted(found, key=names.natural_order) if _is_wanted(path)}

    def text(path: str) -> str:
        return _read(found, path, _text) if path in found else ""

    programs, languages = [], {}
    for role, stem in _STEMS.items():
        language = next((each for each, suffix in _SUFFIXES.items() if f"{stem}.{suffix}" in found), None)
        programs.append(text(f"{stem}.{_SUFFIXES.get(language or '', 'txt')}"))
        if language:
            languages[role] = language
    kept = [
        Sample(name[1], _read(found, name[0], whole_text), _test_file(found, f"kept/{name[1]}.answer.txt"))
        for name in map(_KEPT.fullmatch, found)
        if name
    ]
    statement = text(next(filter(found.__contains__, _STATEMENTS), ""))
    yours, trusted, checker, generator = programs
    return ProblemFiles(
        statement, text(FORMAT), list(_samples(found)), kept, yours, trusted, checker, generator, languages
    )


def _is_wanted(path: str) -> bool:
    *folders, name = parts = path.split("/")
    is_skipped = any(map(names.is_litter, parts)) or any(map(names.holds_no_tests, folders))
    return not (is_skipped or names.is_hidden_or_backup(name))


def _samples(found: Files) -> Iterator[Sample]:
    by_name = defaultdict(list)
    for path in found:
        by_name[path.rpartition("/")[2]].append(path)
    for stem in (path.removesuffix(".in") for path in found if path.endswith(".in")):
        name = stem.rpartition("/")[2]
        answers = [f"{stem}.ans", f"{stem}.out"]
        if len(by_name[f"{name}.in"]) == 1:  # Then its answer may be in another folder.
            answers = [answers[0], *by_name[f"{name}.ans"], answers[1], *by_name[f"{name}.out"]]
        answer = _test_file(found, next(filter(found.__contains__, answers), ""))
        yield Sample(stem.removeprefix("samples/"), _read(found, f"{stem}.in", whole_text), answer)


def _test_file(found: Files, path: str) -> str | None:
    return _read(found, path, whole_text) if path in found else None


def _read(found: Files, path: str, decode: Callable[[Source], str]) -> str:
    try:
        with found[path]() as source:
            return decode(source)
    except InputError as error:
        raise _in_file(error, path) from error


def _text(source: Source) -> str:
    return source.read(0, LARGEST_TEXT).decode("utf-8-sig", "replace").replace("\r\n", "\n")


def as_zip(files: ProblemFiles) -> bytes:
    folder = _file_name(files.title.lower()) or "problem"
    texts = {FORMAT: files.format} | ({_STATEMENTS[0]: files.statement} if files.statement.strip() else {})
    programs = (files.program, files.trusted, files.checker, files.generator)
    for (role, stem), source in zip(_STEMS.items(), programs, strict=True):
        if source.strip():
            texts[f"{stem}.{_SUFFIXES.get(files.languages.get(role, 'python'), 'txt')}"] = source
    for tests, paths in (
        (files.samples, ("{}.in", "{}.ans")),
        (files.kept, ("kept/{}.input.txt", "kept/{}.answer.txt")),
    ):
        for number, test in enumerate(tests, 1):
            given = zip(paths, (test.input, test.answer), strict=True)
            texts |= {path.format(number): text for path, text in given if text is not None}
    write_zip(
        ((f"{folder}/{name}", text.encode(errors="replace")) for name, text in texts.items()), file := io.BytesIO()
    )
    return file.getvalue()


def _file_name(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text))[:_LONGEST_NAME]
