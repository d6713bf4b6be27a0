"""Reads a package from Polygon. One without problem.xml is read by the usual names of its files."""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from verdictpad.messages import InputError
from verdictpad.packages.package import Package, refusal, shown
from verdictpad.packages.programs import program_or_note, take_helper
from verdictpad.problems.problem import Role
from verdictpad.problems.programs import ACCEPTED, Submission

_TEST = re.compile(r"tests/(\d{1,9})")
_STATEMENT = re.compile(r"statements/[^/]+/problem\.tex|statements?/.*\.(html|md|pdf)|statement\.(txt|md|tex)")
_HELPERS: dict[Role, tuple[str, str]] = {
    "checker": ("assets/checker/source", r"(files/)?check(er)?\.(cpp|py)"),
    "validator": ("assets//validator/source", r"(files/)?val(idator|idate)?\.(cpp|py)"),
}
"""Where problem.xml names each, and its usual path."""


def read(package: Package) -> None:
    try:
        described = fromstring(package.text("problem.xml") or "<problem/>")
    except ParseError as fault:
        raise InputError(f"problem.xml: {fault}") from fault
    if any(judging.get("run-count", "1") != "1" for judging in described.iter("judging")):
        raise refusal("is multi-pass")
    if described.find("assets/interactor") is not None or {"interactor.cpp", "files/interactor.cpp"} & set(
        package.files
    ):
        raise refusal("is interactive")
    titles = {name.get("language"): name.get("value", "") for name in described.iterfind("names/name")}
    package.title = titles.get("english") or next(iter(titles.values()), "")
    statements = filter(_STATEMENT.fullmatch, package.files)
    package.take_statement(sorted(statements, key=lambda path: ("english" not in path, not path.endswith(".tex"))))
    _take_tests(package, [*described.iterfind("judging/testset[@name='tests']"), described][0])
    for role, (place, usual) in _HELPERS.items():
        named = [source.get("path", "") for source in described.iterfind(place)]
        take_helper(package, role, named or [path for path in package.files if re.fullmatch(usual, path)][:1])
    solutions = sorted(described.iterfind("assets/solutions/solution"), key=lambda each: each.get("tag") != "main")
    for solution in solutions:
        tag = solution.get("tag", "")
        expected = ACCEPTED if tag == "main" else shown(tag.replace("-", " "))
        for path in (source.get("path", "") for source in solution.iter("source")):
            if program := program_or_note(package, path):
                name = program.name.removeprefix("solutions/")
                package.submissions.append(Submission(name, program.text, program.language, expected))
    if not solutions and package.under("solutions"):
        package.leave_out("solutions/", "there is no problem.xml to say which are right")


def _take_tests(package: Package, test_set: Element) -> None:
    if (milliseconds := test_set.findtext("time-limit", "").strip()).isdecimal():
        package.seconds = float(milliseconds) / 1000
    listed = test_set.findall("tests/test")
    samples = {number for number, test in enumerate(listed, 1) if test.get("sample") == "true"} or {1}
    found = list(filter(None, map(_TEST.fullmatch, package.files)))
    for test in package.tests((path[1], path[0], f"{path[0]}.a") for path in found):
        (package.samples if int(test.name) in samples else package.secret).append(test)
    if len(listed) > len(found):
        package.leave_out(
            f"{len(listed) - len(found)} of the tests", "only Polygon's “full” package has the generated ones"
        )
