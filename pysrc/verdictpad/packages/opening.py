"""Recognises a package among some files, reads it, and says what was taken."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from verdictpad.checking import names
from verdictpad.checking.files import Files
from verdictpad.format.parsing.lines import has_layout
from verdictpad.messages import InputError
from verdictpad.packages import kattis, polygon
from verdictpad.packages.formats import format_of
from verdictpad.packages.package import Package, shown
from verdictpad.problems.folder import FORMAT, within_one_problem
from verdictpad.problems.programs import ACCEPTED, MOST_PROGRAMS
from verdictpad.wording import listed, plural

_MARK = re.compile(r"(.*/|)(?:problem\.yaml|problem\.xml|tests/\d+\.a)")
_PREFERRED = ("cpp", "c", "python", "javascript")
"""For the trusted program. The quicker it is, the larger the inputs that it can answer."""
_MOST_LISTED = 3


def open_package(found: Files) -> tuple[Package, str] | None:
    """The package and its format; None if these files are no package."""
    wanted = {path: found[path] for path in sorted(found, key=names.natural_order) if _is_wanted(path)}
    if not (roots := {mark[1] for mark in map(_MARK.fullmatch, wanted) if mark}):
        return None
    package = Package(within_one_problem(wanted, roots))
    if any(path.startswith("solver.") for path in package.files):
        return None  # Someone has made it a problem's folder.
    (kattis if "problem.yaml" in package.files else polygon).read(package)
    if not (package.every_test or package.statement):
        raise InputError("this package has neither tests nor a statement", hint="Its tests belong in data/ or tests/.")
    if not package.samples:
        package.samples, package.secret = package.secret[:1], package.secret[1:]
    if package.title:
        package.statement = f"# {package.title}\n\n" + re.sub(r"\A# ?(?!#).*\s*", "", package.statement)
    if accepted := [each for each in package.submissions if each.expected == ACCEPTED]:
        trusted = package.helpers["trusted"] = min(accepted, key=lambda each: _PREFERRED.index(each.language))
        package.submissions.remove(trusted)
    # Those that should pass go first, since one of them may show that the trusted program is wrong.
    package.submissions.sort(key=lambda each: each.expected != ACCEPTED)
    while len(package.submissions) > MOST_PROGRAMS:
        package.leave_out(package.submissions.pop().name, f"a class may have {MOST_PROGRAMS} programs")
    return package, format_of(package)


def _is_wanted(path: str) -> bool:
    """The specification has a judge ignore names that start with a dot or a dash."""
    parts = [part for part in path.removeprefix("./").split("/") if part != ".timelimit"]
    return not any(names.is_litter(part) or part.startswith((".", "-")) or not part for part in parts)


def notes_on(package: Package, format: str) -> list[str]:
    """A sentence on what was taken, and then one for each reason why something was not."""
    reasons = defaultdict(list)
    for what, why in package.unused:
        reasons[why].append(what)
    unused = (f"Not used: {_some(paths)} ({why})." for why, paths in reasons.items())
    return [f"Taken from the package: {listed(list(_taken(package, format)))}.", *unused]


def _taken(package: Package, format: str) -> Iterator[str]:
    if package.statement:
        yield "the statement"
    if has_layout(format):
        yield FORMAT if package.text(FORMAT).strip() else "a drafted format"
    yield plural(len(package.every_test), "test")
    if package.rules:
        yield "its rules for outputs"
    for role, program in package.helpers.items():
        yield f"{shown(program.name)} as the {'trusted program' if role == 'trusted' else role}"
    if package.submissions:
        yield plural(len(package.submissions), "other submission")


def _some(paths: Iterable[str]) -> str:
    first = (every := list(paths))[:_MOST_LISTED]
    return listed([*first, f"{len(every) - len(first):,} more"] if len(every) > len(first) else first)
