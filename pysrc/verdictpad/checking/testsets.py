"""Finding the tests in some files, a folder, a zip or a JSON file, and checking each."""

import json
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from verdictpad.checking import layouts
from verdictpad.checking.comparison import Comparison, Result
from verdictpad.messages import InputError, Place
from verdictpad.puzzle import Puzzle
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Progress, Source, opened
from verdictpad.solution import Solution
from verdictpad.wording import listed, plural, visible

MOST_FILES = 20_000
LARGEST_ZIP_CONTENT = 8 * 1024**3
LARGEST_JSON = 32 * 1024**2

Opener = Callable[[], AbstractContextManager[Source]]
Files = dict[str, Opener]
"""By path, with "/" between folders. A path is only ever a name here: nothing is opened or written by it."""

# zipfile raises a RuntimeError for a feature of the format that it lacks.
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, UnicodeError)


@dataclass(frozen=True)
class Test:
    name: str
    input: Opener
    answer: Opener | None


@dataclass(frozen=True)
class Report:
    name: str
    result: Result | Literal["unchecked", "error"]
    detail: str


def files_in_folder(folder: Path) -> Files:
    files: Files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not layouts.is_ignored(name)]
        paths = (Path(parent, name) for name in names)
        files |= {path.relative_to(folder).as_posix(): partial(opened, path) for path in paths if path.is_file()}
        _refuse_too_many(len(files))
    return files


def is_zip(source: Source) -> bool:
    return source.read(0, 4) in (b"PK\3\4", b"PK\5\6")


def is_test_set(source: Source, name: str) -> bool:
    """Whether one file is a set of tests. An input may start with a bracket too, but not with a quoted key."""
    head = "".join(Text(source).read(1000).split())
    return is_zip(source) or layouts.is_json(name) or head.startswith(('{"', '[{"'))


def tests_in_file(source: Source, resources: ExitStack) -> list[Test]:
    """The tests of a zip or a JSON file, which `resources` keeps open."""
    if is_zip(source):
        return tests_in(_files_in_zip(source, resources))
    return _at_least_one(_tests_in_json(_json_text(source), "test"))


def tests_in(files: Files) -> list[Test]:
    _refuse_too_many(len(files))
    paths = [path for path in files if not any(map(layouts.is_ignored, path.split("/")))]
    tests = [Test(name, files[path], files[answer] if answer else None) for name, path, answer in layouts.pairs(paths)]
    for path in filter(layouts.is_json, paths):
        try:
            with files[path]() as source:
                text = _json_text(source)
            if '"input"' in text:  # Any project has JSON files that are not tests.
                tests += _tests_in_json(text, path)
        except InputError as error:
            tests.append(Test(path, partial(_refuse, str(error)), None))
    return _at_least_one(sorted(tests, key=lambda test: layouts.natural_order(test.name)))


def _at_least_one(tests: list[Test]) -> list[Test]:
    if not tests:
        hint = (
            "Tests are NAME.in beside NAME.ans or NAME.out, files in in/ and out/, or a JSON list of {input, output}."
        )
        raise InputError("found no tests", hint=hint)
    _refuse_too_many(len(tests))
    return tests


def _refuse_too_many(count: int) -> None:
    if count > MOST_FILES:
        raise InputError(f"a set of tests may hold at most {MOST_FILES:,} files")


def _refuse(reason: str) -> AbstractContextManager[Source]:
    raise InputError(reason)


def _files_in_zip(source: Source, resources: ExitStack) -> Files:
    try:
        archive = resources.enter_context(zipfile.ZipFile(source.whole_file()))
    except _ZIP_FAULTS as fault:
        raise InputError(f"this zip is damaged: {visible(str(fault))}") from fault
    members = [member for member in archive.infolist() if not member.filename.endswith("/")]
    if sum(member.file_size for member in members) > LARGEST_ZIP_CONTENT:
        raise InputError("this zip unpacks to more than 8 GiB, the most that Verdictpad reads")
    return {member.filename.replace("\\", "/"): partial(_opened_member, archive, member) for member in members}


@contextmanager
def _opened_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[Source]:
    if member.flag_bits & 1:
        raise InputError("this file is protected by a password")
    # For the other methods, zipfile puts no bound on what one read may unpack.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("this file is compressed in an unusual way; zip it again with Deflate")
    try:
        with archive.open(member) as file:
            yield Source(file, member.file_size)
    except _ZIP_FAULTS as fault:
        raise InputError(f"the zip is damaged here: {visible(str(fault))}") from fault


def _json_text(source: Source) -> str:
    """All of it, or enough to show that it is too long."""
    return Text(source).read(LARGEST_JSON + 1)


def _tests_in_json(text: str, name: str) -> list[Test]:
    if len(text) > LARGEST_JSON:
        raise InputError("a JSON file of tests may be at most 32 MiB")
    try:
        data = json.loads(text, parse_int=float)
    except json.JSONDecodeError as fault:
        raise InputError(f"this is not valid JSON: {fault.msg}", Place(fault.lineno, fault.colno)) from fault
    except RecursionError as fault:
        raise InputError("this JSON is nested too deeply") from fault
    items = data.get("tests") if isinstance(data, dict) else data
    if not isinstance(items, list) or not any(isinstance(item, dict) and "input" in item for item in items):
        return []
    return [_json_test(f"{name} {number}", item) for number, item in enumerate(items, 1)]


def _json_test(name: str, item: object) -> Test:
    match item:
        case {"input": str(text), **rest} if isinstance(answer := rest.get("output"), str | None):
            return Test(name, partial(_opened_text, text), None if answer is None else partial(_opened_text, answer))
    return Test(name, partial(_refuse, "a test's “input” and “output” must be strings"), None)


def _opened_text(text: str) -> AbstractContextManager[Source]:
    return nullcontext(Source.of(text))


def run_tests(puzzle: Puzzle, tests: list[Test], show: Progress) -> list[Report]:
    reports = []
    for done, test in enumerate(tests):
        show(f"Checking test {done + 1} of {len(tests)}", done / len(tests))
        reports.append(_run_test(puzzle, test))
    return reports


def _run_test(puzzle: Puzzle, test: Test) -> Report:
    name = visible(test.name, 200)
    try:
        with test.input() as source:
            solution = Solution(puzzle, source)
            remarks = [f"{message.level.capitalize()}: {message}." for message in solution.messages]
            if not test.answer:
                solved = f"{plural(len(solution), 'verdict')}, and no answer to compare with."
                return Report(name, "unchecked", " ".join([solved, *remarks]))
            with test.answer() as answer:
                comparison = Comparison(solution, answer)
            return Report(name, comparison.result, " ".join([comparison.report(), *remarks]))
    except InputError as error:
        return Report(name, "error", f"{error}. {error.hint}".strip())


def tally(reports: Iterable[Report]) -> str:
    results = [report.result for report in reports]
    counts = [f"{results.count(result):,} {result}" for result in dict.fromkeys(results)]
    return f"{plural(len(results), 'test')}: {listed(counts)}."
