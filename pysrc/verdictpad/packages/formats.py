"""A package's format: a layout drafted from its statement, and then the jury's rules."""

import re

from verdictpad.drafting import draft as drafting
from verdictpad.format.parsing.lines import LONGEST_TIME_LIMIT, SETTING, has_layout, lines_of
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import validate
from verdictpad.messages import InputError
from verdictpad.packages.package import Package, shown
from verdictpad.problems.checks import UNUSED_VALIDATOR
from verdictpad.problems.folder import FORMAT, as_samples, size_of

_DRAFTED_FROM = 4000
"""Bytes of tests that a draft must read. Each guess of the drafter's reads them all again."""
_CHECKED_ON = 1_000_000
"""Bytes of tests, the smallest first, that the format is tried on. Reading all of them could take minutes."""


def format_of(package: Package) -> str:
    """A format.txt in the package stands in for the draft, and its settings win over the package's."""
    own = package.text(FORMAT).rstrip()
    text = own or _drafted(package)
    if has_layout(text) and (fault := _fault_of(text, package)):
        package.leave_out(FORMAT if own else "the drafted format", fault)
        text = "".join(f"# {line}\n" for line in ["Not used, as it does not fit the tests:", *text.splitlines()])
    settings = [*package.rules, "tests: valid"]
    if package.seconds:
        settings.insert(0, f"time limit: {min(package.seconds, LONGEST_TIME_LIMIT):g} s")
    # Without the jury's own checker or validator, a failure that needed it is unconfirmed.
    if path := package.lacking.get("checker"):
        settings.append(f"# check: several answers may be right: the package judges with {path}, which is not in use")
    if not own and (path := package.lacking.get("validator")):
        settings.append(f"# check: {UNUSED_VALIDATOR} {path}")
    parts = ["\n".join(settings), text] if own else [text, "\n".join(settings)]
    return "\n\n".join(part.strip("\n") for part in parts if part.strip()) + "\n"


def _drafted(package: Package) -> str:
    samples, _ = as_samples([*package.samples, *package.secret], _DRAFTED_FROM)
    try:
        made = drafting.draft(package.statement, [drafting.Sample(each.input, each.answer or "") for each in samples])
    except InputError as error:
        made = drafting.Draft("", [], str(error))
    if not has_layout(made.format):
        package.leave_out("the description of the input", made.reason)
    if not package.rules:
        return made.format
    # What the statement seems to say about judging gives way to what the package does say.
    kept = (
        code + comment
        for origin, code, comment in lines_of(made.format)
        if not (SETTING.fullmatch(origin.text) and (package.seconds or not origin.text.startswith("time limit")))
        and not comment.startswith("# check: several answers")
    )
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept))


def _fault_of(text: str, package: Package) -> str:
    try:
        form = parse(text)
    except InputError as error:
        return f"it has an error: {error}"
    tests = sorted([*package.samples, *package.secret], key=lambda test: size_of(test.input))
    for test in as_samples(tests, _CHECKED_ON)[0]:
        try:
            validate(form, test.input)
        except InputError as error:
            return f"it refuses the test {shown(test.name)}: {error}"
    return ""
