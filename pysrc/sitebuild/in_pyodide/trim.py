"""Keeps the part of the library that the rehearsal imports."""

import codecs
import io
import json
import marshal
import sys
import traceback
import zipfile
from _imp import source_hash
from importlib.machinery import NamespaceLoader
from pathlib import Path
from types import CodeType
from zipimport import zipimporter

from sitebuild.in_pyodide.rehearsal import rehearse
from verdictpad.reading import encoding

_PYC_HEADER = 16
_BEFORE_SITECUSTOMIZE = "encodings"
"""The one package that Python needs so early that it must stay in the zip as it is."""


def _import_everything_in_use() -> None:
    rehearse()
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
