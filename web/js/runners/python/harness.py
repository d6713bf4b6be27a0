"""Runs a visitor's program inside Pyodide as a judge would, again and again, without one run marking the next.

The Python files of this folder run in a worker that has no more of Verdictpad, so they import only each other and the
standard library. They are no barrier against a hostile program: the worker around them is.
"""

import atexit
import contextvars
import gc
import io
import json
import linecache
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import IO, Any

import endings
import imitations
import libraries
import time_limit
from endings import FILE
from snapshot import Snapshot


def run(source: str, arguments: str, unbuffered: bool, has_read: Callable[[], bool]) -> str:
    """How the program ended, as JSON. Its `arguments` are JSON too, and it uses descriptors 0, 1 and 2."""
    streams = _standard_streams(unbuffered)
    originals = {name: vars(sys)[name] for name in streams}
    vars(sys).update(streams, argv=[FILE, *json.loads(arguments)])
    main = sys.modules["__main__"] = ModuleType("__main__")
    fault = None
    try:
        with time_limit.enforced(lambda: _flush(sys.stdout, sys.stderr, *streams.values()), has_read):
            contextvars.Context().run(_execute, source, main)  # A context of its own, for the precision of `decimal`.
    except BaseException as caught:
        fault = caught
    _flush(sys.stdout, *streams.values())
    _PRISTINE.restore()
    report = endings.of(fault)

    # The program's objects may still print as they are freed, and files that it left open are flushed then.
    vars(sys).update(streams)
    gc.collect()  # As CPython does. It orders a file before its buffer, which must still be open when it is flushed.
    del main, fault
    gc.collect()
    for stream in streams.values():
        with suppress(OSError, ValueError):
            stream.close()
    vars(sys).update(originals)
    excuses = [{"code": code, "line": line} for code, line in imitations.excuses.items()]
    return json.dumps((imitations.stops.pop() if imitations.stops else report) | {"excuses": excuses})


def _execute(source: str, main: ModuleType) -> None:
    main.__file__ = FILE
    linecache.cache[FILE] = (len(source), None, source.split("\n"), FILE)
    imitations.excuses.clear()
    code, bisects_ranges = imitations.compiled(source)
    imitations.begin_run(bisects_ranges)
    try:
        exec(code, vars(main))
    finally:
        atexit._run_exitfuncs()


def _standard_streams(unbuffered: bool) -> dict[str, IO[str]]:
    """By their names in `sys`."""
    streams: dict[str, IO[str]] = {}
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        mode, is_direct = "w" if descriptor else "r", unbuffered and descriptor > 0
        file: Any = open(descriptor, mode + "b", 0 if is_direct else -1, closefd=False)  # noqa: SIM115
        errors = "backslashreplace" if name == "stderr" else "strict"
        stream = io.TextIOWrapper(file, "utf-8", errors, "\n", name == "stderr", is_direct)
        vars(stream)["mode"] = mode  # As `open` sets it. Contestants' fast output classes look at it.
        streams[name] = streams[f"__{name}__"] = stream
    return streams


def _flush(*streams: Any) -> None:
    for stream in streams:
        with suppress(Exception):
            stream.flush()


imitations.install()
libraries.install()
_PRISTINE = Snapshot()
gc.freeze()  # What exists by now is never garbage, and each collection would walk all of it.
