"""The one door for the page: a request in JSON, a reply in JSON, and files passed beside them.

In a request, {"$file": i, "size": n} stands for the i-th file. In a reply, {"$file": i} stands for the bytes that
were written to slot i. A puzzle's numbers travel only as text, since JavaScript would round large ones.

What the first verdict does not need is imported where it is used.
"""

import io
import json
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import ExitStack, nullcontext
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from verdictpad import puzzles
from verdictpad.checking.comparison import Comparison
from verdictpad.messages import InputError, Place
from verdictpad.reading.page_file import PageFile, ReadInto
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Progress, Source
from verdictpad.solution import Solution
from verdictpad.wording import plural, visible

if TYPE_CHECKING:
    from verdictpad.checking.testsets import Test
    from verdictpad.proving.explainer import Explainer
    from verdictpad.stress.search import Finding
    from verdictpad.stress.trial import Run, Trial

Reply = dict[str, object]

_LONGEST_EDITED = 1024**2
_LONGEST_EXCERPT = 100_000
_RUNAWAY_SHOWN = 5000
_BROWSER_SLOWDOWN = 2


class Bridge:
    """Holds the latest solution, so that the page can ask for any part of it. Each public method is a request."""

    def __init__(self, write: Callable[[int, bytes], None], show: Progress) -> None:
        self._write = write
        self._show = show
        self._slots = count()
        self._solved: Solution | None = None
        self._comparison: Comparison | None = None
        self._explainer: Explainer | None = None
        # WebAssembly is compiled as it first runs, and better now than while someone waits for a verdict.
        puzzle = puzzles.every()[0]
        Solution(puzzle, Source.of(puzzle.sample)).query(1)

    def __call__(self, request: str, files: Sequence[ReadInto]) -> str:
        def revive(fields: dict[str, Any]) -> object:
            return PageFile(files[fields["$file"]], fields["size"]) if "$file" in fields else fields

        name, *arguments = json.loads(request, object_hook=revive)
        try:
            reply = {"value": getattr(self, name)(*arguments)}
        except InputError as error:
            reply = {"refusal": {"messages": [*error.notes, error.message], "validFor": error.valid_for}}
        return json.dumps(reply, default=vars)

    @property
    def _solution(self) -> Solution:
        if self._solved is None:
            raise InputError("these verdicts are no longer held; solve the input again")
        return self._solved

    def _file(self, chunks: Iterable[bytes]) -> Reply:
        slot = next(self._slots)
        for chunk in chunks:
            self._write(slot, chunk)
        return {"$file": slot}

    def preview(self, file: PageFile, name: str) -> Reply:
        """A file's text, or just its head if it is too long to edit."""
        from verdictpad.checking.testsets import is_test_set

        source = file.source()
        text = Text(source).read(_LONGEST_EDITED + 1)
        is_whole = len(text) <= _LONGEST_EDITED and "\0" not in text
        shown = text if is_whole else text[: text.rfind("\n", 0, _LONGEST_EXCERPT) + 1 or _LONGEST_EXCERPT]
        return {"text": shown, "isWhole": is_whole, "isTestSet": is_test_set(source, name)}

    def excerpt(self, file: PageFile, line: int, column: int) -> Reply:
        """The part around a place of the long input that was last solved, or refused."""
        text = Text(file.source()) if self._solved is None else self._solved.document.text
        start, excerpt = text.around(Place(line, column), _LONGEST_EXCERPT)
        return {"start": start, "text": excerpt}

    def solve(self, puzzle: str, file: PageFile) -> Reply:
        self._solved = self._comparison = self._explainer = None
        source = file.source()
        with source.watched("Solving", self._show):
            self._solved = solution = Solution(puzzles.named(puzzle), source)
        sample = solution.document.sample_output
        return {
            "count": len(solution),
            "summary": plural(len(solution), "verdict"),
            "widest": max(map(len, solution.puzzle.verdicts)),
            "messages": solution.messages,
            "sampleOutput": sample._asdict() if sample and sample.text else None,
        }

    def compare(self, file: PageFile | None) -> Reply | None:
        self._comparison = None
        if not file:
            return None
        source = file.source()
        with source.watched("Checking", self._show):
            self._comparison = found = Comparison(self._solution, source)
        return {
            "result": found.result,
            "summary": found.summary(),
            "detail": found.first_difference(),
            "first": found.next_difference(),
        }

    def rows(self, first: int, last: int) -> list[Reply]:
        return [self._row(number) for number in range(first, min(last, len(self._solution)) + 1)]

    def _row(self, number: int) -> Reply:
        query, comparison = self._solution.query(number), self._comparison
        row: Reply = {"number": number, "place": query.place, "verdict": query.verdict}
        row["label"] = self._solution.puzzle.label(*query.row)
        if comparison:
            given = comparison.given(number)
            row |= {"differs": comparison.differs_at(number), "given": "missing" if given is None else visible(given)}
        return row

    def next_difference(self, after: int) -> int | None:
        return self._comparison.next_difference(after) if self._comparison else None

    def verdicts(self) -> Reply:
        return self._file(self._solution.output())

    def _explaining(self) -> "Explainer":
        from verdictpad.proving.explainer import Explainer

        self._explainer = self._explainer or Explainer(self._solution)
        return self._explainer

    def explain(self, number: int, actions: list[str]) -> Reply:
        query = self._solution.query(number)
        proof = self._explaining().prove(query)
        return {"row": self._row(number), "name": query.name, "text": proof.text, "scene": proof.scene(actions)}

    def small_input(self, number: int) -> str:
        return self._explaining().small_input(self._solution.query(number))

    def check_tests(self, puzzle: str, files: list[tuple[str, PageFile]]) -> Reply:
        from verdictpad.checking.testsets import run_tests, tally

        with ExitStack() as resources:
            reports = run_tests(puzzles.named(puzzle), _tests_in(files, resources), self._show)
        return {"reports": reports, "tally": tally(reports)}

    def open_test(self, files: list[tuple[str, PageFile]], index: int) -> Reply:
        with ExitStack() as resources:
            test = _tests_in(files, resources)[index]
            sides = {"input": test.input, "output": test.answer}
            return {side: it and self._file(resources.enter_context(it()).chunks()) for side, it in sides.items()}

    def generate(self, puzzle: str, kind: str, seed: str) -> Reply:
        from verdictpad.generating.kinds import kind_named

        found = puzzles.named(puzzle)
        return self._file(kind_named(found, kind).chunks(found, int(seed), self._show))

    def pack(self, puzzle: str, seed: str) -> Reply:
        from verdictpad.generating.kinds import write_pack

        write_pack(puzzles.named(puzzle), int(seed), archive := io.BytesIO())
        return self._file([archive.getvalue()])

    def harness(self) -> str:
        """The Python that the sandbox runs a visitor's program with."""
        return (Path(__file__).parent / "stress" / "harness.py").read_text("utf-8")

    def start_search(self, puzzle: str, seed: str) -> Reply:
        from verdictpad.stress.search import TIME_LIMIT, Search

        search = Search(puzzles.named(puzzle), int(seed), time_limit=_BROWSER_SLOWDOWN * TIME_LIMIT)
        self._trials: Generator[Trial, Run, Finding] = search.trials()
        return _trial(next(self._trials))

    def continue_search(self, run: dict[str, Any]) -> Reply:
        from verdictpad.stress.trial import Run

        try:
            return _trial(self._trials.send(Run(**run | {"output": run["output"].encode(errors="replace")})))
        except StopIteration as end:
            return {"finding": _finding(end.value)}


def _tests_in(files: list[tuple[str, PageFile]], resources: ExitStack) -> "list[Test]":
    from verdictpad.checking import testsets

    if len(files) == 1 and testsets.is_test_set(source := files[0][1].source(), files[0][0]):
        return testsets.tests_in_file(source, resources)
    return testsets.tests_in({path: partial(_opened, file) for path, file in files})


def _opened(file: PageFile) -> nullcontext[Source]:
    return nullcontext(file.source())


def _trial(trial: "Trial") -> Reply:
    fields = {"seconds": trial.seconds, "mostOutput": trial.most_output, "status": trial.status}
    return {"trial": fields | {"input": trial.input.decode(), "progress": trial.progress}}


def _finding(finding: "Finding") -> Reply:
    reply: Reply = {"headline": finding.headline, "details": finding.details, "failure": None}
    if failure := finding.failure:
        run = failure.run
        output = run.output[:_RUNAWAY_SHOWN] if run.ending == "runaway output" else run.output
        texts = {"input": failure.input.decode(), "output": output.decode(errors="replace"), "errors": run.errors}
        reply["failure"] = texts | {"fault": failure.fault}
    return reply
