"""Splits a format's text into lines without comments, and reads those that are settings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from verdictpad.format.model import LONGEST_LINE, MOST_CHARACTERS, FormatError, Origin, Scope, Settings
from verdictpad.format.parsing.binding import Binder
from verdictpad.format.parsing.declarations import WORD
from verdictpad.format.parsing.syntax import parse_value

SETTING = re.compile(r"(tolerance|time limit|letter case)\s*:\s*(.*?)\s*(ms|s|sec|seconds?)?", re.IGNORECASE)
_BEFORE_COMMENT = re.compile(rf'[^#"]*?\bis\s*{WORD}(?=\s*(?:#|$))|(?:"[^"]*"|[^#])*')
_LONGEST_TIME_LIMIT = 60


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
    setting, text, unit = line[1].lower(), line[2], (line[3] or "").lower()
    if setting == "letter case":
        if unit or text.lower() not in ("any", "exact"):
            raise origin.error("the letter case is “any” or “exact”", "Write it as in letter case: any.")
        return replace(settings, ignores_case=text.lower() == "any")
    value = Binder({}, origin, Scope(None, 1, origin)).constant(parse_value(text, origin))
    if setting == "tolerance":
        if unit or not 0 <= value < 1:
            raise origin.error("a tolerance is at least 0 and less than 1", "Write it as in tolerance: 1e-6.")
        return replace(settings, tolerance=value)
    seconds = value / 1000 if unit == "ms" else value
    if not 0 < seconds <= _LONGEST_TIME_LIMIT:
        text = f"a time limit is more than 0 and at most {_LONGEST_TIME_LIMIT} seconds"
        raise origin.error(text, "Write it as in time limit: 2 s.")
    return replace(settings, time_limit=seconds)
