"""Makes every request that the page can make, for each puzzle. A new request needs a line here."""

import io
import json
import zipfile
from functools import partial
from itertools import count
from typing import Any

from verdictpad import puzzles
from verdictpad.page.bridge import Bridge
from verdictpad.puzzle import Puzzle

_SEARCH = {"seed": "0", "own": [], "sources": ["x == 7"]}


def _read_into(data: bytes, buffer: memoryview, offset: int) -> int:
    return io.BytesIO(data[offset : offset + len(buffer)]).readinto(buffer)


class Page:
    """Stands in for the page. An argument that is `bytes` goes as a file."""

    def __init__(self) -> None:
        self.replies: list[tuple[str, Any]] = []
        self.written = b""
        self._ids = count()
        self._bridge = Bridge(self._write, lambda status, fraction: None)

    def _write(self, slot: int, chunk: bytes) -> None:
        self.written = chunk

    def ask(self, name: str, *arguments: object) -> Any:
        files: list[bytes] = []

        def stand_in(data: bytes) -> dict[str, int]:
            files.append(data)
            return {"$file": len(files) - 1, "size": len(data), "id": next(self._ids)}

        request = json.dumps([name, *arguments], default=stand_in)
        reply = json.loads(self._bridge(request, [partial(_read_into, data) for data in files]))
        self.replies.append((name, reply))
        return reply.get("value")


def _results(page: Page, puzzle: Puzzle) -> None:
    sample = puzzle.sample.encode()
    subject = {"puzzle": puzzle.name, "input": sample, "output": b"?"}
    page.ask("results.preview", sample, "sample.in")
    whole_sample = b"Input\n" + sample + b"Output\n" + puzzle.verdicts[0].encode()
    for untidy in (b"1,024", b"\xa0x", whole_sample, sample + b"1"):
        page.ask("results.solve", subject | {"input": untidy})
    queries = page.ask("results.solve", subject)["count"]
    page.ask("results.decoded", sample)
    page.ask("results.excerpt", subject, 1, 1)
    page.ask("results.rows", subject, 1, queries)
    page.ask("results.nextDifference", subject, 0)
    page.ask("results.verdicts", subject)
    for number in range(1, queries + 1):
        page.ask("results.explain", subject, number, [])
        page.ask("results.smallInput", subject, number)


def _sets(page: Page, puzzle: Puzzle) -> None:
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as tests:
        tests.writestr("1.in", puzzle.sample)
    page.ask("sets.open", [("tests.zip", archive.getvalue())], 0)
    page.ask("sets.check", puzzle.name, [("1.in", puzzle.sample.encode()), ("1.ans", b""), ("more.json", b"[{}]")])


def _inputs(page: Page, puzzle: Puzzle) -> None:
    page.ask("inputs.generate", puzzle.name, "random", "0")
    page.ask("inputs.joined", puzzle.name, "0")
    sample = puzzle.sample.encode()
    page.ask("answering.solve", puzzle.name, {}, sample, None)
    page.ask("answering.checkSet", puzzle.name, {}, [("1.in", sample)])
    page.ask("answering.pack", puzzle.name, {}, "0")
    page.ask("answering.makeAhead")
    page.ask("answering.resume", [])
    page.ask("answering.outcome")


def _judging(page: Page, puzzle: Puzzle) -> None:
    programs = {"yours": {"timeLimit": 1, "notes": [{"code": "stack-full"}]}}
    sample = puzzle.sample.encode()
    _print_nothing(page, page.ask("judging.run", puzzle.name, programs, sample, None))
    _print_nothing(page, page.ask("judging.runSet", puzzle.name, programs, [("1.in", sample), ("2.in", b"?")]))
    _print_nothing(page, page.ask("judging.find", puzzle.name, programs, _SEARCH))
    _print_nothing(page, page.ask("judging.shrink", puzzle.name, programs, sample))
    options = {"expected": [""], "files": [("1.in", sample)], "sources": []}
    _print_nothing(page, page.ask("classes.takeTurn", puzzle.name, programs, 0, options), "classes")
    page.ask("classes.testsAsZip", page.ask("classes.standings")["fewest"])
    page.ask("classes.open", [("a.py", b"")], [])
    page.ask("classes.asCsv", [["name"]])


def _print_nothing(page: Page, step: dict[str, Any], part: str = "judging") -> None:
    """Sees a job through, for programs that end without printing."""
    while not step["finding"]:
        page.ask(f"{part}.makeAhead")
        step = page.ask(f"{part}.resume", [{"ending": "finished", "cause": None} for _ in step["trials"]])


def _any_problem(page: Page) -> None:
    example = page.ask("problems.example")
    texts = {part: example[part] for part in ("format", "samples", "kept")}
    sample = example["samples"][0]["input"]
    page.ask("problems.checkFormat", texts)
    page.ask("statements.readCopy", "n", b"<math><mi>&nu;</mi></math>")
    page.ask("statements.readFile", rb"\section{Input}", "problem.tex")
    page.ask("statements.draft", example["statement"], [])
    page.ask("problems.picture", example["format"], sample.encode())
    page.ask("problems.samples", [("1.in", sample.encode())])
    page.ask("problems.download", example)
    page.ask("problems.open", [("problem.zip", page.written)])
    page.ask("problems.openPackage", [("tests/01", b"1"), ("tests/01.a", b"1"), ("check.py", b"")])
    _print_nothing(page, page.ask("judging.find", texts, {"yours": {"timeLimit": 1}}, _SEARCH))
    helpers = {"trusted": {"timeLimit": 1}}
    _print_nothing(page, page.ask("classes.makeHandout", texts | {"samples": []}, helpers, []), "classes")
    page.ask("classes.handout")


def rehearse_solving() -> Page:
    """The requests that must not wait for a download."""
    page = Page()
    for puzzle in puzzles.every():
        _results(page, puzzle)
        _sets(page, puzzle)
    return page


def rehearse() -> Page:
    page = rehearse_solving()
    for puzzle in puzzles.every():
        _inputs(page, puzzle)
        _judging(page, puzzle)
    _any_problem(page)
    return page
