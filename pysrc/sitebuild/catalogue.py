"""What the page shows of each puzzle before Python has loaded, taken from the puzzle's own files."""

import inspect
import io
from dataclasses import dataclass

from verdictpad.generating.kinds import kinds_of
from verdictpad.messages import InputError
from verdictpad.page.files import PageFile
from verdictpad.page.replies import Explanation, Solved, VerdictRow
from verdictpad.page.results import Requests, Subject
from verdictpad.problems.problem import Problem, Sample
from verdictpad.puzzle import Puzzle, Table
from verdictpad.stress.process import AnsweringByCommands, commands_of
from verdictpad.wording import listed

_MOST_SAMPLES, _LONGEST_SAMPLE = 20, 10_000
"""A bundled problem's samples go inside the page, which every visit downloads."""


@dataclass(frozen=True)
class Verdict:
    text: str
    meaning: str


@dataclass(frozen=True)
class KindEntry:
    name: str
    catches: str


@dataclass(frozen=True)
class Example:
    """The replies that Python would give the page about the sample."""

    solved: Solved
    rows: list[VerdictRow]
    explanation: Explanation


@dataclass(frozen=True)
class PuzzleEntry:
    name: str
    title: str
    credit: str
    url: str
    summary: str
    featured: bool
    statement: list[str]
    format: str
    limits: list[str]
    sample: str
    verdicts: list[Verdict]
    example: Example
    kinds: list[KindEntry]


@dataclass(frozen=True)
class ProblemEntry:
    name: str
    title: str
    kinds: list[KindEntry]
    bundled: dict[str, object]
    """What its boxes start with: a `Code` of web/js/texts.js."""


def entry(puzzle: Puzzle) -> PuzzleEntry:
    tables = "; then ".join(map(_format, puzzle.tables))
    return PuzzleEntry(
        name=puzzle.name,
        title=puzzle.title,
        credit=puzzle.credit,
        url=puzzle.url,
        summary=puzzle.summary,
        featured=puzzle.featured,
        statement=paragraphs(puzzle.statement),
        format=f"{puzzle.cases.subject}; then for each case, {tables}." if puzzle.cases else f"{tables}.",
        limits=[f"{limit.subject} is {limit.legend}" if limit.legend else str(limit) for limit in puzzle.limits],
        sample=puzzle.sample,
        verdicts=[Verdict(text, puzzle.meanings.get(text, "")) for text in puzzle.verdicts],
        example=_example(puzzle),
        kinds=[KindEntry(kind.name, kind.catches) for kind in kinds_of(puzzle)],
    )


def problem_entry(problem: Problem) -> ProblemEntry:
    """Raises `InputError` unless the folder has all that a tab needs, and its programs pass its samples."""
    if "trusted" not in problem.programs or not problem.samples:
        raise InputError("a tab needs a solver.py, and a sample such as 1.in with its 1.ans")
    solver = AnsweringByCommands(problem, commands_of(problem))
    solver.wait(solver.vet())
    small = [sample for sample in problem.samples if sample.size <= _LONGEST_SAMPLE]
    bundled: dict[str, object] = {
        "statement": problem.statement,
        "format": problem.format_text,
        "samples": [Sample(sample.name, sample.input, sample.answer) for sample in small[:_MOST_SAMPLES]],
        "languages": dict.fromkeys(problem.programs, "python"),
        **{str(role): path.read_text("utf-8-sig", "replace") for role, path in problem.programs.items()},
    }
    return ProblemEntry(problem.name, problem.title, [KindEntry(*kind) for kind in problem.kinds().items()], bundled)


def _example(puzzle: Puzzle) -> Example:
    sample = puzzle.sample.encode()
    file = PageFile(lambda buffer, offset: io.BytesIO(sample[offset:]).readinto(buffer), len(sample), id=0)
    subject = Subject(puzzle=puzzle.name, input=file, output=None)
    requests = Requests(lambda status, fraction: None)
    solved = requests.solve(subject)
    return Example(solved, requests.rows(subject, 1, solved.count), requests.explain(subject, puzzle.example_query, []))


def _format(table: Table) -> str:
    return f"{table.count.subject}, and for each {table.item} its {listed(list(table.fields))}"


def paragraphs(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in inspect.cleandoc(text).split("\n\n")]
