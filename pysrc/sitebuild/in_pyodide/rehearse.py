"""Makes every request that the page can make, and keeps the part of the library that this imported."""

import codecs
import io
import json
import marshal
import sys
import traceback
import zipfile
from _imp import source_hash
from functools import partial
from importlib.machinery import NamespaceLoader
from pathlib import Path
from types import CodeType
from typing import Any
from zipimport import zipimporter

from verdictpad import puzzles
from verdictpad.bridge import Bridge
from verdictpad.generating.kind import Size
from verdictpad.generating.kinds import kinds_of
from verdictpad.puzzle import Puzzle
from verdictpad.reading import encoding

_PYC_HEADER = 16
_BEFORE_SITECUSTOMIZE = "encodings"
"""The one package that Python needs so early that it must stay in the zip as it is."""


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


def _import_everything_in_use() -> None:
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


def _without_positions(code: CodeType) -> CodeType:
    """Line and column tables hardly compress, and nobody reads a traceback through this library by line."""
    constants = tuple(_without_positions(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    no_location = b"\xff" * (len(code.co_code) // 16 + 1)  # Each byte covers eight instructions of two bytes.
    return code.replace(co_consts=constants, co_linetable=no_location)


def _module_table(library: zipfile.ZipFile) -> dict[str, tuple[bool, bytes]]:
    """Each module imported from the library: whether it is a package, and its code."""
    table = {}
    for name, module in sorted(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if not spec or spec.name != name or name.partition(".")[0] == _BEFORE_SITECUSTOMIZE:
            continue
        if isinstance(spec.loader, zipimporter):
            code = _without_positions(marshal.loads(library.read(_member(library, spec.origin))[_PYC_HEADER:]))
        elif isinstance(spec.loader, NamespaceLoader):
            code = compile("", name, "exec")
        else:
            continue
        table[name] = spec.submodule_search_locations is not None, marshal.dumps(code)
    return table


def _member(library: zipfile.ZipFile, path: str) -> str:
    return path.removeprefix(f"{library.filename}/")


def _compiled_wheel() -> dict[bytes, bytes]:
    """The code of each of our modules in use, by the hash of its source."""
    paths = sorted(Path(str(it.__file__)) for name, it in sys.modules.items() if name.startswith("verdictpad"))
    codes = {path.read_bytes(): compile(path.read_bytes(), path, "exec", optimize=2) for path in paths}
    return {source_hash(0, source): marshal.dumps(code) for source, code in codes.items()}


def main(sitecustomize: str) -> bytes:
    _import_everything_in_use()
    path = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(path) as whole, zipfile.ZipFile(buffer := io.BytesIO(), "w") as part:
        importer = compile(Path(sitecustomize).read_bytes(), "sitecustomize.py", "exec", optimize=2)
        files = {
            "sitecustomize.pyc": whole.read("typing.pyc")[:_PYC_HEADER] + marshal.dumps(importer),  # Any header does.
            "modules.marshal": marshal.dumps((_module_table(whole), _compiled_wheel())),
        }
        for name in sorted(name for name in sys.modules if name.partition(".")[0] == _BEFORE_SITECUSTOMIZE):
            member = _member(whole, str(sys.modules[name].__file__))
            files[member] = whole.read(member)
        for name, content in files.items():
            part.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()
