"""Makes every request that the page can make, for each puzzle. A new request needs a line here."""

import io
import json
from functools import partial
from itertools import count
from typing import Any

from verdictpad import puzzles
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kinds_of
from verdictpad.page.bridge import Bridge
from verdictpad.puzzle import Puzzle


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


def _inputs(page: Page, puzzle: Puzzle) -> None:
    for kind in kinds_of(puzzle):
        if kind.size is Size.SMALL:
            page.ask("inputs.generate", puzzle.name, kind.name, "0")
    page.ask("inputs.joined", puzzle.name, "0")
    page.ask("inputs.pack", puzzle.name, "0")


def _sets(page: Page, puzzle: Puzzle) -> None:
    page.ask("sets.open", [("tests.zip", page.written)], 0)  # The pack, which `_inputs` has just asked for.
    page.ask("sets.check", puzzle.name, [("1.in", puzzle.sample.encode()), ("1.ans", b""), ("more.json", b"[{}]")])


def _judging(page: Page, puzzle: Puzzle) -> None:
    programs = {"yours": {"timeLimit": 1, "notes": [{"code": "stack-full"}]}}
    sample = puzzle.sample.encode()
    page.ask("search.harness")
    _print_nothing(page, page.ask("judging.run", puzzle.name, programs, sample, None))
    _print_nothing(page, page.ask("judging.runSet", puzzle.name, programs, [("1.in", sample), ("2.in", b"?")]))
    _print_nothing(page, page.ask("judging.find", puzzle.name, programs, "0", []))
    _print_nothing(page, page.ask("judging.shrink", puzzle.name, programs, sample))


def _print_nothing(page: Page, step: dict[str, Any]) -> None:
    """Sees a job through, for programs that end without printing."""
    while not step["finding"]:
        step = page.ask("judging.resume", [{"ending": "finished", "cause": None} for _ in step["trials"]])


def rehearse() -> Page:
    page = Page()
    for puzzle in puzzles.every():
        for act in (_results, _inputs, _sets, _judging):
            act(page, puzzle)
    return page
