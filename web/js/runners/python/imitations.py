"""Stand-ins for what a judge's Python has and Pyodide lacks.

Recursion that passes through C uses the browser's stack, which is full after a few hundred calls, while recursion from
Python to Python has no such bound. So the two usual ways through C, a cache and a generator, are led around it.
"""

import ast
import bisect
import builtins
import concurrent.futures.thread
import functools
import os
import queue
import random
import sys
import threading
import time
import warnings
from collections import OrderedDict
from collections.abc import Callable, Sized
from contextlib import suppress
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

from endings import FILE, Report, exited, unsupported

stops: list[Report] = []
"""The report of a run that has been ended here. It holds even if the program catches the exception and carries on."""
excuses: dict[str, int | None] = {}
"""The differences from a judge that this run has met: the code of each, and its line."""

_DEFAULT_RECURSION_LIMIT = 1000
_MOST_CALLS = 1_100_000
"""However high a program sets its limit, so that endless recursion is reported as that and not as a lack of memory."""
_HARNESS_FRAMES = 2
_CONSUMERS = {"frozenset", "list", "max", "min", "set", "sorted", "sum"}
"""Built-ins that run a generator to its end in C. Python itself keeps `any`, `all` and `tuple` out of C."""
_SMALL_HASHES = range(2 - 2**31, 2**31 - 1)
"""The integers that have the same hash here as on a judge."""
_BISECTIONS = ("bisect", "bisect_left", "bisect_right")

_real_hash = hash
_get_real_limit, _set_real_limit = sys.getrecursionlimit, sys.setrecursionlimit


class _Stopped(BaseException):
    """Unwinds the program, and any thread that it is in, after a report has been added to `stops`."""


def stop(report: Report) -> NoReturn:
    if not stops:
        stops.append(report)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 1)  # What has not been flushed is lost, as on a judge.
    raise _Stopped


def _start_in_place(thread: threading.Thread) -> None:
    """There are no threads here. Contest code starts one only for its larger stack, so run it on the spot."""
    # Nothing can run during a wait, so from now on a wait that a judge would see end could last for ever.
    threading.Condition.wait = lambda *_, **__: stop(unsupported("python-threads-wait"))  # type: ignore[method-assign]
    with suppress(SystemExit):
        thread.run()


class _InPlaceExecutor(concurrent.futures.Executor):
    """Takes the place of ThreadPoolExecutor, and runs each task as it is submitted."""

    def __init__(
        self, max_workers: object = None, thread_name_prefix: str = "", initializer: Any = None, initargs: Any = ()
    ) -> None:
        if initializer:
            initializer(*initargs)

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **options: Any) -> concurrent.futures.Future[Any]:
        future: concurrent.futures.Future[Any] = concurrent.futures.Future()
        try:
            future.set_result(task(*arguments, **options))
        except Exception as fault:
            future.set_exception(fault)
        return future


def _length(items: Sized) -> int:
    """`len`, also for a range of more than 2^31 numbers."""
    return items.index(items[-1]) + 1 if isinstance(items, range) and items else len(items)


def _for_long_ranges(search: Callable[..., int]) -> Callable[..., int]:
    """Lets a function of `bisect` search a range of any length, as in `bisect_left(range(10**18), True, key=fits)`."""

    def call(items: Any, wanted: object, lo: int = 0, hi: int | None = None, **options: object) -> int:
        if not isinstance(items, range):
            return search(items, wanted, lo, hi, **options)
        hi = _length(items) if hi is None else hi
        while lo < hi:
            middle = (lo + hi) // 2
            lo, hi = (middle + 1, hi) if search([items[middle]], wanted, **options) else (lo, middle)
        return lo

    return call


def _watched_hash(value: object, /) -> int:
    """`hash` has 32 bits here. That matters if the program keeps the number, and not if `__hash__` hands it back."""
    caller = sys._getframe(1)
    is_kept = caller.f_code.co_filename == FILE and caller.f_code.co_name != "__hash__"
    if is_kept and not (type(value) is int and value in _SMALL_HASHES):
        excuses["python-narrow-hash"] = caller.f_lineno
        builtins.hash = _real_hash
    return _real_hash(value)


def _set_recursion_limit(limit: int) -> None:
    _set_real_limit(limit)  # For the errors that it raises, as for 10**10.
    _set_real_limit(min(limit, _MOST_CALLS) + _HARNESS_FRAMES)
    sys.getrecursionlimit = lambda: limit


def _cached(function: Callable[..., object], most: int | None, typed: bool, info: Any) -> Any:
    """Takes the place of the C function behind `functools.cache` and `lru_cache`."""
    results: OrderedDict[object, object] = OrderedDict()
    hits = misses = 0

    def call(*arguments: object, **options: object) -> object:
        nonlocal hits, misses
        key = (arguments, *options.items(), *map(type, arguments * typed)) if options or typed else arguments
        if key in results:
            hits += 1
            if most:
                results.move_to_end(key)
            return results[key]
        misses += 1
        limit = _get_real_limit() + 1  # This frame is ours, and must not count against the program.
        _set_real_limit(limit)
        try:
            result = results[key] = function(*arguments, **options)
        except RecursionError as fault:
            if limit > _MOST_CALLS + _DEFAULT_RECURSION_LIMIT:
                fault.__traceback__ = None  # Two million frames of it would not fit in the memory.
            raise
        _set_real_limit(_get_real_limit() - 1)
        if most is not None and len(results) > most:
            results.popitem(last=False)
        return result

    vars(call).update(cache_clear=results.clear, cache_info=lambda: info(hits, misses, most, len(results)))
    return call


def _called(node: ast.AST) -> str:
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


@functools.lru_cache(1)
def compiled(source: str) -> tuple[CodeType, bool]:
    """The program's code, and whether it bisects a range.

    Where `f` is the program's own, `max(f(x) for x in xs)` becomes `max([i for i in (f(x) for x in xs)])`.
    """
    tree = ast.parse(source, FILE)
    nodes = list(ast.walk(tree))
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.Call(ast.Name(consumer), [ast.GeneratorExp() as items, *_]) if consumer in _CONSUMERS - functions:
                parts = list(ast.walk(items))
                has_walrus = any(isinstance(part, ast.NamedExpr) for part in parts)  # Python forbids nesting one so.
                if functions.intersection(map(_called, parts)) and not has_walrus:
                    loop = ast.comprehension(ast.Name(".item", ast.Store()), items, [], 0)
                    node.args[0] = ast.ListComp(ast.Name(".item", ast.Load()), [loop])
    bisected = (
        node.args[0] for node in nodes if isinstance(node, ast.Call) and node.args and _called(node) in _BISECTIONS
    )
    code = compile(ast.fix_missing_locations(tree), FILE, "exec", dont_inherit=True)
    return code, "range" in map(_called, bisected)


def install() -> None:
    patches: list[tuple[object, str, object]] = [
        (threading.Thread, "start", _start_in_place),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (threading, "stack_size", lambda size=0: 0),
        (concurrent.futures, "ThreadPoolExecutor", _InPlaceExecutor),
        (concurrent.futures.thread, "ThreadPoolExecutor", _InPlaceExecutor),
        (queue, "SimpleQueue", vars(queue)["_PySimpleQueue"]),  # It waits on a Condition, where that is noticed.
        (os, "_exit", lambda status: stop(exited(status))),
        (sys, "maxsize", 2**63 - 1),  # Often used as infinity, and only 2^31 − 1 in WebAssembly.
        (random, "len", _length),  # For `sample(range(10**18), n)`.
        (functools, "_lru_cache_wrapper", _cached),
    ]
    for owner, name, value in patches:
        setattr(owner, name, value)
    os.environ.update(ONLINE_JUDGE="1", OUTPUT_PATH="/dev/stdout")  # HackerRank's templates write to the second.
    warnings.simplefilter("ignore", SyntaxWarning)  # Only a program's first run compiles it, and runs must not differ.
    pypyjit = sys.modules["pypyjit"] = ModuleType("pypyjit")
    vars(pypyjit).update(set_param=lambda *_, **__: None)
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RUSAGE_SELF=0)
    vars(resource).update(getrlimit=lambda which: (-1, -1), setrlimit=lambda which, limits: None)
    vars(resource).update(getrusage=lambda who: SimpleNamespace(ru_maxrss=0, ru_utime=0.0, ru_stime=0.0))


def begin_run(bisects_ranges: bool) -> None:
    """Adds the stand-ins that depend on the run. Restoring the snapshot takes them away again."""
    vars(sys)["setrecursionlimit"] = _set_recursion_limit
    _set_recursion_limit(_DEFAULT_RECURSION_LIMIT)
    builtins.hash = _watched_hash
    started = time.perf_counter()
    time.process_time = lambda: time.perf_counter() - started
    if bisects_ranges:  # Only then, since it makes every search slower.
        for name in _BISECTIONS:
            setattr(bisect, name, _for_long_ranges(getattr(bisect, name)))
