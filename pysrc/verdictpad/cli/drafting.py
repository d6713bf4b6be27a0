"""The command that drafts a format: draft."""

import sys
from argparse import Namespace
from pathlib import Path

from verdictpad.cli.packages import package_at
from verdictpad.drafting import draft as drafting
from verdictpad.messages import InputError
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Source, opened
from verdictpad.statement.copies import from_file
from verdictpad.wording import visible

_LONGEST_SAMPLE = 1024**2


def draft(arguments: Namespace) -> int:
    """With neither a statement nor a sample, the statement is standard input."""
    name = arguments.statement or ("" if arguments.sample else "-")
    if name and (problem := package_at(Path(name))):
        print(problem.format_text, end="")
        return 0
    drafted = drafting.draft(
        _statement(name) if name else "", [drafting.Sample(_sample(each)) for each in arguments.sample]
    )
    if drafted.reason:
        raise InputError(drafted.reason)
    print(drafted.format, end="")
    return 0


def _statement(name: str) -> str:
    if name == "-":
        return from_file(Source.of_file(sys.stdin.buffer), "standard input")
    with opened(Path(name)) as source:
        return from_file(source, name)


def _sample(name: str) -> str:
    """A sample is a saved input, so it is read as every other command reads one."""
    with opened(Path(name)) as source:
        text = Text(source).read(_LONGEST_SAMPLE + 1)
    if len(text) > _LONGEST_SAMPLE:
        raise InputError(f"{visible(name, 200)} is too long for a sample", hint="Give one of at most 1 MiB.")
    return text
