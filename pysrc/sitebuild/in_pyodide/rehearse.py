"""Makes every request that the page can make, and keeps the part of the library that this imported."""

import codecs
import io
import json
import sys
import traceback
import zipfile
from functools import partial
from pathlib import Path
from typing import Any

from verdictpad import puzzles
from verdictpad.bridge import Bridge
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kinds_of
from verdictpad.puzzle import Puzzle
from verdictpad.reading import encoding


def _read_into(data: bytes, buffer: memoryview, offset: int) -> int:
    return io.BytesIO(data[offset : offset + len(buffer)]).readinto(buffer)


class _Page:
    def __init__(self) -> None:
        self.asked: set[str] = set()
        self.written = b""
        self._bridge = Bridge(self._write, lambda status, fraction: None)

    def _write(self, slot: int, chunk: bytes) -> None:
        self.written = chunk

    def ask(self, name: str, *arguments: object) -> Any:
        files: list[bytes] = []

        def stand_in(data: bytes) -> dict[str, int]:
            files.append(data)
            return {"$file": len(files) - 1, "size": len(data)}

        self.asked.add(name)
        request = json.dumps([name, *arguments], default=stand_in)
        return json.loads(self._bridge(request, [partial(_read_into, data) for data in files]))


def _rehearse(page: _Page, puzzle: Puzzle) -> None:
    sample = puzzle.sample.encode()
    page.ask("preview", sample, "sample.in")
    for untidy in (b"1,024", b"\xa0x", b"Input\n" + sample + b"Output\n?", sample + b"1"):
        page.ask("solve", puzzle.name, untidy)
    queries = page.ask("solve", puzzle.name, sample)["value"]["count"]
    page.ask("excerpt", sample, 1, 1)
    page.ask("compare", b"?")
    page.ask("rows", 1, queries)
    page.ask("next_difference", 0)
    page.ask("verdicts")
    for number in range(1, queries + 1):
        page.ask("explain", number, [])
        page.ask("small_input", number)
    for kind in kinds_of(puzzle):
        if kind.size is Size.SMALL:
            page.ask("generate", puzzle.name, kind.name, "0")
    page.ask("pack", puzzle.name, "0")
    page.ask("open_test", [("tests.zip", page.written)], 0)
    page.ask("check_tests", puzzle.name, [("1.in", sample), ("1.ans", b""), ("more.json", b"[{}]")])
    page.ask("harness")
    page.ask("start_search", puzzle.name, "0")
    page.ask("continue_search", {"ending": "finished", "output": ""})


def main() -> bytes:
    page = _Page()
    for puzzle in puzzles.every():
        _rehearse(page, puzzle)
    if unasked := {name for name in vars(Bridge) if not name.startswith("_")} - page.asked:
        raise NotImplementedError(f"add {unasked} to the rehearsal, or the site may lack modules")
    for name in (*encoding.WIDE, *encoding.DOUBLE_BYTE, encoding.SINGLE_BYTE):
        codecs.lookup(name)
    try:
        json.loads("")
    except ValueError:
        traceback.format_exc()  # A fault of our own must still be able to describe itself.

    library = next(path for path in sys.path if path.endswith(".zip"))
    origins = {getattr(getattr(module, "__spec__", None), "origin", None) for module in list(sys.modules.values())}
    packages = {name.replace(".", "/") + "/" for name in sys.modules}
    with zipfile.ZipFile(library) as whole, zipfile.ZipFile(buffer := io.BytesIO(), "w") as part:
        for name in whole.namelist():
            if name in packages or str(Path(library, name)) in origins:
                part.writestr(zipfile.ZipInfo(name), whole.read(name))
    return buffer.getvalue()
