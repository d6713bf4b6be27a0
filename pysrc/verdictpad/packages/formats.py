"""A package's format: a layout drafted from its statement, and then the jury's rules."""

import re

from verdictpad.drafting import draft as drafting
from verdictpad.format.parsing.lines import LONGEST_TIME_LIMIT, SETTING, has_layout, lines_of, settings_of
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import validate
from verdictpad.messages import InputError
from verdictpad.packages.package import Package, shown
from verdictpad.problems.checks import UNUSED_VALIDATOR, Checks
from verdictpad.problems.folder import FORMAT, as_samples, naming, size_of
from verdictpad.problems.problem import Sample

_NO_CHECKER = "# check: several answers may be right: the package's checker is not in use:"
_NO_VALIDATOR = f"# check: {UNUSED_VALIDATOR}"
_DRAFTED_FROM = 4000
"""Bytes of tests that the first draft must read. Each guess of the drafter's reads them all again."""
_LONGEST_ADDED = 20_000
_MOST_DRAFTS = 4
_TRIED_ON = 1_000_000
"""Bytes of tests, the smallest first, that the format is tried on. Reading all of them could take minutes."""


def format_of(package: Package) -> str:
    """A format.txt in the package stands in for the draft, and its settings win over the package's."""
    tests, _ = as_samples(sorted(package.every_test, key=lambda test: size_of(test.input)), _TRIED_ON)
    own = package.text(FORMAT).rstrip()
    short = [test for test in tests if test.size <= _LONGEST_ADDED]
    text = own or _drafted(package, short[::-1])
    if not own and Checks(text, settings_of(text).checks).assumptions:
        tests = short  # Its assumed bounds come from these, so a longer test may well exceed them.
    with naming(FORMAT):
        refused = _refused(text, tests)
    if refused:
        package.leave_out(FORMAT if own else "the drafted format", f"it refuses the test {refused[1]}")
        text = "".join(f"# {line}\n" for line in ["Not used, as it does not fit the tests:", *text.splitlines()])
    settings = [*package.rules, "tests: valid"]
    if package.seconds:
        settings.insert(0, f"time limit: {min(package.seconds, LONGEST_TIME_LIMIT):g} s")
    # Without the jury's own checker or validator, a failure that needed it is unconfirmed.
    if path := package.lacking.get("checker"):
        settings.append(f"{_NO_CHECKER} {path}")
    if not own and (path := package.lacking.get("validator")):
        settings.append(f"{_NO_VALIDATOR} {path}")
    return _joined("\n".join(settings), text) if own else _joined(text, "\n".join(settings))


def _drafted(package: Package, tests: list[Sample]) -> str:
    """A test that a draft refuses is added to the samples of the next, as it often shows that a bound was too low."""
    samples, _ = as_samples(package.every_test, _DRAFTED_FROM)
    for _ in range(_MOST_DRAFTS):
        try:
            made = drafting.draft(package.statement, [drafting.Sample(it.input, it.answer or "") for it in samples])
        except InputError as error:
            made = drafting.Draft("", [], str(error))
        if not (refused := _refused(made.format, tests)):
            break
        samples.append(refused[0])
    if not has_layout(made.format):
        package.leave_out("the description of the input", made.reason)
    return _without_rules(made.format, keeps_time_limit=not package.seconds) if package.rules else made.format


def with_rules_of(old_format: str, draft: str) -> str:
    """A new draft for a package's problem keeps the package's rules, which no statement can tell."""
    if not (draft and settings_of(old_format).tests_are_valid):
        return draft
    rules = (
        code + comment
        for origin, code, comment in lines_of(old_format)
        if SETTING.fullmatch(origin.text) or comment.startswith((_NO_CHECKER, _NO_VALIDATOR))
    )
    return _joined(_without_rules(draft, keeps_time_limit=False), "\n".join(rules))


def _joined(*paragraphs: str) -> str:
    return "\n\n".join(each.strip("\n") for each in paragraphs if each.strip()) + "\n"


def _without_rules(draft: str, keeps_time_limit: bool) -> str:
    """What the statement seems to say about judging gives way to what the package does say."""
    kept = (
        code + comment
        for origin, code, comment in lines_of(draft)
        if not (SETTING.fullmatch(origin.text) or comment.startswith("# check: several answers"))
        or (keeps_time_limit and origin.text.startswith("time limit"))
    )
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept))


def _refused(text: str, tests: list[Sample]) -> tuple[Sample, str] | None:
    """The first test that a format refuses, and its name with the reason."""
    if not has_layout(text):
        return None
    form = parse(text)
    for test in tests:
        try:
            validate(form, test.input)
        except InputError as error:
            return test, f"{shown(test.name)}: {error}"
    return None
