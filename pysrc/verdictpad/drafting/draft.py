"""From a pasted statement and samples to a format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verdictpad.drafting.clues import Clues
from verdictpad.drafting.layout import lines_of
from verdictpad.drafting.notation import sentences_of
from verdictpad.drafting.rules import Rules
from verdictpad.drafting.search import Fit, Search
from verdictpad.drafting.sections import Sample, Sections, divided, sections_of
from verdictpad.drafting.writing import check_lines
from verdictpad.messages import InputError

__all__ = ["Draft", "Sample", "draft"]

LONGEST_STATEMENT = 200_000
LONGEST_SECTION = 8_000
"""Only this much of each section's prose is read."""

_INTERACTIVE = re.compile(
    r"(?im)\binteractive (?:problem|task)|problem is interactive|^[#* ]{0,9}interaction(?: protocol)?[:* \r]*$"
)
_SEVERAL_ANSWERS = re.compile(
    r"""(?ix) (?:several|multiple|(?<!how\ )many|more\ than\ one)\ (?:\w+\ ){0,2}
      (?:answer|solution|way|output|option)s?\b
    | (?:print|output|give|find|return|choose)\ any\b(?!\ (?:case|extra)) | any\ (?:one\ )?of\ (?:them|these|those)
    | in\ any\ order | any\ (?:valid|such|correct)\ | (?:print|output)\ (?:an|one)\ example"""
)
_TIME_LIMIT = re.compile(r"(?i)time ?limit(?: per test)?[\s:*]*(\d{1,5}(?:\.\d{1,3})?) ?(ms|millisecond|s)")
_TOLERANCE = re.compile(r"10\^\(?(-\d\d?)|\b1e(-\d\d?)|\b0\.(0{0,15})1\b")


@dataclass(frozen=True)
class Draft:
    format: str
    """It reads every sample. Without a layout, it holds only `# check:` comments that say why."""
    samples: list[Sample]
    title: str
    is_interactive: bool
    has_layout: bool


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

    def without_layout(reason: str, is_interactive: bool = False) -> Draft:
        return Draft(check_lines([reason])[0] + "\n", known, sections.title, is_interactive, has_layout=False)

    if _INTERACTIVE.search(statement):
        return without_layout("this problem is interactive, and a format cannot describe a dialogue", True)
    if not (known or sections.undivided):
        return without_layout("no sample was found; add one, or paste the statement with its samples")
    whole = (sections.story, sections.input, sections.constraints, sections.output)
    prose = [text[:LONGEST_SECTION] for text in whole]
    story, description, constraints, output = (sentences_of(text, "\n".join(prose)) for text in prose)
    clues = Clues(description or story, constraints, story if description else [])
    if found := _layout(clues, known, sections):
        fit, from_tables = found
        if writing := Rules(clues, fit, [sample.input for sample in known + from_tables]).write():
            if max(map(len, whole)) > LONGEST_SECTION:
                writing.checks.append(f"only the first {LONGEST_SECTION:,} characters of each section were read")
            if from_tables:
                writing.checks.append("where each sample's input ends and its output starts was guessed")
            writing.settings = [line for line in _settings(statement, output) if writing.reads_samples(line)]
            writing.checks += _checks_on_answers(
                output + [each for each in story if re.search(r"(?i)print|output|find any|accepted", each)],
                known + from_tables,
                writing.settings,
            )
            return Draft(writing.text(), known + from_tables, sections.title, is_interactive=False, has_layout=True)
    return without_layout("no layout was found that reads every sample; write the format by hand")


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


def _settings(statement: str, output: list[str]) -> Iterator[str]:
    if limit := _TIME_LIMIT.search(statement):
        yield f"time limit: {float(limit[1]) / (1 if limit[2].lower() == 's' else 1000):g} s"
    about_errors = " ".join(
        sentence for sentence in output if re.search(r"(?i)error|differ|precision|within|accepted if", sentence)
    )
    if error := _TOLERANCE.search(about_errors):
        yield f"tolerance: 1e{error[1] or error[2] or -1 - len(error[3])}"


def _checks_on_answers(sentences: list[str], samples: list[Sample], settings: list[str]) -> Iterator[str]:
    if several := next(filter(_SEVERAL_ANSWERS.search, sentences), None):
        yield f"several answers may be right, which needs a checker: {several}"
    has_reals = any(re.search(r"\d\.\d", sample.output) for sample in samples)
    if has_reals and not any(line.startswith("tolerance") for line in settings):
        yield "the answers are real numbers, but no tolerance was found"
