"""Makes the start-up library and the later one: zips of bytecode with only the modules that the rehearsal imports."""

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

import verdictpad
from sitebuild.in_pyodide.compile import PYC_HEADER, pyc_of
from sitebuild.in_pyodide.later import LATER, NEVER
from verdictpad import puzzles
from verdictpad.page.start import LATER_INDEX, WHOLE_INDEX, library_path
from verdictpad.reading import encoding


def _import_what_start_up_needs() -> None:
    import_module("sitebuild.in_pyodide.rehearsal").rehearse_solving()  # Only now, as it imports much of our package.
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

    The rest of the start-up wheel is compiled when it is first used, so that no first visit waits for it.
    """
    for name in ("verdictpad.page.results", "verdictpad.proving.explainer"):
        import_module(name)
    for puzzle in puzzles.every():
        puzzle.part("proof")
    paths = sorted(str(module.__file__) for name, module in sys.modules.items() if name.startswith("verdictpad"))
    return {cache_from_source(path): _slimmed(pyc_of(Path(path).read_bytes(), path)) for path in paths}


def _our_later_modules() -> dict[str, bytes]:
    root = Path(verdictpad.__file__).parent
    paths = {path.relative_to(root.parent).as_posix(): path for path in sorted(root.rglob("*.py"))}
    later = {name: path for name, path in paths.items() if LATER.match(name) and not NEVER.match(name)}
    for name in later:
        import_module(_module_name(f"{name}c"))
    return {f"{name}c": _slimmed(pyc_of(path.read_bytes(), str(path))) for name, path in later.items()}


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def main(sitecustomize: str) -> bytes:
    start = {
        "sitecustomize.pyc": pyc_of(Path(sitecustomize).read_bytes(), "sitecustomize.py"),
        "pycache.marshal": marshal.dumps(_our_pycache()),
    }
    with zipfile.ZipFile(library_path()) as whole:
        modules = {member: _module_name(member) for member in whole.namelist() if member.endswith((".pyc", "/"))}
        _import_what_start_up_needs()
        early_packages = {name.partition(".")[0] for name in modules.values() if _is_in_use(name)}
        later = _our_later_modules()
        import_module("sitebuild.in_pyodide.rehearsal").rehearse()
        for member, name in modules.items():
            if _is_in_use(name):  # Python looks for all of a package's modules in one place.
                (start if name.partition(".")[0] in early_packages else later)[member] = _slimmed(whole.read(member))
    start[WHOLE_INDEX] = "\n".join(sorted(set(modules.values()))).encode()
    start[LATER_INDEX] = "\n".join(sorted(set(map(_module_name, later)))).encode()
    return _zipped({"start.zip": _zipped(start), "later.zip": _zipped(later)})
