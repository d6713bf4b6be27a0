"""Runs a visitor's program inside Pyodide as a judge would, again and again, without one run marking the next.

This file is sent alone to a worker that has no Verdictpad in it, so it imports only the standard library. It is no
barrier against a hostile program: the worker around it is.
"""

import atexit
import contextvars
import errno
import gc
import json
import linecache
import os
import shutil
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

FILE = "program.py"
HOME = Path("/tmp/run")
STDIN = Path("/tmp/stdin")


class _HardExit(BaseException):
    """`os._exit`, which would otherwise take the whole interpreter with it."""


def _hard_exit(code: int) -> NoReturn:
    raise _HardExit(code)


def _start_in_place(thread: threading.Thread) -> None:
    """There are no threads here. Contest code starts one only for its larger stack, so run it on the spot."""
    with suppress(SystemExit):
        thread.run()


def _imitate_a_judge() -> None:
    patches: list[tuple[object, str, object]] = [
        (threading.Thread, "start", _start_in_place),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (threading, "stack_size", lambda size=0: 0),
        (os, "_exit", _hard_exit),
        (sys, "maxsize", 2**63 - 1),  # Often used as infinity, and only 2^31 − 1 in WebAssembly.
    ]
    for owner, name, value in patches:
        setattr(owner, name, value)
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9)
    vars(resource).update(getrlimit=lambda which: (-1, -1), setrlimit=lambda which, limits: None)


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
def _standard_streams(data: bytes) -> Iterator[None]:
    """Descriptor 0 is a real file, so that `os.fstat` knows its size. A program may close all three."""
    STDIN.write_bytes(data)
    with STDIN.open("rb") as file:
        os.dup2(file.fileno(), 0)
    spares = {descriptor: os.dup(descriptor) for descriptor in (0, 1, 2)}
    try:
        yield
    finally:
        for descriptor, spare in spares.items():
            os.dup2(spare, descriptor)
            os.close(spare)


def _execute(source: str) -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE
    sys.argv = [FILE]
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    with ExitStack() as streams:
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            stream = open(descriptor, "w" if descriptor else "r", -1, "utf-8", closefd=False)  # noqa: SIM115
            streams.callback(_flush, stream)
            vars(sys).update({name: stream, f"__{name}__": stream})
        streams.callback(lambda: _flush(sys.stdout))
        streams.callback(atexit._run_exitfuncs)
        exec(compile(source, FILE, "exec", dont_inherit=True), vars(main))


def _flush(stream: Any) -> None:
    with suppress(Exception):
        stream.flush()


def _ending(fault: BaseException) -> dict[str, str]:
    if isinstance(fault, SystemExit | _HardExit):
        code = fault.args[0] if fault.args else None
        if code in (None, 0):
            return {"ending": "finished"}
        is_number = isinstance(code, int)
        return {
            "ending": "crash",
            "cause": f"exit code {code if is_number else 1}",
            "errors": "" if is_number else str(code),
        }
    report = traceback.TracebackException.from_exception(fault)
    while report.stack and report.stack[0].filename != FILE:
        del report.stack[0]
    errors = "".join(report.format())
    if limit := _browser_limit(fault):
        return {"ending": "unsupported", "cause": limit, "errors": errors}
    remark = " (the page allows it 512 MB, Python's own included)" if isinstance(fault, MemoryError) else ""
    return {"ending": "crash", "cause": type(fault).__name__ + remark, "errors": errors}


def _browser_limit(fault: BaseException) -> str | None:
    if isinstance(fault, OverflowError) and ("ssize_t" in str(fault) or "index-sized" in str(fault)):
        return "Lengths and indexes have 32 bits in the browser, and 64 on a judge."
    if isinstance(fault, RecursionError) and "Stack overflow" in str(fault):
        return "The program recursed deeper than the browser's stack allows."
    if isinstance(fault, OSError) and fault.errno in (errno.ENOTSUP, errno.ENOSYS):
        return "The program uses something that Python cannot do in a browser, such as starting a process."
    if isinstance(fault, ModuleNotFoundError):
        return "Only the standard library is available in the browser, and not quite all of it."
    return None


def run(source: str, text: str) -> str:
    """How the program ended on this input, as JSON. What it prints goes to descriptors 1 and 2."""
    os.chdir("/")
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir()
    os.chdir(HOME)
    ending = {"ending": "finished"}
    with _standard_streams(text.encode()):
        try:
            with _restored_afterwards():
                _imitate_a_judge()
                contextvars.Context().run(_execute, source)
        except BaseException as fault:
            ending = _ending(fault)
        gc.collect()  # A traceback keeps the program's files alive until here.
    return json.dumps(ending)


gc.freeze()  # What exists by now is never garbage, and each collection would walk all of it.
