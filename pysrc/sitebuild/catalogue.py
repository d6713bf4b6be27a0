"""What the page shows of each puzzle before Python has loaded, taken from the puzzle's own files."""

import inspect
import io
from dataclasses import dataclass

from verdictpad.generating.kinds import kinds_of
from verdictpad.messages import InputError
from verdictpad.page.files import PageFile
from verdictpad.page.in_process import answering
from verdictpad.page.replies import Explanation, Solved, VerdictRow
from verdictpad.page.results import Requests, Subject
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Problem
from verdictpad.puzzle import Puzzle, Table
from verdictpad.stress.answering import SOLVING_TIME
from verdictpad.wording import listed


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
        example=_example(puzzle.name, puzzle.sample, puzzle.example_query),
        kinds=[KindEntry(kind.name, kind.catches) for kind in kinds_of(puzzle)],
    )


def folder_entry(problem: Problem) -> PuzzleEntry:
    """Raises `InputError` unless the folder has all that a tab needs, and its programs pass its samples."""
    assert isinstance(problem, FormatProblem)
    if "trusted" not in problem.programs or not problem.samples:
        raise InputError("a tab needs a solver.py, and a sample such as 1.in with its 1.ans")
    answering(problem, SOLVING_TIME, is_vetted=False).vet()
    sample = next(problem.sample_inputs()).text
    return PuzzleEntry(
        name=problem.name,
        title=problem.title,
        credit="",
        url="",
        summary="",
        featured=False,
        statement=list(filter(None, paragraphs(problem.statement.strip().partition("\n")[2]))),
        format=problem.format_text,
        limits=[],
        sample=sample,
        verdicts=[],
        example=_example(problem.name, sample, 1),
        kinds=[KindEntry(*kind) for kind in problem.kinds().items()],
    )


def _example(name: str, text: str, query: int) -> Example:
    sample = text.encode()
    file = PageFile(lambda buffer, offset: io.BytesIO(sample[offset:]).readinto(buffer), len(sample), id=0)
    subject = Subject(puzzle=name, input=file, output=None)
    requests = Requests(lambda status, fraction: None)
    solved = requests.solve(subject)
    return Example(solved, requests.rows(subject, 1, solved.count), requests.explain(subject, query, []))


def _format(table: Table) -> str:
    return f"{table.count.subject}, and for each {table.item} its {listed(list(table.fields))}"


def paragraphs(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in inspect.cleandoc(text).split("\n\n")]
