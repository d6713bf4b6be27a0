"""Reads the Kattis and ICPC problem package format: its legacy version, 2023-07 and 2025-09."""

import math
import posixpath
import re
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from fnmatch import fnmatchcase
from functools import cache, partial
from itertools import pairwise
from typing import Any

from verdictpad.messages import InputError
from verdictpad.packages.package import Package, refusal, shown
from verdictpad.packages.programs import program_or_note, take_helper
from verdictpad.problems.programs import ACCEPTED, Submission
from verdictpad.reading.source import Source
from verdictpad.wording import quoted

_Yaml = dict[str, Any]
"""Each value is a text, a list or another such map."""

_REFUSED = {
    "interactive": "is interactive",
    "multi-pass": "is multi-pass",
    "submit-answer": "takes answers, not programs",
}
_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}
_VERDICTS = {"AC": ACCEPTED, "WA": "wrong_answer", "TLE": "time_limit_exceeded", "RTE": "run_time_error"}
_EXPECTED_RESULTS = re.compile(r"@EXPECTED_(?:RESULTS|VERDICTS)@:[ \t]*([\w-]+(?:[ \t]*,[ \t]*[\w-]+)*)")
_DOMJUDGE_NAMES = {"correct": ACCEPTED, "timelimit": "time_limit_exceeded", "run-error": "run_time_error"}
_CONSTANT = re.compile(r"\{\{([\w.]+)\}\}|\\constant\{([\w.]+)\}")


def read(package: Package) -> None:
    metadata = _yaml(package, "problem.yaml")
    kinds = _words(metadata.get("type")) + _words(metadata.get("validation"))
    if kind := next(filter(_REFUSED.get, kinds), None):
        raise refusal(_REFUSED[kind])
    if "scoring" in kinds:
        package.leave_out("the scores", "a test is only passed or failed")
    _fill_in_constants(package, _map(metadata.get("constants")))
    names = _map(name := metadata.get("name"))
    package.title = " ".join(_words(names.get("en") or next(iter(names.values()), name)))
    package.seconds = _seconds(package, metadata)
    texts = (path for folder in ("statement", "problem_statement") for path in package.children(folder))
    statements = [path for path in texts if re.search(r"/problem(\.[\w-]+)?\.(tex|md|pdf)$", path)]
    package.take_statement(sorted(statements, key=lambda path: not re.search(r"/problem(\.en)?\.\w+$", path)))
    package.samples, package.secret = (package.tests(_tests(package, group)) for group in ("sample", "secret"))
    configurations = _configurations(package)
    if any(each.get("args") for each in configurations) or any(".files/" in path for path in package.under("data")):
        raise refusal("gives a program arguments or files, besides its input")
    _take_output_validator(package, metadata, configurations)
    _take_input_validator(package, configurations)
    _take_submissions(package)


def _yaml(package: Package, path: str) -> _Yaml:
    import yaml

    try:
        # This loader makes only texts, lists and maps, so “no” stays a language and 1e-6 stays as it is written.
        return _map(yaml.load(package.text(path), yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError) as fault:
        mark = getattr(fault, "problem_mark", None)
        place, why = f", line {mark.line + 1}" if mark else "", getattr(fault, "problem", "it is not YAML")
        raise InputError(f"{shown(path)}{place}: {shown(why)}") from fault


def _map(value: object) -> _Yaml:
    return value if isinstance(value, dict) else {}


def _words(value: object) -> list[str]:
    """The legacy version has a text with spaces where the later ones have a list."""
    if isinstance(value, list):
        return [each for each in value if isinstance(each, str)]
    return value.split() if isinstance(value, str) and value not in ("~", "null") else []


def _fill_in_constants(package: Package, constants: _Yaml) -> None:
    """Has each {{name}} replaced whenever a file that may have one is read."""
    original = Package(dict(package.files))

    def value(found: re.Match[str]) -> str:
        name, _, variant = (found[1] or found[2]).partition(".")
        variants = _map(constants.get(name)) or {"value": constants.get(name)}
        return text if isinstance(text := variants.get(variant or "value"), str) else found[0]

    def filled(path: str) -> nullcontext[Source]:
        return nullcontext(Source.of(_CONSTANT.sub(value, original.text(path))))

    for path in original.files if constants else ():
        if path.endswith("/test_group.yaml") or not path.startswith("data/"):
            package.files[path] = partial(filled, path)


def _seconds(package: Package, metadata: _Yaml) -> float | None:
    """The legacy version has no key for it, so its tools use one of two files."""
    setting = re.search(r"(?m)^timelimit\s*=\W*([\d.]+)", package.text("domjudge-problem.ini"))
    text = _map(metadata.get("limits")).get("time_limit") or package.text(".timelimit") or (setting and setting[1])
    return float(text) if isinstance(text, str) and re.fullmatch(r"\d+(\.\d*)?", text.strip()) else None


def _tests(package: Package, group: str) -> Iterator[tuple[str, str, str]]:
    for path in package.under(f"data/{group}"):
        if (stem := path.removesuffix(".in")) != path:
            yield stem.removeprefix("data/"), path, f"{stem}.ans"


def _configurations(package: Package) -> list[_Yaml]:
    """Each test's, the samples' first. A test inherits from the folders above it."""

    @cache
    def of_folder(path: str) -> _Yaml:
        if not path:
            return {}
        own = _yaml(package, f"{path}/testdata.yaml") | _yaml(package, f"{path}/test_group.yaml")
        return of_folder(posixpath.dirname(path)) | own

    stems = (test.input.name.removesuffix(".in") for test in package.every_test)
    return [of_folder(posixpath.dirname(stem)) | _yaml(package, f"{stem}.yaml") for stem in stems] or [{}]


def _arguments(configuration: _Yaml, kind: str, program: str) -> list[str]:
    """A map gives them by the validator's name."""
    given = configuration.get(f"{kind}_validator_args") or configuration.get(f"{kind}_validator_flags")
    if not isinstance(given, dict):
        return _words(given)
    by_name = {str(given.get("name")): given["flags"]} if "flags" in given else given
    name = posixpath.basename(program)
    return _words(by_name.get(name) or by_name.get(posixpath.splitext(name)[0]))


def _call_line(role: str, arguments: list[str]) -> str:
    if unfit := next((word for word in arguments if '"' in word or not word.isprintable()), None):
        raise InputError(f"the {role}'s argument {quoted(unfit)} may not have a quote or a line break")
    return " ".join(
        [f"{role}: kattis", *(word if re.fullmatch(r"[^ #]+", word) else f'"{word}"' for word in arguments)]
    )


def _take_output_validator(package: Package, metadata: _Yaml, configurations: list[_Yaml]) -> None:
    paths = ["output_validator"] if package.under("output_validator") else package.children("output_validators")
    is_legacy = str(metadata.get("problem_format_version", "legacy")).startswith("legacy")
    is_custom = "custom" in _words(metadata.get("validation")) if is_legacy else bool(paths)
    path = paths[0] if paths and is_custom else "the output validator"
    flags, *others = (
        _words(metadata.get("validator_flags")) + _arguments(each, "output", path) for each in configurations
    )
    package.rules += _default_rules([] if is_custom else flags)
    if any(each != flags for each in others):
        package.leave_out(path, "its arguments differ from test to test", "checker")
    elif is_custom:
        package.rules.append(_call_line("checker", flags))
        take_helper(package, "checker", paths or [path])
        if "checker" in package.lacking:
            package.helpers.pop("checker", None)  # It would pass what another one rejects.


def _default_rules(flags: list[str]) -> list[str]:
    """What the format's default output validator does with these flags."""
    tolerances = [
        f"{kind} tolerance: {_tolerance(value)!r}"
        for flag, value in pairwise([*flags, ""])
        for kind in _TOLERANCES.get(flag, ())
    ]
    return [
        *(tolerances or ["tolerance: none"]),
        f"letter case: {'exact' if 'case_sensitive' in flags else 'any'}",
        f"spacing: {'exact' if 'space_change_sensitive' in flags else 'any'}",
    ]


def _tolerance(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise InputError(f"the output validator's tolerance is {quoted(text)}, which is not a number of at least 0")


def _take_input_validator(package: Package, configurations: list[_Yaml]) -> None:
    """A group may have stricter arguments, for a subtask. An input that could be a sample is valid for the problem."""
    paths = package.children("input_validators") + package.children("input_format_validators")
    paths = [path for path in paths if not path.endswith((".h", ".hpp", ".md", ".txt"))]
    # Where a jury has both, the program checks the promises that Checktestdata cannot.
    take_helper(package, "validator", sorted(paths, key=lambda path: path.endswith(".ctd")))
    if validator := package.helpers.get("validator"):
        arguments, *others = (_arguments(each, "input", validator.name) for each in configurations)
        package.rules.append(_call_line("validator", [] if validator.name.endswith(".ctd") else arguments))
        if any(each != arguments for each in others):
            package.leave_out("the validator's arguments for other groups", "a new input must pass with the samples'")


def _take_submissions(package: Package) -> None:
    if package.under("include"):
        package.leave_out("submissions/", "they may need the code in include/, which is not added to programs")
        return
    described = _yaml(package, "submissions/submissions.yaml")
    about = {
        path: _about(path.removeprefix("submissions/"), described)
        for folder in package.children("submissions")
        for path in package.children(folder)
    }
    for path in sorted(about, key=lambda path: about[path].get("model_solution") != "true"):
        name = path.removeprefix("submissions/")
        if program := program_or_note(package, path):
            expected = _expected(name.partition("/")[0], about[path], program.text)
            package.submissions.append(Submission(shown(name), program.text, program.language, expected))


def _about(name: str, described: _Yaml) -> _Yaml:
    """What submissions.yaml says under the patterns that match a submission or its folder."""
    about: _Yaml = {}
    for pattern, value in described.items():
        if any(fnmatchcase(name, each) or fnmatchcase(name, f"{each}/*") for each in _without_braces(pattern)):
            about |= _map(value)
    return about


def _without_braces(pattern: str) -> Iterator[str]:
    """a.{py,cpp} gives a.py and a.cpp."""
    if not (braces := re.fullmatch(r"(.*)\{([^{}]*)\}(.*)", pattern)):
        yield pattern
        return
    for choice in braces[2].split(","):
        yield from _without_braces(braces[1] + choice + braces[3])


def _expected(folder: str, about: _Yaml, text: str) -> str:
    """The folder's name, unless submissions.yaml or DOMjudge's comment in the source says otherwise."""
    verdicts = [_VERDICTS.get(word, word) for word in _words(about.get("required") or about.get("permitted"))]
    if comment := _EXPECTED_RESULTS.search(text):
        verdicts = [_DOMJUDGE_NAMES.get(word, word) for word in re.findall(r"[\w-]+", comment[1].lower())]
    return shown(re.sub("[-_]", " ", " or ".join(verdicts or [folder])))
