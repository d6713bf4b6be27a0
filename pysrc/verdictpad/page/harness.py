"""Runs a visitor's program inside Pyodide as a judge would, again and again, without one run marking the next.

This file and imitations.py are sent to a worker that has no more of Verdictpad, so they import only the standard
library. They are no barrier against a hostile program: the worker around them is.
"""

import atexit
import contextvars
import errno
import gc
import io
import json
import linecache
import os
import re
import shutil
import sys
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import ModuleType, TracebackType
from typing import IO, Any

from verdictpad.page.imitations import MOST_CALLS, HardExit, compiled, imitate_a_judge

FILE = "program.py"
HOME = Path("/tmp/run")
_JUDGES_PACKAGES = re.compile(
    "__pypy__|atcoder|bitarray|cython|gmpy2|more_itertools|mpmath|networkx|numba|numpy|pandas|pypyjit|scipy|sklearn"
    "|sortedcontainers|sympy"
)
_MAKES_A_SEQUENCE = re.compile(r"""[]'"]\s*\*|\*\s*[\['"]|\[\*range|bytearray\(|(list|tuple)\(range""")
"""As in `[0] * n` or `list(range(n))`."""
_PYTHON_2_NAMES = {"raw_input", "xrange"}
_FRAMES_SHOWN = 30


@contextmanager
def _restored_afterwards() -> Iterator[None]:
    modules = dict(sys.modules)
    namespaces = [(vars(module), dict(vars(module))) for module in modules.values() if type(module) is ModuleType]
    lists: list[list[Any]] = [sys.path, sys.meta_path]
    copies = [list(each) for each in lists]
    environment = dict(os.environ)
    recursion, digits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
    try:
        yield
    finally:
        for namespace, saved in namespaces:
            namespace.update(saved)  # First, since even `list` and `set` may have been replaced.
        for namespace, saved in [*namespaces, (sys.modules, modules)]:
            for name in namespace.keys() - saved.keys():
                del namespace[name]
        sys.modules.update(modules)
        for each, copy in zip(lists, copies, strict=True):
            each[:] = copy
        os.environ.clear()
        os.environ.update(environment)
        sys.setrecursionlimit(recursion)
        sys.set_int_max_str_digits(digits)
        sys.settrace(None)
        sys.setprofile(None)
        atexit._clear()
        gc.enable()
        gc.collect()  # So that files left open are flushed and closed now, and not in the middle of the next run.


@contextmanager
def _standard_streams(stdin: Path) -> Iterator[None]:
    """Descriptor 0 is a real file, so that `os.fstat` knows its size. A program may close all three."""
    Path("/dev/stdin").unlink(missing_ok=True)
    Path("/dev/stdin").symlink_to(stdin)
    with stdin.open("rb") as file:
        os.dup2(file.fileno(), 0)
    spares = {descriptor: os.dup(descriptor) for descriptor in (0, 1, 2)}
    try:
        yield
    finally:
        for descriptor, spare in spares.items():
            os.dup2(spare, descriptor)
            os.close(spare)


def _opened(descriptor: int, unbuffered: bool) -> IO[str]:
    if not (descriptor and unbuffered):
        return open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
    stream = io.TextIOWrapper(open(descriptor, "wb", 0, closefd=False), "utf-8", write_through=True)  # noqa: SIM115
    vars(stream)["mode"] = "w"  # As `open` sets it. Contestants' fast output classes look at it.
    return stream


def _execute(source: str, unbuffered: bool) -> None:
    code = compiled(source, FILE)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE
    sys.argv = [FILE]
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    with ExitStack() as streams:
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            stream = _opened(descriptor, unbuffered)
            streams.callback(_flush, stream)
            vars(sys).update({name: stream, f"__{name}__": stream})
        streams.callback(lambda: _flush(sys.stdout))
        streams.callback(atexit._run_exitfuncs)
        imitate_a_judge()
        exec(code, vars(main))


def _flush(stream: Any) -> None:
    with suppress(Exception):
        stream.flush()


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


def _fact(code: str, *arguments: object) -> dict[str, object]:
    """A key of stress/facts/, with its arguments."""
    return {"code": code, "arguments": list(map(str, arguments))}


def _ending(fault: BaseException) -> dict[str, object]:
    if isinstance(fault, SystemExit | HardExit):
        code = fault.args[0] if fault.args else None
        if code in (None, 0):
            return {"ending": "finished"}
        is_number = isinstance(code, int)
        return {
            "ending": "crash",
            "cause": _fact("exit-code", code if is_number else 1),
            "errors": "" if is_number else str(code),
        }
    links = _cut_traceback(fault)
    report = traceback.TracebackException.from_exception(fault)
    fault.__traceback__ = None
    calls = sum(link.tb_frame.f_code.co_filename == FILE for link in links)
    name = type(fault).__name__
    cause = _fact("python-most-calls", name, f"{MOST_CALLS:,}") if calls >= MOST_CALLS else _fact("exception", name)
    while links:
        links.pop()
    while report.stack and report.stack[0].filename != FILE:
        del report.stack[0]
    report.stack[:] = [frame for frame in report.stack if not frame.filename.endswith("imitations.py")]
    own_frames = [frame for frame in report.stack if frame.filename == FILE]
    facts: dict[str, object] = {"ending": "crash", "cause": cause, "errors": "".join(report.format())}
    if own_frames:
        facts["line"] = own_frames[-1].lineno
    return facts | _diagnosis(fault, (own_frames[-1].line or "") if own_frames else "")


def _diagnosis(fault: BaseException, code: str) -> dict[str, object]:
    """What more can be said of an exception, given the line of the program that raised it."""

    def unsupported(code: str, *arguments: object) -> dict[str, object]:
        return {"ending": "unsupported", "cause": _fact(code, *arguments)}

    match fault:
        case SyntaxError() if fault.filename == FILE:
            is_old = "Missing parentheses in call" in fault.msg
            cause = _fact("python-2-syntax" if is_old else "compiler-error", fault.msg.rstrip("?."))
            return {"ending": "uncompiled", "cause": cause, "line": fault.lineno}
        case NameError() if fault.name in _PYTHON_2_NAMES:
            return {"cause": _fact("python-2-name")}
        case FileNotFoundError():
            return {"missingFile": str(fault.filename)}
        case OverflowError() if re.search("ssize_t|index-sized|C long", str(fault)):
            if _MAKES_A_SEQUENCE.search(code):
                return {"cause": _fact("exception", "MemoryError")}  # No judge has room for 2^31 items.
            return unsupported("python-narrow-sizes")
        case RecursionError() if "Stack overflow" in str(fault):
            return {"ending": "too deep", "cause": _fact("python-too-deep")}
        case OSError() if fault.errno in (errno.ENOTSUP, errno.ENOSYS, errno.ENODEV):
            return unsupported("python-no-system")
        case ModuleNotFoundError() if _JUDGES_PACKAGES.fullmatch(str(fault.name)):
            return unsupported("python-no-package", fault.name)
        case ModuleNotFoundError() if fault.name in sys.stdlib_module_names:
            return unsupported("python-no-module", fault.name)
        case ImportError() if fault.name in sys.stdlib_module_names:
            return {"cause": _fact("python-version", f"3.{sys.version_info.minor}")}
    return {}


def run(source: str, stdin: str, unbuffered: bool) -> str:
    """How the program ended on the input in this file, as JSON. What it prints goes to descriptors 1 and 2."""
    os.chdir("/")
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir()
    os.chdir(HOME)
    facts: dict[str, object] = {"ending": "finished"}
    with _standard_streams(Path(stdin)):
        try:
            with _restored_afterwards():
                contextvars.Context().run(_execute, source, unbuffered)
        except BaseException as fault:
            facts = _ending(fault)
        gc.collect()  # A traceback keeps the program's files alive until here.
    return json.dumps(facts)


gc.freeze()  # What exists by now is never garbage, and each collection would walk all of it.
