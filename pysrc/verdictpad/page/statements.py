"""Requests about a problem's statement."""

from dataclasses import dataclass

from verdictpad.drafting import draft as drafting
from verdictpad.messages import InputError
from verdictpad.packages.formats import with_rules_of
from verdictpad.page.files import PageFile
from verdictpad.problems.problem import Sample
from verdictpad.reading.source import Progress
from verdictpad.statement.copies import from_copy, from_file, from_text
from verdictpad.wording import sentence, visible


@dataclass(frozen=True)
class Drafted:
    format: str
    """Empty if none could be drafted."""
    samples: list[Sample]
    note: str
    """Why there is no format, if there is none."""


class Requests:
    def __init__(self, show: Progress) -> None:
        pass

    def read_copy(self, plain: str, html: PageFile) -> str:
        """What to put in the box for a paste."""
        try:
            return from_copy(plain, html.source())
        except InputError as error:
            raise InputError(f"{error.text}, so its plain text was used", hint=error.hint) from error

    def read_file(self, file: PageFile, name: str) -> str:
        statement = from_file(file.source(), name)
        if len(statement) > drafting.LONGEST_STATEMENT:
            raise InputError(f"{visible(name, 200)} is too long for a statement", hint="Take one problem only.")
        return statement

    def draft(self, statement: str, samples: list[Sample], old_format: str = "") -> Drafted:
        """The samples are those given, or else the statement's own."""
        try:
            made = drafting.draft(
                from_text(statement), [drafting.Sample(each.input, each.answer or "") for each in samples]
            )
        except InputError as error:
            return Drafted("", samples, f"{sentence(error.text)} {error.hint}".strip())
        own = [
            Sample(f"Sample {n}", each.input, each.output or None, each.is_open_ended)
            for n, each in enumerate(made.samples, 1)
        ]
        return Drafted(with_rules_of(old_format, made.format), samples or own, made.reason and sentence(made.reason))
