"""From a pasted statement and samples to a format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from verdictpad.drafting import answers
from verdictpad.drafting.clues import Clues
from verdictpad.drafting.layout import lines_of
from verdictpad.drafting.notation import sentences_of
from verdictpad.drafting.rules import Rules
from verdictpad.drafting.search import Fit, Search
from verdictpad.messages import InputError
from verdictpad.statement.samples import Sample, divided
from verdictpad.statement.sections import Sections, sections_of

__all__ = ["Draft", "Sample", "draft"]

LONGEST_STATEMENT = 200_000
LONGEST_SECTION = 8_000
"""Only this much of each section's prose is read."""

_INTERACTIVE = re.compile(
    r"(?im)\binteractive (?:problem|task)|problem is interactive|^[#* ]{0,9}interaction(?: protocol)?[:* \r]*$"
)
_CLOSING_LINE = re.compile(
    r"(?i)(?:end of (?:the )?input|input (?:ends|is terminated)|last (?:data ?set|(?:test )?case) is followed)"
    r"[^.]{0,80}\b(?:zeros?|0|line (?:containing|consisting))\b|zeros? terminates?"
)


@dataclass(frozen=True)
class Draft:
    format: str
    """It reads every sample. Empty if no layout was found."""
    samples: list[Sample]
    reason: str = ""
    """Why the format is empty, if it is."""


def draft(statement: str, samples: Sequence[Sample] = ()) -> Draft:
    """Either argument may be empty. The `samples` are used together with those in the statement."""
    if len(statement) > LONGEST_STATEMENT:
        raise InputError(
            f"a statement may have at most {LONGEST_STATEMENT:,} characters", hint="Paste one problem only."
        )
    given = [sample for sample in samples if sample.input.strip()]
    if not (statement.strip() or given):
        raise InputError("there is nothing to draft a format from", hint="Give a statement, or a sample input.")
    sections = sections_of(statement)
    known = list({tuple(sample.input.split()): sample for sample in (*given, *sections.samples)}.values())
    without_layout = partial(Draft, "", known)
    if _INTERACTIVE.search(statement):
        return without_layout("this problem is interactive, and a format cannot describe a dialogue")
    if not (known or sections.undivided):
        return without_layout("no sample was found; add one, or paste the statement with its samples")
    if _CLOSING_LINE.search(" ".join(sections.input.split())):
        return without_layout("the input ends with a special line, which a format cannot describe; use a generator")
    return _with_layout(statement, sections, known) or without_layout(
        "no layout was found that reads every sample; write the format by hand"
    )


def _with_layout(statement: str, sections: Sections, known: list[Sample]) -> Draft | None:
    whole = (sections.story, sections.input, sections.constraints, sections.output)
    prose = [text[:LONGEST_SECTION] for text in whole]
    story, description, constraints, output = (sentences_of(text, "\n".join(prose)) for text in prose)
    clues = Clues(description or story, constraints, story if description else [])
    if not (found := _layout(clues, known, sections)):
        return None
    fit, from_tables = found
    samples = known + from_tables
    if not (writing := Rules(clues, fit, [sample.input for sample in samples]).write()):
        return None
    if max(map(len, whole)) > LONGEST_SECTION:
        writing.checks.append(f"only the first {LONGEST_SECTION:,} characters of each section were read")
    writing.settings = list(filter(writing.reads_samples, answers.settings(statement, output)))
    writing.checks += answers.checks(output, story)
    return Draft(writing.text(), samples)


def _layout(clues: Clues, samples: list[Sample], sections: Sections) -> tuple[Fit, list[Sample]] | None:
    """The best layout, and the undivided samples as it divides them."""
    whole = [lines_of(sample.input) for sample in samples]
    attempts = [sections.undivided]
    if sections.undivided and clues.mentions:
        # In a PDF, an input of one line runs on into the first line of its output.
        width = len(clues.names_in(clues.sentences[clues.mentions[0].sentence]) & clues.bounded) or 1
        attempts.append([re.sub(rf"\A((?:\S+ +){{{width}}})", r"\1\n", block) for block in sections.undivided])
    fits = [(fit, blocks) for blocks in attempts if (fit := Search(clues, whole, list(map(lines_of, blocks))).best())]
    if not fits:
        return None
    fit, blocks = min(fits, key=lambda each: each[0].cost)
    return fit, [divided(block, fit.layout.read(lines_of(block)) or 0) for block in blocks]
