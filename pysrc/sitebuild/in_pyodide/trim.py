"""Makes the start-up library: a zip of bytecode with only the modules that the rehearsal imports."""

import codecs
import io
import json
import marshal
import sys
import traceback
import zipfile
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path
from types import CodeType

from sitebuild.in_pyodide.compile import PYC_HEADER, pyc_of
from verdictpad import puzzles
from verdictpad.page.start import WHOLE_INDEX, library_path
from verdictpad.reading import encoding


def _import_everything_in_use() -> None:
    import_module("sitebuild.in_pyodide.rehearsal").rehearse()  # Only now, as it imports much of our package.
    for name in (*encoding.WIDE, *encoding.DOUBLE_BYTE, encoding.SINGLE_BYTE):
        codecs.lookup(name)
    try:
        json.loads("")
    except ValueError:
        traceback.format_exc()  # A fault of our own must be able to describe itself, even with no network.


def _without_positions(code: CodeType) -> CodeType:
    """Line and column tables hardly compress, and nobody reads a traceback through this library by line."""
    constants = tuple(_without_positions(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    no_location = b"\xff" * (len(code.co_code) // 16 + 1)  # Each byte covers eight instructions of two bytes.
    return code.replace(co_consts=constants, co_linetable=no_location)


def _slimmed(pyc: bytes) -> bytes:
    """A folder's entry is empty, and stays so."""
    return pyc and pyc[:PYC_HEADER] + marshal.dumps(_without_positions(marshal.loads(pyc[PYC_HEADER:])))


def _module_name(member: str) -> str:
    """Of a module, a package or a package's folder: "json/__init__.pyc" and "json/" are both "json"."""
    return member.removesuffix(".pyc").removesuffix("__init__").rstrip("/").replace("/", ".")


def _is_in_use(name: str) -> bool:
    """A few modules are in the zip, but Python imports the copy that is frozen into the interpreter instead."""
    return name in sys.modules and getattr(sys.modules[name].__spec__, "origin", None) != "frozen"


def _our_pycache() -> dict[str, bytes]:
    """The bytecode for what a first verdict and its proof need, by the path where Python looks for it.

    Our other modules are compiled from the wheel when they are first used, so that no first visit waits for them.
    """
    for name in ("verdictpad.page.results", "verdictpad.proving.explainer"):
        import_module(name)
    for puzzle in puzzles.every():
        puzzle.part("proof")
    paths = sorted(str(module.__file__) for name, module in sys.modules.items() if name.startswith("verdictpad"))
    return {cache_from_source(path): _slimmed(pyc_of(Path(path).read_bytes(), path)) for path in paths}


def main(sitecustomize: str) -> bytes:
    files = {
        "sitecustomize.pyc": pyc_of(Path(sitecustomize).read_bytes(), "sitecustomize.py"),
        "pycache.marshal": marshal.dumps(_our_pycache()),
    }
    _import_everything_in_use()
    with zipfile.ZipFile(library_path()) as whole:
        modules = {member: _module_name(member) for member in whole.namelist() if member.endswith((".pyc", "/"))}
        files |= {member: _slimmed(whole.read(member)) for member, name in modules.items() if _is_in_use(name)}
    files[WHOLE_INDEX] = "\n".join(sorted(set(modules.values()))).encode()
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as part:
        for name, content in files.items():
            part.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()
