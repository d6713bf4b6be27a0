"""From a pasted statement and samples to a format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from verdictpad.drafting import answers
from verdictpad.drafting.blocks import layout_from_blocks
from verdictpad.drafting.clues import Clues
from verdictpad.drafting.layout import Layout, Line, Samples, lines_of
from verdictpad.drafting.rules import write_rules
from verdictpad.drafting.search import Search
from verdictpad.drafting.sentences import LONGEST_SECTION, Sentence, sentences_of
from verdictpad.drafting.writing import text_of
from verdictpad.messages import InputError
from verdictpad.statement.samples import Sample, divided
from verdictpad.statement.sections import sections_of

__all__ = ["Draft", "Sample", "draft"]

LONGEST_STATEMENT = 200_000

_INTERACTIVE = re.compile(
    r"(?im)\binteractive\W{0,3}(?:problem|task)|problem is interactive|^[#* ]{0,9}interaction(?: protocol)?[:* \r]*$"
    r"|интерактивная задача|インタラクティブ|交互题"
)
_HAS_SPACES = re.compile(r"(?:letters|digits|characters),? (?:and |or )?spaces\b|(?:may|can) contain spaces")


@dataclass(frozen=True)
class Draft:
    format: str
    """It reads every sample. If no layout was found, it has only what the statement says about judging."""
    samples: list[Sample]
    reason: str = ""
    """Why there is no layout, if there is none."""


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
    sentences = sentences_of(sections)
    settings, checks = list(answers.settings(statement, sentences)), answers.checks(sentences)

    def without_layout(reason: str) -> Draft:
        return Draft(text_of([settings], checks), known, reason)

    if _INTERACTIVE.search(statement):
        return without_layout("this problem is interactive, and a format cannot describe a dialogue")
    if not (known or sections.undivided):
        return without_layout("no sample was found; add one, or paste the statement with its samples")
    split = _lines_as_words if _HAS_SPACES.search(sections.input + sections.constraints) else lines_of
    no_layout = without_layout("no layout was found that reads every sample; write the format by hand")
    if not (found := _layout(sentences, [split(sample.input) for sample in known], sections.undivided)):
        return no_layout
    layout, tables = found
    every = known + [divided(table, layout.read(lines_of(table)) or 0) for table in tables]
    if not (writing := write_rules(layout, sentences, {sample.input: split(sample.input) for sample in every})):
        return no_layout
    if max(map(len, (sections.story, sections.input, sections.constraints, sections.output))) > LONGEST_SECTION:
        checks.append(f"only the first {LONGEST_SECTION:,} characters of each section were read")
    return Draft(text_of([*writing.paragraphs(), settings], checks + writing.checks), every)


def _lines_as_words(text: str) -> list[Line]:
    """Takes each line that has a letter for one word, spaces and all."""
    return [[" ".join(line)] if re.search("[A-Za-z]", "".join(line)) else line for line in lines_of(text)]


def _layout(
    sentences: list[Sentence], whole: list[list[Line]], undivided: list[str]
) -> tuple[Layout, list[str]] | None:
    """The best layout, with the undivided samples as it reads them."""
    if layout := layout_from_blocks(sentences, Samples(whole, list(map(lines_of, undivided)))):
        return layout, undivided
    clues, attempts = Clues(sentences), [undivided]
    if undivided and clues.mentions:
        # In a PDF, an input of one line runs on into the first line of its output.
        first = {key for each in clues.mentions if each.sentence == clues.mentions[0].sentence for key in each.keys}
        width = len(first & clues.bounded) or 1
        attempts.append([re.sub(rf"\A((?:\S+ +){{{width}}})", r"\1\n", table) for table in undivided])
    searches = ((Search(clues, Samples(whole, list(map(lines_of, tables)))).best(), tables) for tables in attempts)
    best = min(((*found, tables) for found, tables in searches if found), key=lambda each: each[0], default=None)
    return best[1:] if best else None
