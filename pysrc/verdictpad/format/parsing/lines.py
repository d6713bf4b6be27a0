"""Splits a format's text into lines without comments, and reads those that are settings."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from verdictpad.format.model import LONGEST_LINE, MOST_CHARACTERS, Call, FormatError, Origin, Scope, Settings
from verdictpad.format.parsing.binding import Binder
from verdictpad.format.parsing.declarations import WORD
from verdictpad.format.parsing.syntax import parse_value

SETTING = re.compile(
    r"(?i)((?:absolute |relative )?tolerance|time limit|letter case|spacing|tests|checker|validator)\s*:\s*(.*)"
)
LONGEST_TIME_LIMIT = 60
_UNIT = re.compile(r"(?i)(?:ms|s|sec|seconds?)$")
_BEFORE_COMMENT = re.compile(rf'[^#"]*?\bis\s*{WORD}(?=\s*(?:#|$))|(?:"[^"]*"|[^#])*')


def lines_of(text: str) -> Iterator[tuple[Origin, str, str]]:
    """Each line, with its text before the comment, and the comment."""
    for number, line in enumerate(re.split(r"\r\n?|\n", text[:MOST_CHARACTERS].removeprefix("\ufeff")), 1):
        code = next(_BEFORE_COMMENT.finditer(line[: LONGEST_LINE + 1]))[0]
        yield Origin(number, len(code) - len(code.lstrip()) + 1, code.strip()), code, line[len(code) :]


def has_layout(text: str) -> bool:
    """Whether it has more than comments and settings."""
    return any(origin.text and not SETTING.fullmatch(origin.text) for origin, _, _ in lines_of(text))


def settings_of(text: str) -> Settings:
    """Skips any line that has an error, so that a format need not be whole."""
    settings = Settings()
    for origin, _, comment in lines_of(text):
        with suppress(FormatError):
            settings = with_line(settings, origin, comment)
    return settings


def with_line(settings: Settings, origin: Origin, comment: str) -> Settings:
    """The settings, with whatever the line or its comment adds to them."""
    if check := re.match(r"\s*#\s*check:(.*)", comment):
        settings = replace(settings, checks=(*settings.checks, check[1].strip()))
    if not (line := SETTING.fullmatch(origin.text)):
        return settings
    setting, text = line[1].lower(), line[2]
    match setting:
        case "letter case":
            return replace(settings, ignores_case=_choice(origin, setting, text, "any", "exact") == "any")
        case "spacing":
            return replace(settings, spacing=_choice(origin, setting, text, "any", "exact"))
        case "tests":
            return replace(settings, tests_are_valid=_choice(origin, setting, text, "valid", "checked") == "valid")
        case "checker":
            return replace(settings, checker=_call(origin, setting, text))
        case "validator":
            return replace(settings, validator=_call(origin, setting, text))
        case "time limit":
            return replace(settings, time_limit=_seconds(origin, text))
        case "absolute tolerance":
            return replace(settings, absolute_tolerance=_tolerance(origin, text, math.inf))
        case "relative tolerance":
            return replace(settings, relative_tolerance=_tolerance(origin, text, math.inf))
    if text.lower() == "none":
        return replace(settings, tolerance=None, compares_as_text=True)
    return replace(settings, tolerance=_tolerance(origin, text, 1), compares_as_text=False)


def _choice(origin: Origin, setting: str, word: str, first: str, second: str) -> str:
    if word.lower() not in (first, second):
        raise origin.error(f"the {setting} is “{first}” or “{second}”", f"Write it as in {setting}: {first}.")
    return word.lower()


def _call(origin: Origin, role: str, text: str) -> Call:
    """An argument with a space or a # in it goes in double quotes."""
    kind, *arguments = [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', text)] or [""]
    return Call(_choice(origin, role, kind, "kattis", "testlib") == "kattis", tuple(arguments))


def _number(origin: Origin, text: str) -> float:
    return Binder({}, origin, Scope(None, 1, origin)).constant(parse_value(text, origin))


def _tolerance(origin: Origin, text: str, beyond: float) -> float:
    if _UNIT.search(text) or not 0 <= (value := _number(origin, text)) < beyond:
        bounds = f" and less than {beyond}" if beyond < math.inf else ""
        raise origin.error(f"a tolerance is at least 0{bounds}", "Write it as in tolerance: 1e-6.")
    return value


def _seconds(origin: Origin, text: str) -> float:
    value = _number(origin, _UNIT.sub("", text).rstrip())
    seconds = value / 1000 if text.lower().endswith("ms") else value
    if not 0 < seconds <= LONGEST_TIME_LIMIT:
        text = f"a time limit is more than 0 and at most {LONGEST_TIME_LIMIT} seconds"
        raise origin.error(text, "Write it as in time limit: 2 s.")
    return seconds
