"""Ends a program whose time is up, and says where it was. python-worker.js sends the signal, again and again.

A program that was written for PyPy may fill a large table whatever its input is, and need all its time for that here.
So a time-out is excused if it holds such a table, unless it has read its input and is stuck in a `while` loop.
"""

import ast
import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from types import FrameType
from typing import Any

import imitations
from endings import FILE, tree

_TABLE_ITEMS = 200_000
"""Beyond what the input accounts for."""
_CALLS_SEEN = 100

_Loops = set[tuple[FrameType, range]]
"""`while` loops that are under way, each by its call and its lines."""


@contextmanager
def enforced(flush: Callable[[], None], has_read: Callable[[], bool]) -> Iterator[None]:
    """`flush` writes out what the program has printed."""
    unended: _Loops | None = None

    def interrupt(_: int, frame: FrameType | None) -> None:
        nonlocal unended
        calls = [
            each for each, _ in islice(traceback.walk_stack(frame), _CALLS_SEEN) if each.f_code.co_filename == FILE
        ]
        if not calls:
            return  # The program has just ended.
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)
        flush()
        is_watching = unended is None and _holds_a_table()
        if is_watching:
            unended = _watch_loops(calls) if has_read() else set()
        elif unended == set():
            imitations.excuses["python-slow-start"] = None
        signal.signal(signal.SIGXCPU, interrupt)
        if not is_watching:
            imitations.stop({"ending": "time-out", "line": calls[0].f_lineno})

    signal.signal(signal.SIGXCPU, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)  # This also lets go of the program's calls.


def _holds_a_table() -> bool:
    items = sum(len(each) for each in gc.get_objects() if type(each) in (list, dict, set))
    return items > _TABLE_ITEMS + os.stat("/dev/stdin").st_size  # noqa: PTH116


def _watch_loops(calls: list[FrameType]) -> _Loops:
    """The loops that these calls are in. From now on, each is taken out of the set when it ends."""
    whiles = (node for node in ast.walk(tree()) if isinstance(node, ast.While))
    spans = [range(node.lineno, (node.end_lineno or 0) + 1) for node in whiles]
    loops = {(call, lines) for call in calls for lines in spans if call.f_lineno in lines}

    def trace(call: FrameType, event: str, _: object) -> Any:
        loops.difference_update([(call, lines) for lines in spans if event == "return" or call.f_lineno not in lines])
        return trace

    for call, _ in loops:
        call.f_trace = trace
    sys.settrace(lambda *_: None)  # New calls are not traced.
    return loops
