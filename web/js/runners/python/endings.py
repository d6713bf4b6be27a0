"""From the exception that ended a program to the report of its run.

An exception is the program's fault only if a judge's Python would plainly raise it too. Any other is "unsupported".
"""

import ast
import linecache
import re
import sys
import traceback
from types import ModuleType, TracebackType
from typing import NamedTuple

Report = dict[str, object]
"""Some fields of a Run, as the page names them."""

FILE = "program.py"

_FRAMES_SHOWN = 30
_PYTHON_2_NAMES = {"raw_input", "xrange"}
_NARROW_SIZES = re.compile(r"ssize_t|index-sized|C (unsigned )?long\b(?! long)|sys\.maxsize")
_LIBRARY = {*sys.stdlib_module_names, "pyodide", "_pyodide"}
_PORTABLE = {
    *("_collections_abc", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions", "functools"),
    *("graphlib", "heapq", "itertools", "json", "math", "operator", "queue", "random", "re", "statistics", "string"),
    "textwrap",
}
"""Modules that only compute, and so raise on a judge what they raise here."""
_WHOLE = _PORTABLE | {"array", "io", "sys", "typing"}
"""Modules that have every public name here that they have on any judge, but for those of `_ELSEWHERE`."""
_ELSEWHERE = re.compile(
    r"fractions\.gcd|collections\.[A-Z].*(able|ator|ing|Set|ence|Sized|View)|re\.(T|TEMPLATE|template)|typing\.(io|re)"
    r"|io\.OpenWrapper|sys\.(pypy_.*|[gs]etcheckinterval|[gs]etdlopenflags|getwindowsversion|winver)|\w+\._.*"
)
"""Names that an older Python 3, PyPy or another system has."""
_JUDGES_PACKAGES = {
    *("__pypy__", "acl_cpp", "atcoder", "bitarray", "cffi", "cppyy", "cython", "Cython", "distutils", "gmpy2"),
    *("greenlet", "imp", "lightgbm", "more_itertools", "mpmath", "networkx", "numba", "numpy", "ortools", "pandas"),
    *("polars", "pulp", "pyximport", "scipy", "setuptools", "shapely", "sklearn", "sortedcontainers"),
    *("sympy", "torch", "typing_extensions", "z3", "_continuation"),
}
"""What some judge has beyond this Python's library. To import anything else is a mistake."""


class _Place(NamedTuple):
    """Where an exception was raised."""

    module: str
    """The package of the innermost frame."""
    frame: traceback.FrameSummary | None
    """The call of the program that led there."""


def tree() -> ast.Module:
    """That of the program under way."""
    return ast.parse("\n".join(linecache.getlines(FILE)))


def _report(ending: str, code: str, *arguments: object) -> Report:
    """`code` is a key of verdictpad/stress/facts/."""
    return {"ending": ending, "cause": {"code": code, "arguments": list(map(str, arguments))}}


def unsupported(code: str, *arguments: object) -> Report:
    return _report("unsupported", code, *arguments)


def exited(status: object) -> Report:
    """As `sys.exit(status)` ends a process on Linux, which keeps eight bits of a number."""
    if not isinstance(status, int | None):
        return exited(1) | {"errors": f"{status}\n"}
    code = (status or 0) % 256
    return _report("crash", "exit-code", code) if code else {"ending": "finished"}


def of(fault: BaseException | None) -> Report:
    if fault is None or isinstance(fault, SystemExit):
        return exited(fault.code if fault else 0)
    links = _cut_traceback(fault)
    shown = traceback.TracebackException.from_exception(fault)
    fault.__traceback__ = None
    module = str(links[-1].tb_frame.f_globals.get("__name__")).partition(".")[0]
    while links:
        links.pop()
    while shown.stack and shown.stack[0].filename != FILE:
        del shown.stack[0]
    shown.stack[:] = [frame for frame in shown.stack if not frame.filename.endswith("imitations.py")]
    last = next((frame for frame in reversed(shown.stack) if frame.filename == FILE), None)
    place = _Place(module, last)
    report = _limit_met(fault, place) or _own_fault(fault)
    return {"errors": "".join(shown.format()), "line": last.lineno if last else None} | report


def _cut_traceback(fault: BaseException) -> list[TracebackType]:
    """Leaves only the innermost frames in a traceback, and gives all its links, to be dropped from the last.

    Freed as a chain, those of a deep recursion would overflow the browser's stack.
    """
    links = []
    link = fault.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    for link in links[:-_FRAMES_SHOWN]:
        link.tb_next = None
    fault.__traceback__ = links[-_FRAMES_SHOWN:][0]
    return links


def _limit_met(fault: BaseException, place: _Place) -> Report | None:
    """The report of an exception that a judge's Python may not raise."""
    match fault:
        case RecursionError() if "Stack overflow" in str(fault):
            return unsupported("python-too-deep")
        case RecursionError() | MemoryError() | FileNotFoundError() | SyntaxError():
            return None
        case OverflowError() | ValueError() if _NARROW_SIZES.search(str(fault)):
            is_hoard = isinstance(fault, OverflowError) and place.frame and _makes_a_sequence(place.frame)
            return None if is_hoard else unsupported("python-narrow-sizes")
        case ValueError() if "set_int_max_str_digits" in str(fault):
            return unsupported("python-many-digits")
        case ModuleNotFoundError(name=name) if name in _LIBRARY:
            return unsupported("python-no-module", name)
        case ModuleNotFoundError(name=name):
            return unsupported("python-no-package", name) if name in _JUDGES_PACKAGES else None
        case ImportError():
            return _missing_member(str(fault.name), str(getattr(fault, "name_from", "")))
        case AttributeError(obj=ModuleType(__name__=module)) if module != "__main__":
            return _missing_member(module, str(fault.name))
        case OSError() | SystemError():
            return unsupported("python-no-system")
        case TypeError() if place.module == "random":  # It once took floats and sets, as in `randint(1, 1e9)`.
            return unsupported("python-in-library", type(fault).__name__, place.module)
    if place.module in _LIBRARY - _PORTABLE:
        return unsupported("python-in-library", type(fault).__name__, place.module)
    return None


def _makes_a_sequence(frame: traceback.FrameSummary) -> bool:
    """Whether the expression that failed is one such as `[0] * n`, `[*range(n)]` or `list(range(n))`."""
    span = (frame.lineno, frame.colno, frame.end_lineno, frame.end_colno)
    for node in ast.walk(tree()):
        if isinstance(node, ast.expr) and span == (node.lineno, node.col_offset, node.end_lineno, node.end_col_offset):
            match node:
                case ast.BinOp(op=ast.Mult()) | ast.List() | ast.Call(ast.Name("list" | "tuple" | "bytearray")):
                    return True
    return False


def _missing_member(module: str, name: str) -> Report | None:
    if module in _WHOLE and not _ELSEWHERE.fullmatch(f"{module}.{name}"):
        return None
    return unsupported("python-no-member", f"3.{sys.version_info.minor}", module, name)


def _own_fault(fault: BaseException) -> Report:
    crash = _report("crash", "exception", type(fault).__name__)
    match fault:
        case SyntaxError() if fault.filename in (FILE, None):  # The error for a null byte names no file.
            code = "python-2-syntax" if "Missing parentheses in call" in fault.msg else "compiler-error"
            return _report("uncompiled", code, fault.msg.rstrip("?.")) | {"line": fault.lineno}
        case NameError() if fault.name in _PYTHON_2_NAMES:
            return _report("crash", "python-2-name")
        case ModuleNotFoundError():
            return _report("crash", "no-module", fault.name)
        case FileNotFoundError():
            return crash | {"missingFile": str(fault.filename)}
        case MemoryError():
            return _report("crash", "out-of-memory")
        case OverflowError() if _NARROW_SIZES.search(str(fault)):  # No judge has room for 2^31 items.
            return _report("crash", "out-of-memory")
    return crash
