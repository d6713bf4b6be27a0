"""Turns a package's program, which may be a folder of files, into one text."""

import ast
import posixpath
import re
import warnings

from verdictpad.messages import InputError
from verdictpad.packages.package import Package, shown
from verdictpad.problems.problem import Program, Role
from verdictpad.problems.programs import LANGUAGES
from verdictpad.wording import quoted

_LANGUAGES = LANGUAGES | {".ctd": "checktestdata"}
_LOCAL_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"')
_STANDARD_HEADER = re.compile(r"\w+|bits/.*|(?:std\w+|assert|ctype|float|inttypes|limits|math|string|time)\.h")
_PRAGMA_ONCE = re.compile(r"(?m)^[ \t]*#[ \t]*pragma[ \t]+once\b")
_PYTHON_2 = re.compile(r"\A#!.*python2|\b(?:raw_input|xrange)\(")
_LONGEST_PROGRAM = 1024**2
_DEEPEST_INCLUDE = 100


def take_helper(package: Package, role: Role, paths: list[str]) -> None:
    """Takes the first that can be used. A problem holds only one of each role."""
    for path in paths:
        if role in package.helpers:
            package.leave_out(path, f"a problem has only one {role}", role)
        elif program := program_or_note(package, path, role):
            package.helpers[role] = program


def program_or_note(package: Package, path: str, role: Role | None = None) -> Program | None:
    try:
        return _program_at(package, path)
    except InputError as error:
        package.leave_out(path, error, role)
        return None


def _program_at(package: Package, path: str) -> Program:
    paths = package.under(path) or [path]
    if {f"{path}/build", f"{path}/run"} & set(paths):
        raise InputError("it is built or run by a script")
    if paths[0] not in package.files:
        raise InputError("there is no such file")
    sources = [each for each in paths if _language_of(each) and not each.endswith("/__init__.py")]
    languages = set(map(_language_of, sources))
    if not languages:
        raise InputError("only C, C++, Python 3 and JavaScript can be run")
    if languages <= {"c", "cpp"}:
        seen: set[str] = set()
        language, text = max(languages), "\n".join(_with_headers(package, each, seen) for each in sources)
    elif len(sources) > 1:
        raise InputError("it is made of several modules")
    else:
        language, text = languages.pop(), package.text(sources[0])
    if len(text) > _LONGEST_PROGRAM:
        raise InputError("it is longer than 1 MiB")
    if language == "python":
        _require_python_3(text)
    if language == "checktestdata":
        language, text = "python", _from_checktestdata(text)
    return Program(shown(path), text, language)


def _language_of(path: str) -> str:
    return _LANGUAGES.get(posixpath.splitext(path)[1], "")


def _with_headers(package: Package, path: str, seen: set[str], depth: int = 0) -> str:
    """The source, with each of the package's own headers in place of the first line that includes it."""
    if path in seen:
        return ""
    if depth > _DEEPEST_INCLUDE:
        raise InputError("its headers are nested too deeply")
    seen.add(path)

    def header(line: re.Match[str]) -> str:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), line[1]))
        shared = f"files/{line[1]}"  # Polygon keeps testlib.h there.
        found = next((each for each in (beside, shared) if each in package.files), None)
        if found:
            return _PRAGMA_ONCE.sub("", _with_headers(package, found, seen, depth + 1)) + "\n"
        is_optional = line.string.count("#if", 0, line.start()) > line.string.count("#endif", 0, line.start())
        if is_optional or _STANDARD_HEADER.fullmatch(line[1]):
            return line[0]
        raise InputError(f"its header {quoted(line[1])} is not in the package")

    return _LOCAL_INCLUDE.sub(header, package.text(path))


def _require_python_3(text: str) -> None:
    """Older packages have Python 2 in .py files too, and such a program must not be blamed for failing."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
        if not _PYTHON_2.search(text):
            return
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    raise InputError("it is not Python 3")


def _from_checktestdata(text: str) -> str:
    """A Python program that validates as this .ctd file does."""
    from checktestdata.parser import parse
    from checktestdata.tokenizer import tokenize

    try:
        return str(parse(tokenize(text.encode())).python_code(standalone=True))
    except Exception as fault:  # The library has no one class for its errors.
        raise InputError(f"Checktestdata cannot read it: {shown(str(fault))}") from fault
